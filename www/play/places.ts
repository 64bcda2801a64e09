// The places that a turn's words name, so that the board can show them.
import type { GameEvent, Seat } from "../core/types";

/** A place on a seat's track. 0 is the hand. */
interface Place {
  seat: Seat;
  place: number;
}

export function placesOf(event: GameEvent): Place[] {
  if (event.type === "paid" || !("seat" in event)) return [];
  const { from, to, at, far } = event as Partial<Record<string, unknown>>;
  return [from, to, at, far].flatMap((place) =>
    typeof place === "number" && place > 0 ? { seat: event.seat, place } : [],
  );
}

/** The last move among these events, to where the piece came to rest. */
export function traceOf(
  events: readonly GameEvent[],
): { seat: Seat; from: number; path: number[]; to: number } | undefined {
  const index = events.findLastIndex(({ type }) => type === "moved");
  const [moved, next] = events.slice(index);
  if (moved?.type !== "moved") return undefined;
  const { seat, from, path, to } = moved;
  return { seat, from, path, to: next?.type === "rode" ? next.to : to };
}
