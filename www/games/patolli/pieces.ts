// The pieces and stakes as they stand on the table.
import type { Pen, Point } from "../../board/art";
import { disc, fill, placed } from "../../board/pen";
import type { Seat } from "../../core/types";
import { circle, inked, paint, times } from "./codex";
import { drawFigure } from "./figures";

import { colourOf, GOLD, INK, SHADE, WHITE } from "./palette";
import { TREASURES } from "./treasures";

/** A figure's units in cells, and how far below its spot it stands. */
const FIGURE = 0.0106;
const FOOT = 0.24;
/** From a piece's spot to the top of its head. */
export const HEAD = 1.3;

export type Stance = "plain" | "lit" | "home";

export const rays = (count: number, inner: number, outer: number): string =>
  `M${times(2 * count, (n) => {
    const [angle, radius] = [(n * Math.PI) / count, n % 2 ? inner : outer];
    return `${radius * Math.sin(angle)} ${-radius * Math.cos(angle)}`;
  })}z`;

export function drawPiece(pen: Pen, seat: Seat, stance: Stance): void {
  placed(pen, { x: 0, y: FOOT }, FIGURE, () => {
    if (stance === "lit") {
      placed(pen, { x: 0, y: -56 }, 1, () => {
        inked(pen, rays(16, 66, 88), INK, 0);
        inked(pen, circle(0, 0, 69), GOLD, 6);
        inked(pen, circle(0, 0, 54), WHITE, 2);
      });
    }
    if (stance === "home") {
      inked(pen, "M-36-14H36v12h8v12h8v12H-52V10h8V-2h8z", GOLD, 4);
      inked(pen, "M-12-14H12V22H-12zM-12-2H12M-12 10H12", WHITE, 3);
      pen.translate(0, -14);
      pen.scale(-0.86, 0.86);
    } else {
      fill(pen, disc(5, 7, 44, 17), SHADE);
      inked(pen, "M-39-3v6a39 14 0 0 0 78 0v-6z", INK, 3);
      inked(pen, circle(0, -3, 39, 14), colourOf(seat), 3);
    }
    drawFigure(pen, seat, WHITE);
  });
}

export function drawTreasure(pen: Pen, kind: number, at: Point, size: number): void {
  placed(pen, at, size / 75, () => paint(pen, TREASURES[kind % 4] ?? [], 2));
}

/** A numeral on a small plaque. */
export function drawCount(pen: Pen, at: Point, text: string, font: string, ground = WHITE): void {
  placed(pen, at, 0.029, () => {
    const reach = text.length * 5.5 - 5;
    inked(pen, `M${-reach}-11H${reach}a11 11 0 0 1 0 22H${-reach}a11 11 0 0 1 0-22z`, ground, 1.3);
    pen.font = `bold 20px ${font}`;
    pen.textAlign = "center";
    pen.fillStyle = ground === WHITE ? INK : WHITE;
    pen.fillText(text, 0, 6.5);
  });
}

/** Where treasures lie in a heap, as x, y, x, y…, the lowest first. */
const HEAP = [0, 0, -4, 0, 4, 0, -2, -3, 2, -3, 0, -6, -5, -3, 5, -3, -3, -6, 3, -6];
export const FULL_HEAP = HEAP.length / 2;

export function drawHeap(pen: Pen, count: number): void {
  for (let n = count; n--; ) {
    drawTreasure(pen, n, { x: (HEAP[2 * n] ?? 0) / 10, y: (HEAP[2 * n + 1] ?? 0) / 12 - 0.19 }, 1);
  }
}
