// Light falls from the upper left. These give flat shapes the look of carving.
import type { Pen } from "../../board/art";
import { blend, disc, fill, pathOf, type Shape, saved, shadow, stroke } from "../../board/pen";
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

/** A cut line, filled with pigment. */
export function engrave(pen: Pen, shape: Shape, finish: Finish, width: number): void {
  pen.translate(0.04, 0.06);
  stroke(pen, shape, finish.glint, width);
  pen.translate(-0.04, -0.06);
  stroke(pen, shape, finish.ink, width);
}

/** Another material, let into the face. */
export function inlay(pen: Pen, shape: Shape, finish: Finish, paint: string | CanvasGradient) {
  engrave(pen, shape, finish, 0.14);
  fill(pen, shape, paint);
}
