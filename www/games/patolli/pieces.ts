// The pieces and stakes as they stand on the table.
import type { Pen, Point } from "../../board/art";
import { disc, fill, placed, sprite } from "../../board/pen";
import type { Seat } from "../../core/types";
import { circle, contour, inked, paint, times } from "./codex";
import { drawFigure } from "./figures";
import { shifted } from "./layout";
import { colourOf, GOLD, INK, SHADE, WHITE } from "./palette";
import { TREASURES } from "./treasures";

/** A figure's units in cells, and how far below its spot it stands. */
const FIGURE = 0.0106;
const FOOT = 0.24;
/** From a piece's spot to the top of its head. */
export const HEAD = 1.25;

export type Stance = "plain" | "lit" | "home";

export interface Stamps {
  piece(pen: Pen, seat: Seat, at: Point, stance?: Stance, zoom?: number): void;
  treasure(pen: Pen, kind: number, at: Point, zoom?: number): void;
}

export const rays = (count: number, inner: number, outer: number): string =>
  `M${times(2 * count, (n) => {
    const [angle, radius] = [(n * Math.PI) / count, n % 2 ? inner : outer];
    return `${radius * Math.sin(angle)} ${-radius * Math.cos(angle)}`;
  })}z`;

function drawPiece(pen: Pen, seat: Seat, stance: Stance): void {
  placed(pen, { x: 0, y: FOOT }, FIGURE, () => {
    if (stance === "lit") {
      placed(pen, { x: 0, y: -62 }, 1, () => {
        inked(pen, rays(14, 66, 84), GOLD, 4);
        inked(pen, circle(0, 0, 60), WHITE, 0);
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

export function makeStamps(): Stamps {
  const kept: Record<string, ReturnType<typeof sprite>> = {};
  const stamp = (
    pen: Pen,
    name: string,
    at: Point,
    zoom: number,
    draw: (pen: Pen) => void,
  ): void => {
    kept[name] ??= sprite([-1, -1.4, 2, 2], draw);
    placed(pen, at, 1, () => kept[name]?.(pen, zoom));
  };
  return {
    piece: (pen, seat, at, stance = "plain", zoom = 1) =>
      stamp(pen, seat + stance, at, zoom, (own) => drawPiece(own, seat, stance)),
    treasure: (pen, kind, at, zoom = 1) =>
      stamp(pen, `${kind % 4}`, at, zoom, (own) => {
        const picture = TREASURES[kind % 4] ?? [];
        own.scale(0.02, 0.02);
        contour(own, picture, INK, 2.6);
        paint(own, picture, 1.6);
      }),
  };
}

/** A numeral on a small plaque. */
export function drawCount(
  pen: Pen,
  at: Point,
  text: string,
  font: string,
  ground = WHITE,
  size = 1,
): void {
  placed(pen, at, size / 40, () => {
    const reach = text.length * 6.5 - 6;
    inked(pen, `M${-reach}-13H${reach}a13 13 0 0 1 0 26H${-reach}a13 13 0 0 1 0-26z`, ground, 1.6);
    pen.font = `bold 22px ${font}`;
    pen.textAlign = "center";
    pen.fillStyle = ground === WHITE ? INK : WHITE;
    pen.fillText(
      text,
      0,
      pen.measureText(text).actualBoundingBoxAscent / 2 -
        pen.measureText(text).actualBoundingBoxDescent / 2,
    );
  });
}

/** Where treasures lie in a heap, the lowest first. */
const HEAP = [0, 0, -4, 0, 4, 0, -2, -3, 2, -3, 0, -6, -5, -3, 5, -3, -3, -6, 3, -6];

export function drawHeap(pen: Pen, stamps: Stamps, at: Point, count: number, font: string): void {
  for (let n = Math.min(count, HEAP.length / 2); n--; ) {
    const spot = shifted(at, (HEAP[2 * n] ?? 0) * 0.11, (HEAP[2 * n + 1] ?? 0) * 0.1 - 0.14);
    stamps.treasure(pen, n, spot, 0.72);
  }
  drawCount(pen, shifted(at, 0, 0.56), `${count}`, font);
}
