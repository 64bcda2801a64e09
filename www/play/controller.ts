// Runs the work that belongs to each phase, and cancels it when the phase ends.
import { batch, signal } from "@preact/signals";
import type { Beat, GameEvent, Level, Seat, Step } from "../core/types";
import type { Clock } from "./clock";
import { type ControllerPhase, type Input, type Situation, transition } from "./phase";
import { isMove, isPass, passesRunning } from "./steps";
import type { Table } from "./table";

const FORCED_MOVES_BY_HAND = 3;
const PAUSE_MILLISECONDS = 280;
/** A replay that plays itself waits this much longer for each letter of a note. */
const READING_MILLISECONDS = 55;
const HURRIED_SHARE = 0.3;
const REPEATED_PASS_SHARE = 0.45;
/** However hurried, a pass stays long enough to be read. */
const SHORTEST_PASS_MILLISECONDS = 550;

export interface ControllerOptions {
  clock: Clock;
  /** How long an event takes at the normal pace. */
  duration(event: GameEvent): number;
  /** What every wait is multiplied by; 0 for none at all. */
  slowness(): number;
  autoMove(): boolean;
  realDice(): boolean;
  think(level: Level): Promise<number>;
  /** Called once for each beat, as it starts. */
  show(step: Step, beat: Beat): void;
  changed(): void;
  failed(error: unknown, retry?: () => void): void;
}

export interface Playing {
  step: Step;
  beat: Beat;
  started: number;
  milliseconds: number;
}

export class Controller {
  readonly #phase = signal<ControllerPhase>({ kind: "watching" });
  readonly #playing = signal<Playing | null>(null);
  readonly #keepThrowing = signal<readonly Seat[]>([]);
  readonly #table: Table;
  readonly #around: ControllerOptions;
  #work: AbortController | null = null;
  #inputs: Input[] = [];
  #forcedMovesMade = 0;
  #skipping = false;

  constructor(table: Table, around: ControllerOptions) {
    this.#table = table;
    this.#around = around;
  }

  get phase(): ControllerPhase {
    return this.#phase.value;
  }

  /** The beat on show. */
  get playing(): Playing | null {
    return this.#playing.value;
  }

  /** Plays until the signal ends it. It can be run again later. */
  run(signal: AbortSignal): void {
    this.#work = new AbortController();
    signal.addEventListener("abort", () => {
      this.#work?.abort();
      this.#work = null;
      this.#playing.value = null;
      this.#phase.value = { kind: "watching" };
    });
    this.#table.listen((news) => this.send(news), signal);
    this.send({ type: "reset" });
  }

  /** Inputs that arrive while one is being handled wait their turn. */
  send(input: Input): void {
    if (this.#inputs.push(input) > 1) return;
    try {
      batch(() => {
        for (const next of this.#inputs) if (this.#work) this.#handle(next);
      });
    } finally {
      this.#inputs = [];
    }
    this.#around.changed();
  }

  get keepsThrowing(): boolean {
    return this.#keepThrowing.value.length > 0;
  }

  /** Throws for this seat alone, until it can move. */
  keepThrowing(seat: Seat): void {
    this.#keepThrowing.value = [...this.#keepThrowing.value, seat];
    this.send({ type: "refresh" });
  }

  stopThrowing(): void {
    this.#keepThrowing.value = [];
    this.send({ type: "refresh" });
  }

  skipToResult(): void {
    this.#skipping = true;
    this.send({ type: "hurry" });
  }

  #situation(): Situation {
    const { view } = this.#table;
    const { turn, phase } = view.state;
    const seats = this.#keepThrowing.value;
    const still = seats.filter(
      (seat) => !this.#around.realDice() && !(phase === "move" && seat === turn),
    );
    if (still.length < seats.length) this.#keepThrowing.value = still;
    return {
      view,
      driver: turn === null ? "elsewhere" : this.#table.driver(turn),
      autoMove: this.#around.autoMove() && this.#forcedMovesMade >= FORCED_MOVES_BY_HAND,
      keepThrowing: turn !== null && still.includes(turn),
    };
  }

  #handle(input: Input): void {
    if (input.type === "reset") {
      this.#keepThrowing.value = [];
      this.#skipping = false;
    }
    const before = this.phase;
    const situation = this.#situation();
    // Real dice may have been turned on during the breath before a throw.
    const throws = before.kind === "pausing" && before.request.type === "next";
    const called = !throws || situation.driver !== "here" || situation.keepThrowing;
    this.#phase.value = transition(
      before,
      called || input.type === "steps" ? input : { type: "refresh" },
      situation,
    );
    if (this.phase === before) return;
    if (input.type === "move" && situation.view.choices.length === 1) this.#forcedMovesMade++;
    // Steps that join the queue leave the beat on show alone.
    if (before.kind === "showing" && input.type === "steps") return;
    this.#work?.abort();
    this.#work = new AbortController();
    this.#playing.value = null;
    this.#begin(this.phase, situation, this.#work.signal);
  }

  #begin(phase: ControllerPhase, situation: Situation, signal: AbortSignal): void {
    const { clock, think, show, failed } = this.#around;
    const slowness = this.#skipping ? 0 : this.#around.slowness();
    const elapsed = (): void => this.send({ type: "elapsed" });
    if (phase.kind === "showing") {
      const step = phase.steps[0];
      const beat = step?.beats[phase.beat];
      if (!step || !beat) return;
      const backlog = phase.steps.filter(isMove).length > 4;
      const milliseconds = this.#timeFor(step, beat, phase.hurried || backlog, slowness);
      this.#playing.value = { step, beat, started: clock.now(), milliseconds };
      show(step, beat);
      if (milliseconds) clock.after(milliseconds, signal, elapsed);
      else elapsed();
    } else if (phase.kind === "pausing") {
      // Bots always yield, or a game between them would hold the page until its end.
      const reading = this.#table.note.length * READING_MILLISECONDS;
      if (!slowness && situation.driver === "here") elapsed();
      else clock.after(slowness && PAUSE_MILLISECONDS * slowness + reading, signal, elapsed);
    } else if (phase.kind === "thinking") {
      think(phase.level).then(
        (from) => signal.aborted || this.send({ type: "botMove", from }),
        (error) => signal.aborted || failed(error, () => this.send({ type: "refresh" })),
      );
    } else if (phase.kind === "sent") {
      try {
        this.#table.request(phase.request);
      } catch (error) {
        failed(error);
      }
    }
  }

  #timeFor(step: Step, { event }: Beat, hurried: boolean, slowness: number): number {
    const repeated = isPass(step) && passesRunning(this.#table.steps, step.seat) > 1;
    const share = hurried ? HURRIED_SHARE : repeated ? REPEATED_PASS_SHARE : 1;
    const shortest = event.type === "passed" && slowness ? SHORTEST_PASS_MILLISECONDS : 0;
    return Math.max(shortest, this.#around.duration(event) * share * slowness);
  }
}
