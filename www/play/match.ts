// A table being played: its controller, its bots, and what has been said about it.
import { computed, signal } from "@preact/signals";
import type { Beat, Choice, GameEvent, Hint, Level, Position, Seat, Step } from "../core/types";
import type { Narrator } from "../text/narrator";
import type { PlayTexts } from "../text/texts";
import { type NarratedTurn, startsTurn, turnsOf } from "../text/turns";
import { type Bot, subjectOf } from "./bot";
import { Controller, type ControllerOptions } from "./controller";
import type { ControllerPhase } from "./phase";
import { promptOf } from "./prompt";
import { isMove } from "./steps";
import type { Table } from "./table";

const TURNS_KEPT = 6;

/** What a match needs from the layers that it may not import. */
export interface Environment
  extends Pick<ControllerOptions, "clock" | "duration" | "slowness" | "failed"> {
  bot: Bot;
  settings(): { autoMove: boolean; realDice: boolean; chanceBar: boolean };
  texts(): PlayTexts;
  narrator(): Narrator;
  announce(text: string): void;
  /** An event starts to be shown, for this long. */
  showing(event: GameEvent, milliseconds: number): void;
}

export class Match {
  readonly table: Table;
  readonly controller: Controller;
  /** The last few turns, as far as they have been shown. */
  readonly turns = signal<readonly NarratedTurn[]>([]);
  /** The throw that the dice show. */
  readonly thrown = signal<Step | undefined>(undefined);
  /** The answer to a question, such as what a mark does. The next action clears it. */
  readonly aside = signal<{ text(say: Narrator): string; places: number[] } | null>(null);
  readonly chances = signal<readonly number[] | null>(null);
  readonly #environment: Environment;
  #prompted = "";
  /** Whether anything has been played since the table was opened or taken back. */
  hasShown = false;
  /** The turns that set a lesson or a puzzle up. */
  #unseen: readonly NarratedTurn[] = [];

  constructor(table: Table, environment: Environment) {
    this.table = table;
    this.#environment = environment;
    this.controller = new Controller(table, {
      ...environment,
      autoMove: () => environment.settings().autoMove && !table.guided,
      realDice: () => this.realDice,
      think: (level) => this.#think(level),
      show: (step, beat) => this.#show(step, beat),
      changed: () => this.#prompt(),
    });
  }

  get phase(): ControllerPhase {
    return this.controller.phase;
  }

  get say(): Narrator {
    return this.#environment.narrator();
  }

  /** The table as it is shown, which trails the record while steps are played. */
  get position(): Position {
    return this.controller.playing?.beat.position ?? this.table.view.state;
  }

  /** Whose turn it is, as it is shown. */
  get turn(): Seat | null {
    return this.controller.playing?.step.seat ?? this.table.view.state.turn;
  }

  get chosen(): Choice | null {
    const { phase, table } = this;
    const from = phase.kind === "move" && phase.chosen;
    return table.view.choices.find((choice) => choice.from === from) ?? null;
  }

  /** The player's own last turn, while the game rests at a friend's choice. */
  get recap(): NarratedTurn | undefined {
    const { table, phase, turn } = this;
    const rests = phase.kind === "watching" && table.driver(turn ?? 0) === "elsewhere";
    if (!table.recaps || !rests) return undefined;
    return turnsOf(table.steps).findLast(({ seat }) => table.ownSeats.includes(seat));
  }

  /** Whether people throw their own dice here, and enter the score. */
  get realDice(): boolean {
    return this.#environment.settings().realDice && this.table.can("undo");
  }

