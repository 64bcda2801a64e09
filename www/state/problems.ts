import { signal } from "@preact/signals";
import { type Problem, problemOf, StorageFull } from "../text/problem";
import type { Texts } from "./texts";

const MOST_SHOWN = 4;

export interface Shown {
  problem: Problem;
  retry?(): void;
}

/** What has gone wrong, for as long as it matters. */
export class Problems {
  readonly #shown = signal<readonly Shown[]>([]);
  readonly #texts: Texts;
  /** Tells the page alone, with nothing on screen. */
  readonly tellPage: (problem: Problem, detail: string) => void;

  constructor(texts: Texts, tellPage: (problem: Problem, detail: string) => void) {
    this.#texts = texts;
    this.tellPage = tellPage;
  }

  get shown(): readonly Shown[] {
    return this.#shown.value;
  }

  readonly describe = (problem: Problem): string => problem.say(this.#texts);

  readonly report = (error: unknown, retry?: () => void): void => {
    const problem = problemOf(error);
    const text = this.describe(problem);
    this.keep((other) => other.code !== "load" || problem.code !== "load");
    this.keep((other) => this.describe(other) !== text);
    this.#shown.value = [...this.shown, { problem, retry }].slice(-MOST_SHOWN);
    this.tellPage(problem, problem.detail(this.#texts));
  };

  /** The page's mistakes have changed: those mended go, and only new ones are reported. */
  replace(before: readonly Problem[], now: readonly Problem[]): void {
    const [known, current] = [before.map(this.describe), now.map(this.describe)];
    const mended = known.filter((text) => !current.includes(text));
    this.keep((problem) => !mended.includes(this.describe(problem)));
    for (const problem of now) if (!known.includes(this.describe(problem))) this.report(problem);
  }

  keep(wanted: (problem: Problem) => boolean): void {
    const kept = this.shown.filter(({ problem }) => wanted(problem));
    if (kept.length < this.shown.length) this.#shown.value = kept;
  }

  /** The visitor has moved on. Only the page's own mistakes, and a full storage, still hold. */
  moveOn(): void {
    this.keep((problem) => problem.code === "attribute" || problem instanceof StorageFull);
  }
}
