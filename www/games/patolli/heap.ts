// Stakes, heaped in a painted bowl.
import type { Pen, Point } from "../../board/art";
import { placed } from "../../board/pen";
import { fan, inked, ORIGIN, type Picture, paint } from "./codex";
import { BLUE, GREEN, INK, RED, WHITE } from "./palette";
import { CACAO, GOLD_BELL, JADE_BEAD } from "./treasures";

export function drawTreasure(pen: Pen, treasure: Picture, at: Point, size: number): void {
  placed(pen, at, size / 66, () => paint(pen, treasure, 2));
}

/** A numeral in white, about 0.6 high. */
export function drawNumeral(pen: Pen, at: Point, text: string, font: string): void {
  placed(pen, at, 0.033, () => {
    pen.font = `bold 20px ${font}`;
    pen.textAlign = "center";
    pen.fillStyle = WHITE;
    pen.fillText(text, 0, 6.5);
  });
}

/** Beyond this many stakes, a heap grows no more. */
export const FULL_HEAP = 60;

/** The places in a stack as across, row, across, row…, in the order they fill. */
const STACK = [
  0, 0, -2, 0, 2, 0, -1, 1, 1, 1, 0, 2, -4, 0, 4, 0, -3, 1, 3, 1, -2, 2, 2, 2, -1, 3, 1, 3, 0, 4,
];

/** Laid out in order, as tribute is: a stack of jade, gold and cacao before a fan of plumes. */
export function drawHeap(pen: Pen, stakes: number, colour: string): void {
  const plumes = stakes < 7 ? 0 : 5 + 2 * Math.min(3, Math.floor(stakes / 12));
  const plumage = (paints: string[], length: number, width: number): Picture =>
    fan(paints, plumes, 0, 0, (1 - plumes) * 7, 14, length * (98 + 10 * stakes ** 0.5), width);
  placed(pen, ORIGIN, 0.01, () =>
    paint(pen, [...plumage([GREEN, BLUE], 1, 19), ...plumage([RED], 0.76, 11)], 2.4),
  );
  for (let n = Math.min(stakes, 6 + Math.ceil((stakes - 6) / 2), STACK.length / 2); n-- > 0; ) {
    const [across = 0, row = 0] = STACK.slice(2 * n);
    const treasure = Math.abs(across) > 3 ? CACAO : row % 2 ? JADE_BEAD : GOLD_BELL;
    drawTreasure(pen, treasure, { x: across * 0.19, y: -0.26 - row * 0.29 }, row % 2 ? 0.8 : 0.9);
  }
  placed(pen, ORIGIN, 0.01, () => {
    inked(pen, "M-30 54l-14 18H44L30 54z", colour, 4);
    inked(pen, "M-88 4Q-72 61 0 61T88 4z", INK, 4);
    inked(pen, "M-96-6H96l-6 14H-90z", colour, 4);
  });
}
