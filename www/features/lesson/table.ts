// A table whose throws are fixed, and which waits at each step of a lesson.

import { computed, signal } from "@preact/signals";
import { openUnseeded } from "../../core/bindings";
import { moveWord } from "../../core/specs";
import type { Seat, Step, View } from "../../core/types";
import { LEARNER, type Lesson, type LessonStep } from "../../games/lesson";
import { playersFor } from "../../play/players";
import { isMove } from "../../play/steps";
import { type Driver, NEXT, Table, type TableRequest } from "../../play/table";

const wordsOf = (actions = ""): string[] => actions.split(" ").filter(Boolean);

export interface Stage extends LessonStep {
  /** Which of the lesson's ideas it belongs to. */
  idea: number;
  isLast: boolean;
}

/** How the learner left a stage: by the move from this place, or else by a throw or Next. */
export type Answer = number | null;

/** Where the answers so far are kept. */
export interface AnswerStore {
  read(): readonly Answer[];
  write(answers: readonly Answer[]): void;
}

export class LessonTable extends Table {
  override readonly guided = true;
  override readonly namesPlaces = false;
  readonly #stages: readonly Stage[];
  readonly #at = signal(0);
  readonly #answers: Answer[] = [];
  readonly #store: AnswerStore | undefined;
  /** The learner's action that led to this stage. */
  #cause: Step | undefined;
  /** The rival's actions that are still to be played out. */
  #watched: string[] = [];

  readonly #view = computed((): View => {
    const view = super.view;
    const choices = view.choices.filter(({ from }) => this.#actions.includes(moveWord(from)));
    return { ...view, choices, state: { ...view.state, moves: choices.map(({ from }) => from) } };
  });

  constructor({ start, ideas }: Lesson, store?: AnswerStore) {
    const game = openUnseeded(start);
    super(game, playersFor(game.setup().seats, [null, "easy"]));
    const steps = ideas.flatMap((one, idea) => one.steps.map((step) => ({ ...step, idea })));
    this.#stages = steps.map((step) => ({ ...step, isLast: step === steps.at(-1) }));
    this.#enter(0);
    this.#resume(store?.read() ?? []);
    this.#store = store;
  }

  /** Only the moves that the lesson can go on from are offered. */
  override get view(): View {
    return this.#view.value;
  }

  get ownSeats(): Seat[] {
    return [LEARNER];
  }

  /** The stage to show. A line stays while the action that it asked for is `playing`. */
  stage(playing?: Step): Stage {
    const trails = playing && playing === this.#cause;
    return this.#stages[this.#at.value - (trails ? 1 : 0)] as Stage;
  }

  driver(): Driver {
    if (this.#watched.length) return "recording";
    return this.#actions.length ? "here" : "elsewhere";
  }

  can(): boolean {
    return false;
  }

  override attend(signal: AbortSignal): void {
    this.#store?.write(this.#answers);
    signal.addEventListener("abort", () => this.#store?.write([]));
  }

  request(request: TableRequest): void {
    const [watched, [thrown]] = [this.#watched.shift(), this.#actions];
    const word = watched ?? (request.type === "move" ? moveWord(request.from) : thrown);
    if (!word) return;
    const step = this.game.act(word);
    if (!watched) this.#answer(request.type === "move" ? request.from : null, step);
    this.play(step);
  }

  /** Leaves a stage that asks for no action. */
  next(): void {
    if (this.driver() !== "elsewhere" || this.stage().isLast) return;
    this.#answer(null);
    this.tell({ type: this.stage().skipped ? "reset" : "refresh" });
  }

  get #actions(): readonly string[] {
    const { actions = [], after } = this.stage();
    const last = this.steps.findLast((step) => step.seat === LEARNER && isMove(step));
    return after?.[last?.word ?? ""] ?? actions;
  }

  /** It stops at an answer that doesn't fit, as one to another release's lesson may not. */
  #resume(answers: readonly Answer[]): void {
    for (const from of answers) {
      while (this.#watched.length) this.request(NEXT);
      const { moves } = this.view.state;
      if (from === null ? moves.length : !moves.includes(from)) return;
      if (from !== null) this.request({ type: "move", from });
      else if (this.#actions.length) this.request(NEXT);
      else this.next();
    }
  }

  #answer(answer: Answer, cause?: Step): void {
    this.#answers.push(answer);
    this.#store?.write(this.#answers);
    this.#enter(this.#answers.length, cause);
  }

  #enter(at: number, cause?: Step): void {
    const { skipped, watched } = this.#stages[at] as Stage;
    for (const word of wordsOf(skipped)) this.game.act(word);
    this.#watched = wordsOf(watched);
    this.#cause = cause;
    this.#at.value = at;
  }
}
