// Where everything lies, in cells from the middle of the cross, with y downward.
import type { Point, Size } from "../../board/art";
import { clamp } from "../../board/motion";
import type { Box } from "../../board/pen";
import type { Pile, Seat, Setup } from "../../core/types";
import { type Shrine, shrineAtSide, shrineAtTop, shrineInWedge } from "./shrine";

/** A turn of `quarters` anticlockwise about the middle. */
export function turned(x: number, y: number, quarters: number): Point {
  const [sin, cos] = [Math.sin((quarters * Math.PI) / 2), Math.cos((quarters * Math.PI) / 2)];
  return { x: x * cos + y * sin, y: y * cos - x * sin };
}

export const shifted = (at: Point, x: number, y: number): Point => ({ x: at.x + x, y: at.y + y });

export interface Layout extends Omit<Shrine, "bank"> {
  /** The length of an arm. */
  arm: number;
  /** How large heaps are drawn. */
  trim: number;
  /** How large a seat's pieces are drawn on their cloak, where each must show whole. */
  waiting(seat: Seat): number;
  /** Pixels to a cell, and the pixel in the middle of the cross. */
  unit: number;
  middle: Point;
  mat: Box;
  /** The room around the mat, for its shadow. */
  margin: number;
  /** The wedge a seat owns: 0 at the bottom, then anticlockwise. */
  side(seat: Seat): number;
  /** How far from the middle a side's row of pieces stands, and half its length. */
  row(side: number): [depth: number, reach: number];
  place(seat: Seat, place: number): Point;
  pile(seat: Seat, pile: Pile, index: number): Point;
  purse(seat: Seat | null): Point;
}

/** A phone needs every pixel for its cells; a larger screen can afford more room around them. */
const SPACING = {
  tight: { pastTips: 1.58, margin: 0.12, rowInset: 1.15, leastBand: 0.34 },
  roomy: { pastTips: 1.85, margin: 0.28, rowInset: 1.35, leastBand: 0.46 },
};
const ROOMY_PIXELS = 480;
/** As shares of half the mat: the most that it grows at one end for the god, and at each to fit. */
const MOST_BAND = 0.6;
const MOST_STRETCH = 0.16;
/** The shadow falls downward, so the mat is raised by this share of its margin. */
const SHADOW_DROP = 0.6;
/** The cross stands on the diagonal: this many quarters from upright. */
const DIAGONAL = -0.5;

const ROW = {
  /** It keeps clear of the arms on either side, and of their tips. */
  armClearance: 2.2,
  tipClearance: 1.7,
  /** Half its length: this much for each piece, and a little over. */
  perPiece: 0.66,
  padding: 0.4,
  /** From each end to the middle of the first piece. */
  inset: 0.52,
  /** The room between hand and home, beyond that between neighbours, as a share of it. */
  divide: 0.3,
  /** In a column closer than this they stand in two files, so that every head shows. */
  closeGap: 1.15,
  fileOffset: 0.3,
  footDrop: 0.16,
  /** The room that a piece of full size takes in a row, and in two files; and its largest size. */
  inRow: 1.08,
  inFiles: 0.95,
  largest: 0.86,
};

/** A heap lies `outward` of half way to its row, and is lowered to look centred. */
const HEAP = { outward: 0.75, dropAtSide: 0.3, dropAtEnd: 0.45 };

/** The size of a cell, and of the mat: half of it each way, and the god's band beyond that. */
function fitMat(arm: number, needsBand: boolean, { width, height }: Size) {
  const spacing = Math.min(width, height) > ROOMY_PIXELS ? SPACING.roomy : SPACING.tight;
  const half = arm * Math.SQRT1_2 + spacing.pastTips;
  const span = 2 * (half + spacing.margin);
  const wide = width >= height;
  const [long, short] = wide ? [width, height] : [height, width];
  const unit = Math.min(long / (span + (needsBand ? half * spacing.leastBand : 0)), short / span);
  const band = needsBand ? Math.min(long / unit - span, half * MOST_BAND) : 0;
  const [bandX, bandY] = wide ? [band, 0] : [0, band];
  const stretched = (spare: number): number => half + clamp(spare / 2, 0, half * MOST_STRETCH);
  const halfX = stretched(width / unit - span - bandX);
  const halfY = stretched(height / unit - span - bandY);
  return { ...spacing, unit, wide, bandX, bandY, halfX, halfY };
}

export function layOut({ board, seats, start }: Setup, size: Size): Layout {
  const inCells = (share: number): number => (share - 0.5) / board.spacing;
  const cells = board.points[0]?.slice(1, -1) ?? [];
  const arm = Math.floor(Math.max(...cells.map(([, y]) => inCells(y))));
  const pieces = start.seats[0]?.hand ?? 0;
  // With four players no wedge is free, and the mat is longer at one end, where the god sits.
  const crowded = seats > 3;
  const { unit, wide, margin, rowInset, bandX, bandY, halfX, halfY } = fitMat(arm, crowded, size);
  // On a smaller board the cells are larger, and what lies between the arms is not.
  const trim = (arm - 1) / 7;

  function placeShrine(): Shrine {
    if (!crowded) return shrineInWedge(halfX, trim, seats === 2);
    return wide ? shrineAtSide(halfX, bandX, trim) : shrineAtTop(halfY, bandY);
  }
  const { bank, ...shrine } = placeShrine();

  const side = (seat: Seat): number => (seats === 2 ? 2 * seat : seat);
  const isColumn = (wedge: number): boolean => wedge % 2 === 1;
  const row = (wedge: number): [number, number] => {
    const depth = (isColumn(wedge) ? halfX : halfY) - rowInset;
    const room = Math.min(depth - ROW.armClearance, arm * Math.SQRT1_2 - ROW.tipClearance);
    return [depth, Math.min(room, pieces * ROW.perPiece + ROW.padding)];
  };
  const gapIn = (wedge: number): number =>
    (2 * (row(wedge)[1] - ROW.inset)) / Math.max(1, pieces - 1 + ROW.divide);
  return {
    waiting: (seat) =>
      Math.min(ROW.largest, gapIn(side(seat)) / (isColumn(side(seat)) ? ROW.inFiles : ROW.inRow)),
    ...shrine,
    arm,
    trim,
    margin,
    unit,
    middle: {
      x: (size.width + bandX * unit) / 2,
      y: (size.height + (bandY - margin * SHADOW_DROP) * unit) / 2,
    },
    mat: [-halfX - bandX, -halfY - bandY, 2 * halfX + bandX, 2 * halfY + bandY],
    side,
    row,
    place(seat, place) {
      const [x, y] = board.points[seat]?.[place] ?? [0.5, 0.5];
      return turned(inCells(x), inCells(y), DIAGONAL);
    },
    // Hand and home share one row, filling it from opposite ends with a gap between.
    pile(seat, pile, index) {
      const wedge = side(seat);
      const [depth, reach] = row(wedge);
      const gap = gapIn(wedge);
      const along = reach - ROW.inset - index * gap;
      const stagger = isColumn(wedge) && gap < ROW.closeGap ? ROW.fileOffset : 0;
      const file = index % 2 ? -stagger : stagger;
      const spot = turned(pile === "hand" ? -along : along, depth + file, wedge);
      return shifted(spot, 0, ROW.footDrop);
    },
    purse(seat) {
      if (seat === null) return bank;
      const wedge = side(seat);
      const [depth] = row(wedge);
      const drop = isColumn(wedge) ? HEAP.dropAtSide : HEAP.dropAtEnd;
      return shifted(turned(0, depth / 2 + HEAP.outward, wedge), 0, drop * trim);
    },
  };
}
