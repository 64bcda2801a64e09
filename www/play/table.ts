import type { Session } from "../core/generated/core.js";
import type { Level, Seat, Setup, Step, View } from "../core/types";

export const LEVELS: readonly Level[] = ["easy", "fair", "master"];
export const LONGEST_NAME = 24;

export interface Player {
  name: string;
  /** `null` for a person. */
  level: Level | null;
  /** In a room: nobody has taken the seat, or its player has lost touch, briefly or for long. */
  absent?: "open" | "away" | "deserted";
}

export const PERSON: Player = { name: "", level: null };

/** Leaves out what would disturb the text around a name, as the room server does. */
export const cleanName = (typed: string): string =>
  [...typed.replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu, "").trim()]
    .slice(0, LONGEST_NAME)
    .join("");

/** Who acts for a seat: a person at this screen, someone elsewhere, a recording, or a bot here. */
export type Driver = "here" | "elsewhere" | "recording" | Level;

/** A word of the record, `NEXT` or `REMATCH`. */
export type Request = string;

/** Asks the table for the action that nobody chooses: a throw, or a recording's next word. */
export const NEXT: Request = "next";

/** Asks a room for another game with the same seats. */
export const REMATCH: Request = "rematch";

export const moveFrom = (place: number): Request => `m${place}`;

export type News =
  | { type: "steps"; steps: readonly Step[] }
  /** The record changed other than by playing on. */
  | { type: "reset" }
  /** The record is the same, but who may act may not be. */
  | { type: "refresh" };

/** Where a game's record and dice are kept. It answers requests with news, at once or later. */
export abstract class Table {
  game: Session;
  players: readonly Player[];
  readonly setup: Setup;
  view: View;
  steps: Step[];
  #listeners = new Set<(news: News) => void>();

  constructor(game: Session, players: readonly Player[]) {
    this.game = game;
    this.players = players;
    this.setup = game.setup();
    this.view = game.view();
    this.steps = game.history();
  }

  abstract driver(seat: Seat): Driver;

  abstract request(request: Request): void;

  /** The seats that people at this screen play. */
  abstract get ownSeats(): Seat[];

  /** False where hints, chances and undo would be unfair to someone elsewhere. */
  get allowsHelp(): boolean {
    return true;
  }

  /** The record to its very end, which a replay may not have reached. */
  get wholeRecord(): string {
    return this.game.record;
  }

  /** Holds whatever the table needs from outside, until the signal ends it. */
  attend(_signal: AbortSignal): void {}

  listen(listener: (news: News) => void, signal: AbortSignal): void {
    if (signal.aborted) return;
    this.#listeners.add(listener);
    signal.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  protected tell(news: News): void {
    if (news.type === "steps") this.steps.push(...news.steps);
    if (news.type === "reset") this.steps = this.game.history();
    if (news.type !== "refresh") this.view = this.game.view();
    for (const listener of [...this.#listeners]) listener(news);
  }
}

export const isMove = (step: Step): boolean => step.choices > 0;

export const isPass = (step: Step): boolean =>
  step.beats.some(({ event }) => event.type === "passed");

/** How many throws running have allowed this seat no move. */
export function passesRunning(steps: readonly Step[], seat: Seat): number {
  const own = steps.filter((step) => step.seat === seat);
  return own.length - 1 - own.findLastIndex((step) => !isPass(step));
}
