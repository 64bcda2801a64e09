// The painted cross. A cell is drawn about its middle, with its arm's outer edge to the right
// and the tip below, 100 across.
import type { Pen } from "../../board/art";
import { placed } from "../../board/pen";
import type { MarkKind, Setup } from "../../core/types";
import { dots, ORIGIN, type Picture, paint, plume, times } from "./codex";
import { type Layout, turned } from "./layout";
import { BLUE, GOLD, INK, RED, WHITE } from "./palette";

const SQUARE = "M-50-50H50V50H-50z";
const LINE = 7.5;

const CELLS: Partial<Record<MarkKind, Picture>> = {
  rounded: [
    [BLUE, "M-50-50H50A100 100 0 0 1-50 50z"],
    [WHITE, "M-50-50H18A68 68 0 0 1-50 18z", 0.4],
    [RED, "M-50-50H0A50 50 0 0 1-50 0z", 0.4],
    [WHITE, dots(5, 30, -29, 17, -1, -1, 17, -29, 30), 0],
  ],
  triangle: [
    [INK, SQUARE],
    [GOLD, "M46-45V45L-44 0z", 0],
    [RED, "M46-17V17L12 0z", 0],
  ],
  centre: [
    [RED, SQUARE],
    [WHITE, plume(-36, -36, 135, 100, 42), 0.5],
    [BLUE, plume(-36, -36, 135, 74, 21), 0.3],
    [GOLD, "M-50-50h42a42 42 0 0 1-42 42z", 0.5],
  ],
};

/** Draws the pair of cells across an arm, about the point between them. */
export function drawPair(pen: Pen, mark: MarkKind | undefined, wash: string): void {
  for (const flip of mark === "centre" ? [1] : [1, -1]) {
    placed(pen, { x: flip / 2, y: 0 }, 0.01, () => {
      pen.scale(flip, 1);
      paint(pen, (mark && CELLS[mark]) || [[wash, SQUARE]], LINE);
    });
  }
}

export function drawCentre(pen: Pen): void {
  times(4, (side) =>
    placed(pen, turned(0, 0.5, side), 1, () => drawPair(pen, "centre", ""), (-side * Math.PI) / 2),
  );
}

export const markAt = (setup: Setup, place: number): MarkKind | undefined =>
  setup.board.marks.find((mark) => mark.place === place)?.kind;

/** Draws as if a side's arm hung straight down from the middle. */
export function alongArm(pen: Pen, side: number, draw: () => void): void {
  placed(pen, ORIGIN, 1, draw, ((0.5 - side) * Math.PI) / 2);
}

/** Every arm is marked as the first places of a route are. */
export function drawCross(pen: Pen, setup: Setup, { arm }: Layout, wash: string): void {
  times(4, (side) =>
    alongArm(pen, side, () =>
      times(arm, (step) =>
        placed(pen, { x: 0, y: arm + 0.5 - step }, 1, () =>
          drawPair(pen, markAt(setup, step + 1), wash),
        ),
      ),
    ),
  );
  alongArm(pen, 0, () => drawCentre(pen));
}
