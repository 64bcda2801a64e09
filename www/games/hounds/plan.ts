// The board's ground plan, in units of about half the gap between holes. The palm stands on
// x = 0, y runs down from the shen, and the jackals' side is drawn; the hounds' is its mirror.
import type { Point } from "../../board/art";
import type { Board, Seat } from "../../core/types";
import { type Curve, curve, curveThrough, offset } from "./curve";

export const TOP = -2.5;
export const BOTTOM = 35;
export const HALF_WIDTH = 12.3;
export const HOLE_GAP = 2.1;
export const SHEN: Point = { x: 0, y: 0.65 };

/** The side of the core's square of points, in the plan's units. */
const SQUARE = 40;
const BESIDE_TRUNK = 10;
/** How far the holes beside the trunk move out when the board is drawn twice as wide. */
const TRUNK_PULL = 1.75;
const RIM_GAP = 1.85;
const SHOULDER = 25;
const LABEL_GAP = 1.5;

/** -1 for the hounds, on the left, and 1 for the jackals. */
export const sideOf = (seat: Seat): number => (seat ? 1 : -1);

export interface Plan {
  /** How much wider than the real board it is drawn. */
  stretch: number;
  outline: Path2D;
  hole(seat: Seat, place: number): Point;
  /** Beside a hole, on the side that its peg leans away from. */
  label(seat: Seat, place: number): Point;
  /** The snake between two holes, running from the first to the second. */
  snake(seat: Seat, from: number, to: number): Curve;
}

function outlineOf(stretch: number): Path2D {
  const path = new Path2D();
  path.addPath(
    new Path2D(
      `M0 ${TOP}C5.4-2.5 10-.9 12 3.2Q12.5 4.3 12.1 5.6C10.7 10 10 14.5 10 19.5S10.9 29.5 12.25 34.1Q12.5 35 11.5 35
      H-11.5Q-12.5 35-12.25 34.1C-10.9 29.5-10 24.5-10 19.5S-10.7 10-12.1 5.6Q-12.5 4.3-12 3.2C-10-.9-5.4-2.5 0 ${TOP}Z`,
    ),
    { a: stretch },
  );
  return path;
}

/** The jackals' holes, as the core lays them out on the real board. */
function holesOf({ points }: Board): Point[] {
  const track = (points[1] ?? []).slice(1);
  const [shenX = 0, shenY = 0] = track.pop() ?? [];
  return track.map(([x, y]) => ({ x: (x - shenX) * SQUARE, y: (y - shenY) * SQUARE + SHEN.y }));
}

/** On a wider board the holes keep their distance from the rim, and the last stays by the shen. */
function widened(holes: Point[], stretch: number): Point[] {
  const last = holes.at(-1)?.x ?? 0;
  return holes.map(({ x, y }, index) => {
    const place = index + 1;
    let pull = x + RIM_GAP;
    if (place <= BESIDE_TRUNK) pull = TRUNK_PULL;
    if (place > SHOULDER) pull = 2 * (x - last);
    return { x: x + pull * (stretch - 1), y };
  });
}

export function planOf(board: Board, stretch: number): Plan {
  const wide = widened(holesOf(board), stretch);
  // Widening draws the holes on the arch apart, so those along the edge are spaced out again.
  const edge = curveThrough(wide.slice(BESIDE_TRUNK));
  const lastStep = wide.length - BESIDE_TRUNK - 1;
  const holes = wide.map((at, index) =>
    index < BESIDE_TRUNK ? at : edge((index - BESIDE_TRUNK) / lastStep),
  );
  const hole = (seat: Seat, place: number): Point => {
    const { x, y } = holes[place - 1] ?? SHEN;
    return { x: x * sideOf(seat), y };
  };
  const label = (seat: Seat, place: number): Point => {
    const at = hole(1, place);
    const step = (place - BESIDE_TRUNK - 1) / lastStep;
    let { x, y } = { x: 0, y: SHEN.y + 3.6 };
    if (step < 0) [x, y] = [at.x + LABEL_GAP, at.y];
    else if (step <= 1) ({ x, y } = offset(edge(step), -Math.PI / 2, LABEL_GAP));
    // Inside the shoulder there is no room for one, so it goes past the rim.
    if (place === SHOULDER) [x, y] = [at.x + 2.4, at.y - 1];
    return { x: x * sideOf(seat), y };
  };
  const snake = (seat: Seat, from: number, to: number): Curve => {
    const [a, b] = [hole(1, Math.min(from, to)), hole(1, Math.max(from, to))];
    const [x, y] = [(a.x + b.x) / 2, (a.y + b.y) / 2];
    const bends =
      a.x === b.x
        ? [x + 1.5, a.y - 0.6, x + 2.9, y - 1.7, x + 2.9, y, x + 2.9, y + 1.7, x + 1.5, b.y + 0.6]
        : [x + 0.9, a.y - 0.8, x + 1, y + 1.8, x, y, x - 1, y - 1.8, x - 0.9, b.y + 0.8];
    const along = curve([a.x, a.y, ...bends, b.x, b.y], sideOf(seat));
    return from < to ? along : (share) => reversed(along(1 - share));
  };
  return { stretch, outline: outlineOf(stretch), hole, label, snake };
}

const reversed = (at: ReturnType<Curve>): ReturnType<Curve> => ({
  ...at,
  angle: at.angle + Math.PI,
});
