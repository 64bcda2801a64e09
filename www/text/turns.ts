import type { GameEvent, Seat, Step } from "../core/types";

/** A throw, and all that followed from it. */
export interface NarratedTurn {
  seat: Seat;
  events: GameEvent[];
}

/** Every throw starts a turn, and so does a move that follows another seat's trial throw. */
export const startsTurn = (step: Step, before: readonly NarratedTurn[]): boolean =>
  step.choices === 0 || before.at(-1)?.seat !== step.seat;

/** `end` is the number of actions up to a turn's end. */
export function turnsOf(steps: readonly Step[]): (NarratedTurn & { end: number })[] {
  const turns: (NarratedTurn & { end: number })[] = [];
  for (const [at, step] of steps.entries()) {
    const before = startsTurn(step, turns) ? [] : (turns.pop()?.events ?? []);
    const events = [...before, ...step.beats.map(({ event }) => event)];
    turns.push({ seat: step.seat, events, end: at + 1 });
  }
  return turns;
}
