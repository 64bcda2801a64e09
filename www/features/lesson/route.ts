import type { Signal } from "@preact/signals";
import type { Frame } from "../../board/art";
import { LEARNER } from "../../games/lesson";
import { realClock } from "../../play/clock";

const PLACE_MILLISECONDS = 55;

/** Lengthens a trace place by place, unless it must be `still`. What it returns wipes it. */
export function drawRoute(
  trace: Signal<Frame["trace"]>,
  [from, end]: readonly [number, number],
  still: boolean,
): () => void {
  const drawing = new AbortController();
  function reach(to: number): void {
    const path = Array.from({ length: to - from }, (_, step) => from + step + 1);
    trace.value = { seat: LEARNER, from, path, to };
    if (to < end) realClock.after(PLACE_MILLISECONDS, drawing.signal, () => reach(to + 1));
  }
  reach(still ? end : from + 1);
  return () => {
    drawing.abort();
    trace.value = undefined;
  };
}
