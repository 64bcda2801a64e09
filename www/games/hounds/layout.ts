// Fits the board, and the pegs beside it, into the room there is.
import type { Point, Size } from "../../board/art";
import { clamp } from "../../board/motion";
import type { Pile, Seat, Setup } from "../../core/types";
import type { Stance } from "./pegs";
import { BOTTOM, HALF_WIDTH, type Plan, planOf, sideOf } from "./plan";

export interface Layout extends Plan {
  /** Pixels to a unit of the plan, and the pixel where its origin falls. */
  scale: number;
  origin: Point;
  /** The highest y in view. */
  ceiling: number;
  /** The height of the box's front, and of the legs under it. */
  depth: number;
  legs: number;
  /** Pegs are drawn this much larger on a small screen, so that their heads can be told apart. */
  bulk: number;
  pegs: number;
  nefers: number[];
  pile(seat: Seat, pile: Pile, index: number): Point;
  stance(at: Point): Stance;
}

const COLUMN_ROOM = 5.9;
/** The length of a case that one peg takes. */
export const NICHE = 6.1;

/**
 * Pegs tip and look away from their own track, so that no head hides a hole or a sign: towards
 * the trunk beside it, and out over the rim along the edge. On the arch they look to the shen.
 */
function stanceAt(at: Point, stretch: number): Stance {
  const [side, across] = [Math.sign(at.x) || 1, Math.abs(at.x) / stretch];
  const outer = at.y < 9 ? clamp(across / 6) : clamp((across - 5.8) / 2, -1, 1);
  const slope = outer < 0 ? 0.36 : Math.min(0.25 + 0.03 * at.y, 0.5, 0.76 - 0.016 * at.y);
  const onBoard = clamp(HALF_WIDTH + 0.5 - across);
  const looksOut = onBoard > 0 && outer > 0 && at.y > 3;
  return { at, lean: side * outer * slope * onBoard, facing: looksOut ? side : -side };
}

export function layoutOf(setup: Setup, { width, height }: Size): Layout {
  const narrowest = 2 * (HALF_WIDTH + COLUMN_ROOM);
  const small = Math.min(height / 44, width / narrowest) < 11;
  const bulk = small ? 1.1 : 1;
  const ceiling = -6.6 * bulk;
  const hasLegs = !small || height / width > 1.42;
  const [depth, legs, floor] = hasLegs ? [2.5, 4.4, 0.9] : [1.3, 0, 0.7];
  const tall = BOTTOM + depth + legs + floor - ceiling;
  const scale = Math.min(height / tall, width / narrowest);
  const half = width / scale / 2;
  const stretch = clamp((half - COLUMN_ROOM - 0.5) / HALF_WIDTH, 1, small ? 1.2 : 1.08);
  const edge = HALF_WIDTH * stretch;
  const room = half - edge;

  const { hand = 0, board = [] } = setup.start.seats[0] ?? {};
  const pegs = hand + board.length;
  const first = { x: edge + Math.min(room - 2.4 * bulk, 6.5), y: BOTTOM + depth + legs - 1.9 };
  // Pegs in hand fill a case from one end, and those home or lost from the other.
  const pile = (seat: Seat, which: Pile, index: number): Point => {
    const niche = which === "hand" ? index : pegs - 1 - index;
    return { x: sideOf(seat) * (first.x + 0.6 * bulk), y: first.y - niche * NICHE * bulk };
  };
  return {
    ...planOf(stretch),
    scale,
    origin: { x: width / 2, y: (height - tall * scale) / 2 - ceiling * scale },
    ceiling,
    depth,
    legs,
    bulk,
    pegs,
    nefers: setup.board.marks.filter(({ kind }) => kind === "nefer").map(({ place }) => place),
    pile,
    stance: (at) => stanceAt(at, stretch),
  };
}
