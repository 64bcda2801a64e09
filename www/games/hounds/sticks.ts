// The four throwing sticks: split rods, flat and pale on one side, round and dark on the other.
import type { DiceFrame, Pen, Size } from "../../board/art";
import { disc, fill, pixelScale, placed, saved, stroke } from "../../board/pen";
import { tumble } from "../../board/tumble";
import { CARNELIAN, GOLD, IVORY } from "./palette";
import { dab, ramp } from "./relief";

/** Half a stick's length, where its radius is 1. */
export const REACH = 6;
/** Thrown, they are drawn this much thicker, for their sides to show. */
const STOUT = 1.2;

const rod = (left: number, right: number): Path2D => {
  const path = new Path2D();
  path.roundRect(left, -REACH, right - left, 2 * REACH, [{ x: (right - left) / 2, y: 0.6 }]);
  return path;
};

/** An upright stick, rolled about its length: flat side up at 0, round side up at π. */
export function drawStick(pen: Pen, roll: number): void {
  const [flat, tilt] = [Math.cos(roll), Math.sin(roll)];
  // The round back bulges to its full radius on the side that it has rolled towards.
  const reach = (side: number): number => side * (side * tilt > 0 ? 1 : Math.abs(flat));
  const body = rod(reach(-1), reach(1));
  fill(pen, body, ramp(pen, ["#2b1e16", "#7a6250", "#3e2c20", "#261a12", "#17100c"], -1, 0, 1, 0));
  saved(pen, () => {
    pen.clip(body);
    const bands = [-4.2, -3.7, -0.5, 0, 0.5, 3.7, 4.2].map((y) => `M-1 ${y}q1 -.4 2 0`).join("");
    stroke(pen, bands, ramp(pen, [GOLD[2], ...GOLD, "#43291a"], -1, 0, 1, 0), 0.12);
  });
  stroke(pen, body, flat > 0 ? "#2b1a10" : "#c9a870", Math.max(0.11, 1 / pixelScale(pen)));
  if (flat < 0.05) return;
  saved(pen, () => {
    pen.scale(flat, 1);
    const face = rod(-0.94, 0.94);
    fill(pen, face, ramp(pen, ["#fffdf4", "#fffaec", ...IVORY.ground], -1, -3, 1.6, 3));
    stroke(pen, "M-.4-5Q-.2 0-.5 5M.45-4.5Q.6 0 .3 5", `${IVORY.grain}30`, 0.07);
    stroke(pen, "M-.9-4.2H.9M-.9-3.7H.9M-.9 3.7H.9M-.9 4.2H.9", IVORY.ink, 0.1);
    stroke(pen, "M0-3.3l.5 1L0-1.3-.5-2.3ZM0 3.3l.5-1L0 1.3-.5 2.3Z", `${IVORY.ink}a0`, 0.08);
    // One dot for each point, to count by.
    fill(pen, disc(0, 0, 0.62, 0.62 * STOUT), CARNELIAN);
  });
}

export function drawSticks(pen: Pen, size: Size, frame: DiceFrame): void {
  const { faces } = frame;
  if (!Array.isArray(faces)) {
    // Before the first throw they lie in a bundle, which cannot be mistaken for a score.
    const radius = Math.min(size.height / 11, size.width / 18);
    for (let index = 0; index < 4; index++) {
      const at = { x: size.width / 2 + (index - 1.5) * radius * 0.6, y: size.height / 2 };
      const angle = 1.2 + index * 0.25;
      dab(pen, "#2a1604", 0.4, [at.x, at.y + radius / 2, 1.7 * radius, 7 * radius, angle]);
      placed(pen, at, radius, () => drawStick(pen, index % 2 ? 0 : Math.PI), angle);
    }
    return;
  }
  // In a low tray they lie aslant, to be as large as they can.
  const low = size.width > 2.4 * size.height;
  tumble(pen, size, frame, {
    count: 4,
    room: low ? { width: 7.2, height: 12.2 } : { width: 5.4, height: 13 },
    half: { x: STOUT, y: REACH },
    tilt: low ? 0.42 : 0.1,
    askew: low ? 0.06 : 0.2,
    counts: (index) => !!faces[index],
    draw(index, rolling) {
      pen.scale(STOUT, 1);
      drawStick(pen, (faces[index] ? 0 : Math.PI) + rolling * (15 + 2 * index));
    },
  });
}
