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
  /** The routes begin and end between the arms, by the centre, rather than at a tip. */
  isLap: boolean;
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
  /** Where a side's cloak lies, if that side is turned to the bottom. */
  cloak(side: number): Box;
  /** The ground under the player who sits at a side, their height, and 1 if they face right. */
  player(side: number): { at: Point; height: number; facing: number };
  place(seat: Seat, place: number): Point;
  pile(seat: Seat, pile: Pile, index: number): Point;
  purse(seat: Seat | null): Point;
}

/** A phone needs every pixel for its cells; a larger screen can afford more room around them. */
const SPACING = {
  tight: { pastTips: 1.58, margin: 0.12, rowInset: 1.05, leastBand: 0.34 },
  roomy: { pastTips: 1.85, margin: 0.28, rowInset: 1.25, leastBand: 0.46 },
};
const ROOMY_PIXELS = 480;
/** As shares of half the mat: the most that it grows at one end for the god, and at each to fit. */
const MOST_BAND = 0.6;
const MOST_STRETCH = 0.16;
/** The shadow falls downward, so the mat is raised by this share of its margin. */
const SHADOW_DROP = 0.6;
/** The cross stands on the diagonal: this many quarters from upright. */
const DIAGONAL = -0.5;

/** Along each edge a player sits, with a cloak spread beside them for their pebbles. */
const ROW = {
  /** It keeps clear of the arms on either side, and of their tips. */
  armClearance: 2.25,
  tipClearance: 1.75,
  /** The cloak's length: this much for each pebble, and a little over. */
  perPiece: 1.05,
  padding: 0.35,
  /** From each end of it to the middle of the first pebble. */
  inset: 0.58,
  /** The room between hand and home, beyond that between neighbours, as a share of it. */
  divide: 0.25,
  /** Closer than this they lie in two files, so that every one shows. */
  closeGap: 0.8,
  fileOffset: 0.22,
};

/** A player's height on the largest board, and the share of it that they take of a row or column. */
const PLAYER = { height: 2.15, inRow: 0.9, inColumn: 1.1, overhang: 0.62 };

const CLOAK_WIDTH = 1.3;

/** A heap lies `outward` of half way to its row, and is lowered to look centred. */
const HEAP = { outward: 0.7, dropAtSide: 0.3, dropAtEnd: 0.45, pastExit: 0.35 };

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

export function layOut({ board, seats, start, options }: Setup, size: Size): Layout {
  const inCells = (share: number): number => (share - 0.5) / board.spacing;
  const cells = board.points[0]?.slice(1, -1) ?? [];
  const arm = Math.floor(Math.max(...cells.map(([, y]) => inCells(y))));
  const isLap = options.some(({ value }) => value === "lap");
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
  function row(wedge: number) {
    const depth = (isColumn(wedge) ? halfX : halfY) - rowInset;
    const room = 2 * Math.min(depth - ROW.armClearance, arm * Math.SQRT1_2 - ROW.tipClearance);
    const height = Math.min(PLAYER.height * Math.sqrt(trim), room * 0.33);
    const taken = height * (isColumn(wedge) ? PLAYER.inColumn : PLAYER.inRow);
    const length = Math.min(room - taken, pieces * ROW.perPiece + ROW.padding);
    const gap = pieces > 1 ? (length - 2 * ROW.inset) / (pieces - 1 + ROW.divide) : 1;
    // The player on the right sits above their cloak, as the one on the left does.
    const after = wedge === 1 ? -1 : 1;
    const start = (after * taken - length) / 2;
    return { depth, height, length, gap, start, seatAt: (-after * (length + 0.1)) / 2 };
  }
  return {
    waiting: (seat) => clamp(row(side(seat)).gap + 0.2, 0.7, 0.94),
    ...shrine,
    arm,
    isLap,
    trim,
    margin,
    unit,
    middle: {
      x: (size.width + bandX * unit) / 2,
      y: (size.height + (bandY - margin * SHADOW_DROP) * unit) / 2,
    },
    mat: [-halfX - bandX, -halfY - bandY, 2 * halfX + bandX, 2 * halfY + bandY],
    side,
    cloak(wedge) {
      const { depth, start, length } = row(wedge);
      return [start, depth - CLOAK_WIDTH / 2, length, CLOAK_WIDTH];
    },
    player(wedge) {
      const { depth, seatAt, height } = row(wedge);
      const facing = wedge === 0 || wedge === 3 ? 1 : -1;
      const at = turned(
        seatAt,
        depth + PLAYER.overhang - height * (isColumn(wedge) ? 0.4 : 0.5),
        wedge,
      );
      return { at: shifted(at, 0, height / 2), height, facing };
    },
    place(seat, place) {
      const [x, y] = board.points[seat]?.[place] ?? [0.5, 0.5];
      return turned(inCells(x), inCells(y), DIAGONAL);
    },
    // Hand and home share one row, filling it from opposite ends with a gap between.
    pile(seat, pile, index) {
      const wedge = side(seat);
      const { depth, start, length, gap } = row(wedge);
      const along = ROW.inset + index * gap;
      const stagger = gap < ROW.closeGap ? ROW.fileOffset : 0;
      const file = (pile === "hand" ? index : pieces - 1 - index) % 2 ? -stagger : stagger;
      return turned(start + (pile === "hand" ? along : length - along), depth + file, wedge);
    },
    purse(seat) {
      if (seat === null) return bank;
      const wedge = side(seat);
      const { depth } = row(wedge);
      const drop = isColumn(wedge) ? HEAP.dropAtSide : HEAP.dropAtEnd;
      // A lap's exit lies beside it. At the bottom, the drop already clears that.
      const outward = HEAP.outward + (isLap && wedge ? HEAP.pastExit : 0);
      return shifted(turned(0, depth / 2 + outward, wedge), 0, drop * trim);
    },
  };
}
