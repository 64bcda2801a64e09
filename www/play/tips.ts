import { signal } from "@preact/signals";
import type { GameEvent, Seat, Setup } from "../core/types";
import type { Clock } from "./clock";
import type { Match } from "./match";
import { placesOf } from "./places";

const READING_MILLISECONDS = 3000;

interface Tip {
  key: string;
  /** Where its thing happened. */
  places: ReturnType<typeof placesOf>;
}

export interface TipSource {
  /** The tip for an event's type, with the reason, pile or dice if that matters. It may be empty. */
  text(key: string): string;
  isNew(key: string): boolean;
  shown(key: string): void;
}

/** A route's name among the tips seen. Routes are told apart by where they start. */
export const routeKey = ({ game, board }: Setup): string => `${game}:route:${board.points[0]?.[1]}`;

/**
 * How plainly to show a player their route, from 0 to 1. It fades over the second half of their
 * first piece's way, and is gone once they have brought a piece to its end.
 */
export function arrowsFor({ table, turn, position }: Match, seen: readonly string[]): number {
  if (turn === null || !table.ownSeats.includes(turn)) return 0;
  const { board = [], home } = position.seats[turn] ?? {};
  const known = home || (!table.guided && seen.includes(routeKey(table.setup)));
  return known ? 0 : Math.min(1, 2 - (2 * Math.max(0, ...board)) / table.setup.board.exit);
}

/** Explains each thing the first time it happens. A tip stays until it is read and the player throws. */
export class Tips {
  readonly #source: TipSource;
  readonly #clock: Clock;
  readonly #tip = signal<Tip | null>(null);
  #last: Tip["places"] = [];
  #read = false;

  constructor(source: TipSource, clock: Clock) {
    this.#source = source;
    this.#clock = clock;
  }

  get shown(): (Tip & { text: string }) | null {
    const tip = this.#tip.value;
    return tip ? { ...tip, text: this.#source.text(tip.key) } : null;
  }

  notice(event: GameEvent, dice: string, ownSeats: readonly Seat[], signal: AbortSignal): void {
    if (event.type === "threw") {
      this.#last = [];
      if (this.#read && ownSeats.includes(event.seat)) this.clear();
    }
    // A fine or another throw names no place: it is for the one just landed on.
    const named = placesOf(event).slice(event.type === "moved" ? -1 : 0);
    if (named.length) this.#last = named;
    const detail = "why" in event ? event.why : "to" in event ? event.to : dice;
    const key = [`${event.type}-${detail}`, event.type].find((one) => this.#source.text(one));
    // One that had to wait would be about something long past. It can come another time.
    if (!key || !this.#source.isNew(key) || this.#tip.value) return;
    this.#tip.value = { key, places: this.#last };
    this.#source.shown(key);
    this.#clock.after(READING_MILLISECONDS, signal, () => {
      this.#read = true;
    });
  }

  clear(): void {
    this.#tip.value = null;
    this.#read = false;
  }
}
