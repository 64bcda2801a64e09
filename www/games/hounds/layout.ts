// Fits the board, and the pegs beside it, into the room there is.
import type { Point, Size } from "../../board/art";
import { clamp } from "../../board/motion";
import type { Pile, Seat, Setup } from "../../core/types";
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
  /** The piles that have a rack. */
  racks: Pile[];
  pile(seat: Seat, pile: Pile, index: number): Point;
  /** How far a peg standing here tips to the right, in radians. */
  lean(at: Point): number;
}

const COLUMN_ROOM = 5.4;
const ROW_ROOM = 13;
const LEAN = 0.3;

export function layoutOf(setup: Setup, { width, height }: Size): Layout {
  const narrowest = 2 * (HALF_WIDTH + COLUMN_ROOM);
  const small = Math.min(height / 44, width / narrowest) < 11;
  const bulk = small ? 1.12 : 1;
  const ceiling = -7.1 * bulk;
  const hasLegs = !small || height / width > 1.42;
  const [depth, legs, floor] = hasLegs ? [2.5, 3, 1.5] : [1.3, 0, 1];
  const tall = BOTTOM + depth + legs + floor - ceiling;
  const scale = Math.min(height / tall, width / narrowest);
  const half = width / scale / 2;
  const stretch = clamp((half - COLUMN_ROOM - 1) / HALF_WIDTH, 1, small ? 1.3 : 1.06);
  const edge = HALF_WIDTH * stretch;
  const room = half - edge;

  const { hand = 0, board = [] } = setup.start.seats[0] ?? {};
  const pegs = hand + board.length;
  const race = setup.options.some(({ key, value }) => key === "goal" && value === "race");
  const inRows = room >= ROW_ROOM;
  const middle = edge + (inRows ? Math.min(room / 2 - 0.4, 8.8) : Math.min(room / 2, 3.6));
  const pile = (seat: Seat, which: Pile, index: number): Point => {
    const side = sideOf(seat);
    const fromMiddle = (pegs - 1) / 2 - index;
    if (which === "lost") return { x: side * (middle + 2), y: 32 - 2.8 * index };
    const upper = which === "home" || !race;
    return inRows
      ? { x: side * (middle + fromMiddle * Math.min(3.2, room / 5.8)), y: upper ? 15 : 28 }
      : { x: side * (middle + 0.3), y: (upper ? 7 : 27.4) + fromMiddle * 3.7 };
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
    racks: race ? ["home", "hand"] : ["hand"],
    pile,
    // Pegs tip towards the palm, and outwards on the arch, to keep their heads off the holes.
    lean: ({ x, y }) =>
      LEAN * clamp(x / 3, -1, 1) * clamp(edge - Math.abs(x)) * clamp(6 - y, -1, 1),
  };
}
