import type { Point } from "../../board/art";
import { between, clamp, distance } from "../../board/motion";

export interface Heading extends Point {
  /** The direction of travel, in radians. */
  angle: number;
}

/** A point for each share of a line's length, from 0 to 1. */
export type Curve = (share: number) => Heading;

const SAMPLES = 24;

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

function bezier(points: Point[], share: number): Point {
  const inner = points.slice(1).map((to, index) => between(points[index] as Point, to, share));
  return inner.length > 1 ? bezier(inner, share) : (inner[0] as Point);
}

/** Cubic Béziers end to end, walked at an even speed: x and y of a start, then of three points each. */
export function curve(numbers: readonly number[], stretch = 1): Curve {
  const points = times(numbers.length / 2, (index) => {
    const [x = 0, y = 0] = numbers.slice(2 * index);
    return { x: x * stretch, y };
  });
  const line = points.slice(0, 1);
  const lengths = [0];
  let length = 0;
  for (let first = 0; first + 3 < points.length; first += 3) {
    for (let step = 1; step <= SAMPLES; step++) {
      const next = bezier(points.slice(first, first + 4), step / SAMPLES);
      length += distance(line.at(-1) as Point, next);
      line.push(next);
      lengths.push(length);
    }
  }
  return (share) => {
    const goal = clamp(share) * length;
    const index = lengths.findIndex((walked, at) => at > 0 && walked >= goal) - 1;
    const [from, to] = line.slice(index, index + 2) as [Point, Point];
    const within = (goal - (lengths[index] ?? 0)) / distance(from, to);
    return { ...between(from, to, within), angle: Math.atan2(to.y - from.y, to.x - from.x) };
  };
}

/** A smooth curve through points: a Catmull-Rom spline. */
export function curveThrough(points: readonly Point[]): Curve {
  const handle = (index: number, direction: number): number[] => {
    const at = points[index] as Point;
    const [before, after] = [points[index - 1], points[index + 1]];
    const reach = direction / (before && after ? 6 : 3);
    const [from, to] = [before ?? at, after ?? at];
    return [at.x + (to.x - from.x) * reach, at.y + (to.y - from.y) * reach];
  };
  return curve(
    points.flatMap(({ x, y }, index) =>
      index ? [...handle(index - 1, 1), ...handle(index, -1), x, y] : [x, y],
    ),
  );
}

/** The point `reach` away from a heading, turned clockwise from it by `turn` radians. */
export const offset = ({ x, y, angle }: Heading, turn: number, reach: number): Point => ({
  x: x + reach * Math.cos(angle + turn),
  y: y + reach * Math.sin(angle + turn),
});

export function polyline(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  return path;
}

/** A closed band along a curve, reaching `half(share)` to either side. */
export function ribbon(along: Curve, half: (share: number) => number, steps = 40): Path2D {
  const edge = (turn: number): Point[] =>
    times(steps + 1, (step) => offset(along(step / steps), turn, half(step / steps)));
  const path = polyline([...edge(Math.PI / 2), ...edge(-Math.PI / 2).reverse()]);
  path.closePath();
  return path;
}
