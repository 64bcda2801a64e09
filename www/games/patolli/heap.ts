// Stakes, heaped in a painted bowl.
import type { Pen, Point } from "../../board/art";
import { placed } from "../../board/pen";
import { inked, ORIGIN, paint } from "./codex";
import { INK, WHITE } from "./palette";
import { TREASURES } from "./treasures";

export function drawTreasure(pen: Pen, kind: number, at: Point, size: number, angle = 0): void {
  placed(pen, at, size / 66, () => paint(pen, TREASURES[kind % 4] ?? [], 2), angle);
}

/** A numeral in white, about 0.5 high. */
export function drawNumeral(pen: Pen, at: Point, text: string, font: string): void {
  placed(pen, at, 0.029, () => {
    pen.font = `bold 20px ${font}`;
    pen.textAlign = "center";
    pen.fillStyle = WHITE;
    pen.fillText(text, 0, 6.5);
  });
}

/** A small heap shows every stake; a large one keeps growing, but more slowly. */
export const heapSize = (stakes: number): number =>
  Math.min(stakes, Math.round(7 * (stakes / 7) ** 0.65), 30);

/** The treasures in the order they are heaped: mostly jade and gold. */
const KINDS = [1, 0, 1, 2, 0, 3, 1, 0, 1, 0, 3];

/** Each treasure keeps its place as the heap grows outward, and the feathers stand behind. */
export function drawHeap(pen: Pen, size: number, colour: string): void {
  for (const behind of [true, false]) {
    for (let n = size; n--; ) {
      const kind = KINDS[n % KINDS.length] ?? 0;
      if ((kind === 2) !== behind) continue;
      const angle = (((n * 0.618 + 0.5) % 1) - 0.5) * 3;
      const out = 0.235 * n ** 0.5;
      const at = {
        x: Math.sin(angle) * Math.min(out, 0.45 + out * 0.35),
        y: -0.2 - Math.cos(angle) * out,
      };
      if (behind)
        drawTreasure(pen, kind, { x: 0.62 - n / 36, y: -0.4 - out * 0.75 }, 1.5, 0.5 - n / 28);
      else drawTreasure(pen, kind, at, 0.86, angle * 0.5);
    }
  }
  placed(pen, ORIGIN, 0.01, () => {
    inked(pen, "M-30 54l-14 18H44L30 54z", colour, 4);
    inked(pen, "M-88 4Q-72 61 0 61T88 4z", INK, 4);
    inked(pen, "M-96-6H96l-6 14H-90z", colour, 4);
  });
}
