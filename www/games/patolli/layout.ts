// Where everything lies, in cells from the middle of the cross, with y downward.
import type { Point, Size } from "../../board/art";
import { clamp } from "../../board/motion";
import type { Box } from "../../board/pen";
import type { Pile, Seat, Setup } from "../../core/types";

/** A turn of `quarters` anticlockwise about the middle. */
export function turned(x: number, y: number, quarters: number): Point {
  const [sin, cos] = [Math.sin((quarters * Math.PI) / 2), Math.cos((quarters * Math.PI) / 2)];
  return { x: x * cos + y * sin, y: y * cos - x * sin };
}

export const shifted = (at: Point, x: number, y: number): Point => ({ x: at.x + x, y: at.y + y });

export interface Layout {
  /** The length of an arm. */
  arm: number;
  /** How large heaps and waiting pieces are drawn. */
  trim: number;
  /** Pixels to a cell, and the pixel in the middle of the cross. */
  unit: number;
  middle: Point;
  mat: Box;
  /** With four players no wedge is free, and the god has a strip of paper beside the mat. */
  strip: Box | null;
  god: Point;
  godHeight: number;
  /** The wedge a seat owns: 0 at the bottom, then anticlockwise. */
  side(seat: Seat): number;
  /** How far from the middle a side's row of pieces stands, and half its length. */
  row(side: number): [depth: number, reach: number];
  place(seat: Seat, place: number): Point;
  pile(seat: Seat, pile: Pile, index: number): Point;
  purse(seat: Seat | null): Point;
}

export function layOut({ board, seats, start }: Setup, { width, height }: Size): Layout {
  const arm = (board.exit - 5) / 6;
  const pieces = start.seats[0]?.hand ?? 0;
  const half = arm * Math.SQRT1_2 + 1.5;
  // Beyond the mat: its shadow, and the heads of pieces at the tips.
  const [across, down] = [2 * half + 0.3, 2 * half + 0.5];
  const wide = width >= height;
  const crowded = seats > 3;
  const least = crowded ? half * (Math.min(width, height) > 500 ? 0.52 : 0.38) : 0;
  const unit = Math.min(
    width / (across + (wide ? least : 0)),
    height / (down + (wide ? 0 : least)),
  );
  const [spareX, spareY] = [width / unit - across, height / unit - down];
  const band = crowded ? Math.min(wide ? spareX : spareY, half * 0.62) : 0;
  const [halfX, halfY] = [spareX, spareY].map(
    (spare) => half + (crowded ? 0 : clamp(spare / 2, 0, half * 0.16)),
  ) as [number, number];
  const shift = (band * unit) / 2;
  const beyond = -half - band / 2 - 0.08;
  // On a smaller board the cells are larger, and what lies between the arms is not.
  const trim = half / 7.2;
  const godHeight = crowded
    ? (band - 0.55) * (wide ? 1.32 : 1)
    : Math.min((halfX - 1.75) / 1.24, (halfX - 2.3 - 1.3 * trim) / 0.72);
  const reach = godHeight * 0.36;
  const god = !crowded
    ? { x: reach + 0.35 - halfX, y: -0.1 }
    : wide
      ? { x: beyond, y: -1 }
      : { x: -1, y: beyond };
  const bank =
    crowded && wide
      ? shifted(god, 0, godHeight / 2 + 1.4)
      : shifted(god, reach + (crowded ? 1.4 : 0.7 * trim), 0);

  const side = (seat: Seat): number => (seats === 2 ? 2 * seat : seat);
  const row = (at: number): [number, number] => {
    const depth = (at % 2 ? halfX : halfY) - 1.15;
    return [depth, Math.min(half - 3.55, pieces * 0.72 + 0.5)];
  };
  return {
    arm,
    trim,
    unit,
    middle: { x: width / 2 + (wide ? shift : 0), y: height / 2 + (wide ? 0 : shift) },
    mat: [-halfX, -halfY, 2 * halfX, 2 * halfY],
    strip: !crowded
      ? null
      : wide
        ? [-half - band, -half, band - 0.16, 2 * half]
        : [-half, -half - band, 2 * half, band - 0.16],
    god,
    godHeight,
    side,
    row,
    place(seat, place) {
      const cell = board.routes[seat]?.[place - 1];
      return cell
        ? turned(cell[0] - arm - 0.5, arm + 0.5 - cell[1], -0.5)
        : turned(0, arm + 1.35, side(seat) - 0.5);
    },
    // Hand and home share one row, filling it from opposite ends with a gap between.
    pile(seat, pile, index) {
      const [depth, reach] = row(side(seat));
      const gap = (2 * reach - 1.3) / Math.max(1, pieces - 0.7);
      const along = reach - 0.65 - index * gap;
      // In a close column they stand in two files, so that every head shows.
      const file = side(seat) % 2 && gap < 1.25 ? 0.3 - (index % 2) * 0.6 : 0;
      return shifted(turned(pile === "hand" ? -along : along, depth + file, side(seat)), 0, 0.25);
    },
    purse: (seat) =>
      seat === null
        ? bank
        : shifted(turned(0, row(side(seat))[0] * 0.6 + 0.25, side(seat)), 0, -0.05),
  };
}
