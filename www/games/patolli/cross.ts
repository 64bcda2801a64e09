// The painted cross. A cell is drawn about its middle, with its arm's outer edge to the right
// and the tip below, 100 across.
import type { Pen, Point } from "../../board/art";
import { placed } from "../../board/pen";
import type { MarkKind, Setup } from "../../core/types";
import { fan, ORIGIN, type Picture, paint, plume, times } from "./codex";
import { type Layout, turned } from "./layout";
import { GOLD, GREY, ROSE, WHITE } from "./palette";

const SQUARE = "M-50-50H50V50H-50z";
const TIP = "M-50-50H50A100 100 0 0 1-50 50z";
const LINE = 5.5;

const CELLS: Partial<Record<MarkKind, Picture>> = {
  rounded: [
    [GREY, TIP, 0],
    ...fan([WHITE], 3, -50, -50, 105, 30, 86, 17, 0, 0.3),
    [GREY, "M-50-50h36a36 36 0 0 1-36 36z", 0.4],
    ["", TIP],
  ],
  triangle: [
    [GOLD, "M50-50V50L-50 0z", 0.7],
    ["", "M36-27V27L-18 0z", 0.3],
    ["", SQUARE],
  ],
  centre: [
    [ROSE, SQUARE],
    [WHITE, "M-42-30C-46 10-24 42 2 38Q16 34 18 18Q34 16 38 2C42-24 10-46-30-42z", 0.45],
    [ROSE, plume(-36, -36, 135, 58, 16), 0.3],
    [GOLD, "M-50-50h40a40 40 0 0 1-40 40z", 0.5],
    ["", SQUARE],
  ],
};

/** Draws the pair of cells across an arm, about the point between them. */
export function drawPair(pen: Pen, mark: MarkKind | undefined, wash: string): void {
  for (const flip of mark === "centre" ? [1] : [1, -1]) {
    placed(pen, { x: flip / 2, y: 0 }, 0.01, () => {
      pen.scale(flip, 1);
      if (mark !== "rounded") paint(pen, [[wash, SQUARE]], LINE);
      paint(pen, (mark && CELLS[mark]) || [], LINE);
    });
  }
}

export function drawCentre(pen: Pen): void {
  times(4, (side) =>
    placed(pen, turned(0, 0.5, side), 1, () => drawPair(pen, "centre", ""), (-side * Math.PI) / 2),
  );
}

/** Draws about the cell at `at`, giving its outline: a square, or a quarter circle at a tip. */
export function inCell(
  pen: Pen,
  { arm }: Layout,
  at: Point,
  draw: (outline: string) => void,
): void {
  const [u, v] = [at.x + at.y, at.y - at.x];
  placed(
    pen,
    at,
    0.01,
    () => {
      pen.scale(Math.sign(u), Math.sign(v));
      draw(Math.hypot(u, v) > arm * Math.SQRT2 ? TIP : SQUARE);
    },
    Math.PI / 4,
  );
}

export const markAt = (setup: Setup, place: number): MarkKind | undefined =>
  setup.board.marks.find((mark) => mark.place === place)?.kind;

/** Draws as if a side's arm hung straight down from the middle. */
export function alongArm(pen: Pen, side: number, draw: () => void): void {
  placed(pen, ORIGIN, 1, draw, ((0.5 - side) * Math.PI) / 2);
}

/** How far out along its arm a cell lies: 0 in the centre, and `arm` at the tip. */
export const stepsOut = ({ x, y }: Point): number =>
  Math.round((Math.abs(x) + Math.abs(y)) * Math.SQRT1_2 - 0.5);

/** Every arm is marked as those on the first seat's route are. */
export function drawCross(pen: Pen, setup: Setup, layout: Layout, wash: string): void {
  const { marks } = setup.board;
  const markOf = new Map(marks.map(({ place, kind }) => [stepsOut(layout.place(0, place)), kind]));
  times(4, (side) =>
    alongArm(pen, side, () =>
      times(layout.arm, (step) =>
        placed(pen, { x: 0, y: step + 1.5 }, 1, () => drawPair(pen, markOf.get(step + 1), wash)),
      ),
    ),
  );
  alongArm(pen, 0, () => drawCentre(pen));
}
