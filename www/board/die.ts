// A six-sided die, 40 across. Each game paints its faces in its own way.
import type { Pen, Point } from "./art";
import { saved } from "./pen";

/** For each face, a bit for each of the nine places where a pip may be. */
const PIPS = [16, 257, 273, 325, 341, 365];

/** How `tumble` lays it. */
export const DIE = { count: 1, room: { width: 66, height: 62 }, half: { x: 21, y: 21 } };

/** Draws a face about the origin, darkened by `shade` from 0 to 1. */
export type DrawFace = (pen: Pen, score: number, shade: number) => void;

export const pipsOf = (score: number): Point[] =>
  Array.from({ length: 9 }, (_, n) => ({
    x: ((n % 3) - 1) * 10.5,
    y: (Math.floor(n / 3) - 1) * 10.5,
  })).filter((_, n) => ((PIPS[score - 1] ?? 0) >> n) & 1);

/** With the share `rolling` of its roll to go before `score` is up. */
export function drawDie(pen: Pen, drawFace: DrawFace, score: number, rolling: number): void {
  const turns = rolling * 7;
  const next = (score % 3) + 1;
  const ring = [score, next, 7 - score, 7 - next];
  const angle = ((turns % 1) * Math.PI) / 2;
  const [up, coming] = [Math.cos(angle), Math.sin(angle)];
  for (const [n, width, x] of [
    [0, up, -coming],
    [1, coming, up],
  ] as const) {
    if (width < 0.08) continue;
    saved(pen, () => {
      pen.transform(width, 0, 0, 1, x * 20, 0);
      drawFace(pen, ring[(Math.floor(turns) + n) % 4] ?? 1, (1 - width) * 0.4);
    });
  }
}