  get prompt(): string {
    return this.table.guided ? "" : promptOf(this.#environment.texts(), this);
  }

  run(signal: AbortSignal): void {
    if (signal.aborted) return;
    this.#reset();
    this.table.listen(({ type }) => type === "reset" && this.#reset(), signal);
    this.controller.run(signal);
    signal.addEventListener("abort", this.#followChances());
  }

  /** `places` are those that it names, on the track of the seat to act. */
  remark(text: (say: Narrator) => string, places: number[] = []): void {
    this.aside.value = { text, places };
    this.#environment.announce(text(this.say));
  }

  /** A key press cuts a screen reader short, so this tells all since the player's last turn again. */
  repeat(task = this.prompt): void {
    const turns = this.turns.value.filter((turn) => !this.#unseen.includes(turn));
    const own = turns.slice(0, -1).findLastIndex(({ seat }) => this.table.ownSeats.includes(seat));
    const told = turns.slice(Math.max(0, own)).map((turn) => this.say.turn(turn));
    this.#environment.announce([...told, task].join(" ").trim());
  }

  /** Chooses the master's move. `null` if the game has moved on meanwhile. */
  async hint(): Promise<Hint | null> {
    const { view } = this.table;
    const hint = await this.#environment.bot.ask("hint", subjectOf(this.table));
    if (this.table.view !== view || this.phase.kind !== "move") return null;
    this.table.noteHint();
    this.controller.send({ type: "choose", from: hint.from });
    return hint;
  }

  /** Keeps the chances up to date while they are wanted, until what it returns is called. */
  #followChances(): () => void {
    const { bot, settings, failed } = this.#environment;
    const { table } = this;
    const due = computed(() => {
      if (!settings().chanceBar || !table.can("hint")) return null;
      return this.phase.kind === "showing" ? "later" : table.view;
    });
    return due.subscribe((view) => {
      if (!view) this.chances.value = null;
      if (!view || view === "later") return;
      bot.ask("chances", subjectOf(table)).then((chances) => {
        if (due.value) this.chances.value = chances;
      }, failed);
    });
  }

  #reset(): void {
    this.turns.value = turnsOf(this.table.steps).slice(-TURNS_KEPT);
    const { steps, view, guided } = this.table;
    // The throws that set a lesson up were never seen, so they don't lie in the tray.
    const last = guided ? null : steps.at(-1)?.seat;
    this.thrown.value = this.#lastThrow(view.state.phase === "move" ? view.state.turn : last);
    this.#unseen = guided ? this.turns.value : [];
    this.aside.value = null;
    this.#prompted = "";
    this.hasShown = false;
  }

  #lastThrow(seat: Seat | null | undefined, upTo?: Step): Step | undefined {
    const { steps } = this.table;
    const shown = upTo ? steps.slice(0, steps.indexOf(upTo) + 1) : steps;
    return shown.findLast((step) => step.seat === seat && !isMove(step));
  }

  #think(level: Level): Promise<number> {
    const { bot, failed } = this.#environment;
    const subject = subjectOf(this.table);
    return bot.choose(subject, level).catch((error) => {
      // A game that others play too, or whose result is compared, waits for the real master.
      if (!this.table.can("undo")) throw error;
      // Any other goes on with the fair bot in its seat, so that nobody takes it for the master.
      failed(error);
      const demoted = this.table.players.map((one) =>
        one.level === "master" ? { ...one, level: "fair" as const } : one,
      );
      this.table.seat(demoted);
      return bot.choose(subject, "fair");
    });
  }

  #show(step: Step, beat: Beat): void {
    const { event } = beat;
    const turns = this.turns.value.slice(-TURNS_KEPT);
    const first = beat === step.beats[0];
    if (first && !isMove(step)) this.thrown.value = step;
    // The side that starts moves by its own trial throw, which may not be the last one made.
    if (event.type === "starts") this.thrown.value = this.#lastThrow(event.seat, step);
    const before = first && startsTurn(step, turns) ? [] : (turns.pop()?.events ?? []);
    this.turns.value = [...turns, { seat: step.seat, events: [...before, event] }];
    this.aside.value = null;
    this.#prompted = "";
    this.hasShown = true;
    this.#environment.announce(this.say.event(event));
    this.#environment.showing(event, this.controller.playing?.milliseconds ?? 0);
  }

  #prompt(): void {
    if (this.#prompted || !["throw", "move", "watching"].includes(this.phase.kind)) return;
    this.#prompted = this.prompt;
    const { chosen, say } = this;
    const choosing = this.#prompted && this.phase.kind === "move" && this.hasShown;
    // Whoever has just heard their throw knows whose turn it is, but not that a key now moves.
    const task = chosen
      ? `${this.#environment.texts().play.confirm({ move: say.choice(chosen) })}.`
      : say.game.choose;
    this.#environment.announce(choosing ? task : this.#prompted);
  }
}
