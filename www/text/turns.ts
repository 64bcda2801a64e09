import type { GameEvent, Seat, Step } from "../core/types";

/** A throw, and all that followed from it. */
export interface NarratedTurn {
  seat: Seat;
  events: GameEvent[];
}

/** Every throw starts a turn, and so does a move that follows another seat's trial throw. */
export const startsTurn = (step: Step, before: readonly NarratedTurn[]): boolean =>
  step.choices === 0 || before.at(-1)?.seat !== step.seat;

export function turnsOf(steps: readonly Step[]): NarratedTurn[] {
  const turns: NarratedTurn[] = [];
  for (const step of steps) {
    if (startsTurn(step, turns)) turns.push({ seat: step.seat, events: [] });
    turns.at(-1)?.events.push(...step.beats.map(({ event }) => event));
  }
  return turns;
}
