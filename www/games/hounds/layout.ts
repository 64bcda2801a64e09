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
  inHeats: boolean;
  nefers: number[];
  pile(seat: Seat, pile: Pile, index: number): Point;
  stance(at: Point): Stance;
}

/** Under this many pixels to a unit, with a table of the usual height, the screen is small. */
const SMALL_SCALE = 11;
const USUAL_HEIGHT = 44;
const ON_SMALL = { bulk: 1.1, mostStretch: 1.2 };
const ON_LARGE = { bulk: 1, mostStretch: 1.08 };
/** Above the shen, for the heads of the pegs on the arch. */
const HEADROOM = 6;
/** A small screen shows the legs only if it is this much taller than wide. */
const TALL_RATIO = 1.42;
const ON_LEGS = { depth: 2.5, legs: 4.4, floor: 0.9 };
const FLAT = { depth: 1.3, legs: 0, floor: 0.7 };

const CASE = {
  /** The width kept for it beside the board, and what more it gets before the board widens. */
  room: 5.9,
  slack: 0.5,
  /** Its middle, from the screen's edge and at most from the board's; its end, above the floor. */
  inset: 2.4,
  farthest: 6.5,
  rise: 1.9,
  /** A peg's head looks inward, so its foot lies this far out from the case's middle. */
  footOffset: 0.6,
};
/** The length of a case that one peg takes. */
export const NICHE = 5.8;

/** Above this y is the arch, where pegs lean more the further out they are, up to `halfWidth`. */
const ARCH = { bottom: 9, halfWidth: 6, crown: 3 };
/** Below it, a peg turns from inward to outward as it crosses between the two tracks. */
const DIVIDE = { x: 6, halfWidth: 1.8 };
const INWARD_LEAN = 0.48;
/** The outward lean grows from the top to its most, and shrinks towards the bottom. */
const OUTWARD_LEAN = { atTop: 0.3, growth: 0.045, most: 0.7, fadeFrom: 0.95, fade: 0.018 };
/** This far past the rim, a peg is off the board and upright. */
const PAST_RIM = 0.5;

function outwardLean(y: number): number {
  const { atTop, growth, most, fadeFrom, fade } = OUTWARD_LEAN;
  return Math.min(atTop + growth * y, most, fadeFrom - fade * y);
}

/**
 * Pegs tip and look away from their own track, so that no head hides a hole or a sign: towards
 * the trunk beside it, and out over the rim along the edge. On the arch they look to the shen.
 */
function stanceAt(at: Point, stretch: number): Stance {
  const [side, across] = [Math.sign(at.x) || 1, Math.abs(at.x) / stretch];
  const outer =
    at.y < ARCH.bottom
      ? clamp(across / ARCH.halfWidth)
      : clamp((across - DIVIDE.x) / DIVIDE.halfWidth, -1, 1);
  const slope = outer < 0 ? INWARD_LEAN : outwardLean(at.y);
  const onBoard = clamp(HALF_WIDTH + PAST_RIM - across);
  const looksOut = onBoard > 0 && outer > 0 && at.y > ARCH.crown;
  return { at, lean: side * outer * slope * onBoard, facing: looksOut ? side : -side };
}

export function layoutOf(setup: Setup, { width, height }: Size): Layout {
  const narrowest = 2 * (HALF_WIDTH + CASE.room);
  const small = Math.min(height / USUAL_HEIGHT, width / narrowest) < SMALL_SCALE;
  const { bulk, mostStretch } = small ? ON_SMALL : ON_LARGE;
  const ceiling = -HEADROOM * bulk;
  const hasLegs = !small || height / width > TALL_RATIO;
  const { depth, legs, floor } = hasLegs ? ON_LEGS : FLAT;
  const tall = BOTTOM + depth + legs + floor - ceiling;
  const scale = Math.min(height / tall, width / narrowest);
  const half = width / scale / 2;
  const stretch = clamp((half - CASE.room - CASE.slack) / HALF_WIDTH, 1, mostStretch);
  const edge = HALF_WIDTH * stretch;
  const room = half - edge;

  const { hand = 0, board = [] } = setup.start.seats[0] ?? {};
  const pegs = hand + board.length;
  const first = {
    x: edge + Math.min(room - CASE.inset * bulk, CASE.farthest),
    y: BOTTOM + depth + legs - CASE.rise,
  };
  const inHeats = setup.options.some(({ value }) => value === "heats");
  // A case holds two piles, one from each end. Only in heats are pegs both home and lost.
  const pile = (seat: Seat, which: Pile, index: number): Point => {
    const niche = which === "hand" || (inHeats && which === "lost") ? index : pegs - 1 - index;
    return {
      x: sideOf(seat) * (first.x + CASE.footOffset * bulk),
      y: first.y - niche * NICHE * bulk,
    };
  };
  return {
    ...planOf(setup.board, stretch),
    scale,
    origin: { x: width / 2, y: (height - tall * scale) / 2 - ceiling * scale },
    ceiling,
    depth,
    legs,
    bulk,
    pegs,
    inHeats,
    nefers: setup.board.marks.filter(({ kind }) => kind === "nefer").map(({ place }) => place),
    pile,
    stance: (at) => stanceAt(at, stretch),
  };
}
