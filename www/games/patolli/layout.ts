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
  /** The room around the mat, for its shadow. */
  margin: number;
  god: Point;
  godHeight: number;
  incense: Point | null;
  /** Where his name is written, if there is room, and how large. */
  name: [at: Point, size: number] | null;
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
  // A phone needs every pixel for its cells; a larger screen can afford a margin.
  const roomy = Math.min(width, height) > 480;
  const half = arm * Math.SQRT1_2 + (roomy ? 1.85 : 1.58);
  const margin = roomy ? 0.28 : 0.12;
  const span = 2 * (half + margin);
  const wide = width >= height;
  // With four players no wedge is free, and the mat is longer at one end, where the god sits.
  const crowded = seats > 3;
  const least = crowded ? half * (roomy ? 0.46 : 0.34) : 0;
  const unit = Math.min(width / (span + (wide ? least : 0)), height / (span + (wide ? 0 : least)));
  const [spareX, spareY] = [width / unit - span, height / unit - span];
  const band = crowded ? Math.min(wide ? spareX : spareY, half * 0.6) : 0;
  const [bandX, bandY] = wide ? [band, 0] : [0, band];
  const [halfX, halfY] = [spareX - bandX, spareY - bandY].map(
    (spare) => half + clamp(spare / 2, 0, half * 0.16),
  ) as [number, number];
  // On a smaller board the cells are larger, and what lies between the arms is not.
  const trim = (arm - 1) / 7;
  const godHeight = crowded
    ? (band - 0.25) * (wide ? 1.36 : 1)
    : Math.min((halfX - 1.85) / 1.24, (halfX - 2.45 - 1.8 * trim) / 0.72);
  const reach = godHeight * 0.36;
  const god =
    crowded && !wide
      ? { x: -1.1, y: 0.38 - halfY - band + godHeight / 2 }
      : { x: reach + 0.5 - halfX - band, y: crowded ? -0.4 : -0.1 };
  const bank =
    crowded && wide
      ? shifted(god, 0, godHeight / 2 + 1.9 * trim)
      : shifted(god, reach + (crowded ? 1.4 : 0.95 * trim), crowded ? godHeight / 2 - 0.7 : 0.15);

  const side = (seat: Seat): number => (seats === 2 ? 2 * seat : seat);
  const row = (at: number): [number, number] => {
    const depth = (at % 2 ? halfX : halfY) - (roomy ? 1.35 : 1.15);
    return [depth, Math.min(depth - 2.75, arm * Math.SQRT1_2 - 1.9, pieces * 0.66 + 0.4)];
  };
  return {
    arm,
    trim,
    margin,
    unit,
    middle: { x: (width + bandX * unit) / 2, y: (height + (bandY - margin * 0.6) * unit) / 2 },
    mat: [-halfX - bandX, -halfY - bandY, 2 * halfX + bandX, 2 * halfY + bandY],
    name: crowded
      ? [
          wide ? shifted(god, 0, -godHeight / 2 - 1.5) : shifted(god, -reach - 1.3, 0.2),
          band * 0.55,
        ]
      : seats > 2
        ? null
        : [{ x: halfX * 0.68, y: -0.2 }, halfX * 0.36],
    god,
    godHeight,
    incense: crowded && !wide ? { x: bank.x + 2.1, y: bank.y + 0.7 } : null,
    side,
    row,
    place(seat, place) {
      const cell = board.routes[seat]?.[place - 1];
      return cell
        ? turned(cell[0] - arm - 0.5, arm + 0.5 - cell[1], -0.5)
        : turned(0, arm + 1.38, side(seat) - 0.5);
    },
    // Hand and home share one row, filling it from opposite ends with a gap between.
    pile(seat, pile, index) {
      const [depth, reach] = row(side(seat));
      const gap = (2 * reach - 1.3) / Math.max(1, pieces - 0.7);
      const along = reach - 0.65 - index * gap;
      // In a close column they stand in two files, so that every head shows.
      const file = side(seat) % 2 && gap < 1.15 ? 0.26 - (index % 2) * 0.52 : 0;
      return shifted(turned(pile === "hand" ? -along : along, depth + file, side(seat)), 0, 0.14);
    },
    purse: (seat) =>
      seat === null
        ? bank
        : shifted(
            turned(0, row(side(seat))[0] * 0.5 + 0.75, side(seat)),
            0,
            (side(seat) % 2 ? 0.3 : 0.45) * trim,
          ),
  };
}
