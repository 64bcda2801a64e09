// Questions about the actions of a game so far.
import type { Seat, Step } from "../core/types";

export const isMove = (step: Step): boolean => step.choices > 0;

export const isPass = (step: Step): boolean =>
  step.beats.some(({ event }) => event.type === "passed");

/** How many throws running have allowed this seat no move. */
export function passesRunning(steps: readonly Step[], seat: Seat): number {
  const own = steps.filter((step) => step.seat === seat);
  return own.length - 1 - own.findLastIndex((step) => !isPass(step));
}
