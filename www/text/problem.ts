import { LoadError } from "../core/load";
import type { Refusal } from "../core/types";
import { fill } from "./message";
import type { PanelTexts, PlayTexts } from "./texts";

export type ProblemCode = "attribute" | "record" | "load" | "link" | "room" | "save" | "internal";

/** `panels` is loaded only for problems that a lazy feature raises. */
type Say = (texts: { play: PlayTexts; panels: PanelTexts }) => string;

/** Something to tell the visitor, in whatever language is in use when it is shown. */
export class Problem extends Error {
  readonly code: ProblemCode;
  readonly say: Say;
  /** What a site's owner needs to know, which may be more than a player does. */
  readonly detail: Say;

  constructor(code: ProblemCode, say: Say, detail = say) {
    super(code);
    this.code = code;
    this.say = say;
    this.detail = detail;
  }
}

/** The files whose failure has been told. One that failed while it was fetched ahead is still news. */
const told = new Set<string>();

export function problemOf(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof LoadError) {
    const repeated = told.has(error.what);
    told.add(error.what);
    return new Problem(
      "load",
      ({ play }) => (repeated ? play.problems.stillNotLoaded : play.problems.notLoaded),
      ({ play }) =>
        error.code === "wasm" ? play.problems.wasm : play.problems.file({ file: error.what }),
    );
  }
  if (error instanceof Error && "refusal" in error) {
    return new Problem("record", ({ play }) => refusalOf(play, error.refusal as Refusal));
  }
  return new Problem("internal", ({ play }) => play.problems.internal({ detail: String(error) }));
}

/** Why the core refused a spec, a record or an action. */
export function refusalOf({ causes, problems }: PlayTexts, refusal: Refusal): string {
  const { word, at } = refusal;
  const cause = fill(causes[refusal.cause.code], refusal.cause);
  return word ? problems.refusal({ word, at, cause }) : problems.refused({ cause });
}

export class StorageFull extends Problem {
  constructor() {
    super("save", ({ play }) => play.problems.unsaved);
  }
}

/** Whether the core refused something because only a later release can read it. */
export const isNewer = (error: unknown): boolean =>
  ["newer", "unknownGame", "unknownPreset", "unknownOption", "badValue"].includes(
    (error as { refusal?: Refusal } | null)?.refusal?.cause.code ?? "",
  );

/** For the core's refusal of a link. */
export const linkProblem = (error: unknown): Problem =>
  new Problem("link", ({ panels }) => (isNewer(error) ? panels.links.newer : panels.links.damaged));
