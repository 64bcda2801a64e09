// Light falls from the upper left. These give flat shapes the look of carving.
import type { Pen } from "../../board/art";
import {
  blend,
  disc,
  fill,
  type Paint,
  pathOf,
  pixelScale,
  type Shape,
  saved,
  shadow,
  stroke,
} from "../../board/pen";
import { offset, polyline, times } from "./curve";
import type { Finish } from "./palette";

/** Colours spread from one point to another. */
export const ramp = (
  pen: Pen,
  colours: readonly string[],
  ...line: [number, number, number, number]
): CanvasGradient => blend(pen.createLinearGradient(...line), colours);

export function faded(pen: Pen, alpha: number, draw: () => void): void {
  saved(pen, () => {
    pen.globalAlpha *= alpha;
    draw();
  });
}

/** A soft oval of light or shade. The colour is six hex digits. */
export function dab(
  pen: Pen,
  colour: string,
  alpha: number,
  [x, y, radiusX, radiusY = radiusX, angle = 0]: readonly [number, number, number, ...number[]],
): void {
  faded(pen, alpha, () => {
    pen.translate(x, y);
    pen.rotate(angle);
    pen.scale(radiusX, radiusY);
    const fading = ["ff", "d0", "70", "20", "00"].map((opacity) => colour + opacity);
    fill(pen, disc(0, 0, 1), blend(pen.createRadialGradient(0, 0, 0, 0, 0, 1), fading));
  });
}

/** Colour that creeps in from a shape's edge, from the side that (x, y) points away from. */
export function bevel(pen: Pen, shape: Shape, colour: string, ...soft: [number, number, number]) {
  saved(pen, () => {
    const around = new Path2D(pathOf(shape));
    pen.clip(around);
    around.rect(-200, -300, 400, 500);
    shadow(pen, colour, ...soft);
    pen.fillStyle = colour;
    pen.fill(around, "evenodd");
  });
}

/** A width, thinned to just under a pixel if it is near that: such lines are far quicker to draw. */
export function fine(pen: Pen, width: number): number {
  const hair = 0.99 / pixelScale(pen);
  return width < 1.6 * hair ? Math.min(width, hair) : width;
}

/** A cut line, filled with pigment. */
export function engrave(pen: Pen, shape: Shape, finish: Finish, width: number): void {
  pen.translate(0.04, 0.06);
  stroke(pen, shape, finish.glint, width);
  pen.translate(-0.04, -0.06);
  stroke(pen, shape, finish.ink, width);
}

/** In device pixels. */
const FINEST_SHADE = 4;

/** Pigment or another material, sunk into the face, so that the cut's upper wall shades it. */
export function inlay(pen: Pen, shape: Shape, finish: Finish, paint: Paint, wall = 0.09): void {
  engrave(pen, shape, finish, wall);
  fill(pen, shape, paint);
  // On a small board the shade would be a hair, and its clip is slow.
  if (wall * pixelScale(pen) < FINEST_SHADE) return;
  saved(pen, () => {
    pen.clip(pathOf(shape));
    pen.translate(wall / 2, wall * 0.7);
    stroke(pen, shape, `${finish.ink}70`, 1.6 * wall);
  });
}

/** A sun's pointed rays, about the origin. */
export const rays = (count: number, inner: number, outer: number): Path2D =>
  polyline(
    times(2 * count + 1, (step) =>
      offset({ x: 0, y: 0, angle: 0 }, (Math.PI * step) / count, step % 2 ? inner : outer),
    ),
  );
