import { batch, signal } from "@preact/signals";
import { continues, type Session } from "../core/bindings";
import type { Challenge, Level, Seat, Setup, Step, View } from "../core/types";
import type { Player } from "./players";

/** More missed actions than this are not played out one by one. */
const MOST_CAUGHT_UP = 8;

/** Who acts for a seat: a person at this screen, someone elsewhere, a recording, or a bot here. */
export type Driver = "here" | "elsewhere" | "recording" | Level;

export type TableRequest =
  /** The action that nobody chooses: a throw, or a recording's next word. */
  | { type: "next" }
  | { type: "move"; from: number }
  /** Any word of a record, from real dice or from a script. */
  | { type: "enter"; word: string }
  /** To the position after `at` actions: an undo, or a replay's slider. */
  | { type: "undo" | "seek"; at: number }
  | { type: "pause"; paused: boolean }
  /** With `wager`, it makes or accepts one. */
  | { type: "rematch"; wager?: boolean };

/** What only some tables allow. `hint` covers the chances to win too. */
export type Ability = "enter" | "undo" | "rematch" | "wager" | "hint";

export const NEXT: TableRequest = { type: "next" };

export type News =
  | { type: "steps"; steps: readonly Step[] }
  /** The record changed other than by playing on. */
  | { type: "reset" }
  /** The record is the same, but who may act may not be. */
  | { type: "refresh" };

/** Where a game's record and dice are kept. It answers requests with news, at once or later. */
export abstract class Table {
  game: Session;
  readonly setup: Setup;
  readonly challenge?: Challenge;
  readonly day?: string;
  /** An undo goes back no further than this many actions. */
  fixed = 0;
  /** A lesson or a puzzle leads the player, so there are no tips or prompts, and no move plays itself. */
  readonly guided: boolean = false;
  /** A recording, which is watched and sought through, and never played. */
  readonly isReplay: boolean = false;
  /** Its words name places by their numbers. A lesson points instead. */
  readonly namesPlaces: boolean = true;
  /** Play runs on past the player's own turn and then waits long, so that turn is told again. */
  readonly recaps: boolean = false;
  /** What a record's author says of each position, by how many actions come before it. */
  notes: readonly string[] = [];
  readonly #players = signal<readonly Player[]>([]);
  readonly #paused = signal(false);
  readonly #played;
  readonly #listeners = new Set<(news: News) => void>();

  constructor(game: Session, players: readonly Player[]) {
    this.game = game;
    this.setup = game.setup();
    this.#players.value = players;
    this.#played = signal({ view: game.view(), steps: game.history() });
  }

  abstract driver(seat: Seat): Driver;

  abstract can(ability: Ability): boolean;

  /** Throws the core's refusal, if the table hears of one at once. */
  abstract request(request: TableRequest): void;

  /** The seats that people at this screen play. */
  abstract get ownSeats(): Seat[];

  get view(): View {
    return this.#played.value.view;
  }

  get steps(): readonly Step[] {
    return this.#played.value.steps;
  }

  get players(): readonly Player[] {
    return this.#players.value;
  }

  /** The match that the game belongs to, in the core's notation. */
  get series(): string {
    return "";
  }

  /** Whether a game that plays itself has been stopped. */
  get paused(): boolean {
    return this.#paused.value;
  }

  /** The record to its very end, which a replay may not have reached. */
  get wholeRecord(): string {
    return this.game.record;
  }

  /** The note on the position now, if there is one. */
  get note(): string {
    return this.notes[this.steps.length] ?? "";
  }

  seat(players: readonly Player[]): void {
    this.#players.value = players;
    this.tell({ type: "refresh" });
  }

  /** A player has been given a hint. */
  noteHint(): void {}

  /** Holds whatever the table needs from outside, until the signal ends it. */
  attend(_signal: AbortSignal): void {}

  listen(listener: (news: News) => void, signal: AbortSignal): void {
    if (signal.aborted) return;
    this.#listeners.add(listener);
    signal.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  protected history(): Step[] {
    return this.game.history();
  }

  protected pause(paused: boolean): void {
    this.#paused.value = paused;
  }

  protected play(...steps: Step[]): void {
    if (steps.length) this.tell({ type: "steps", steps });
  }

  /** Takes on the game as it stands elsewhere. A few missed actions are played out. */
  protected catchUp(game: Session): void {
    const follows = continues(game.record, this.game.record);
    const missed = game.history().slice(this.steps.length);
    this.game = game;
    if (follows && missed.length <= MOST_CAUGHT_UP) this.play(...missed);
    else this.tell({ type: "reset" });
  }

  protected tell(news: News): void {
    batch(() => {
      if (news.type !== "refresh") {
        const steps = news.type === "steps" ? [...this.steps, ...news.steps] : this.history();
        this.#played.value = { view: this.game.view(), steps };
      }
      for (const listener of [...this.#listeners]) listener(news);
    });
  }
}
