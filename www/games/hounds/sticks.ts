// The four throwing sticks: split rods, flat and pale on one side, round and dark on the other.
import type { DiceFrame, Look, Pen, Size } from "../../board/art";
import { clamp, mix, scatter } from "../../board/motion";
import { fill, placed, saved, stroke } from "../../board/pen";
import { GOLD, IVORY } from "./palette";
import { dab, ramp } from "./relief";

/** Half a stick's length, where its radius is 1. */
export const REACH = 6;

const rod = (left: number, right: number): Path2D => {
  const path = new Path2D();
  path.roundRect(left, -REACH, right - left, 2 * REACH, [{ x: (right - left) / 2, y: 0.6 }]);
  return path;
};

/** An upright stick, rolled about its length: flat side up at 0, round side up at π. */
export function drawStick(pen: Pen, roll: number, dark: boolean): void {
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
  stroke(pen, body, dark ? "#a8865a" : "#2b1a10", dark ? 0.2 : 0.13);
  if (flat < 0.05) return;
  saved(pen, () => {
    pen.scale(flat, 1);
    const face = rod(-0.94, 0.94);
    fill(pen, face, ramp(pen, ["#fffdf4", ...IVORY.ground], -1, -3, 1.6, 3));
    stroke(pen, "M-.4-5Q-.2 0-.5 5M.45-4.5Q.6 0 .3 5", `${IVORY.grain}30`, 0.07);
    stroke(pen, "M-.9-4.2H.9M-.9-3.7H.9M-.9 3.7H.9M-.9 4.2H.9", IVORY.ink, 0.1);
    stroke(
      pen,
      "M0-3.2l.5.8L-.5-.8.5.8-.5 2.4 0 3.2.5 2.4-.5.8.5-.8-.5-2.4Z",
      `${IVORY.ink}a0`,
      0.08,
    );
  });
}

export function drawSticks(pen: Pen, { width, height }: Size, frame: DiceFrame, look: Look): void {
  const { faces, variation } = frame;
  const random = scatter(variation);
  const radius = Math.min(height / 13.4, width / 24);
  const gap = Math.min((width - 11 * radius) / 3, 6.5 * radius);
  for (let index = 0; index < 4; index++) {
    const thrown = Array.isArray(faces);
    const progress = thrown ? clamp(frame.progress / mix(0.8, 1, random())) : 1;
    const left = (1 - progress) ** 2;
    const bounce = Math.abs(Math.cos(2.5 * Math.PI * progress)) * (1 - progress) ** 1.5;
    const spin = index % 2 ? 1 : -1;
    // Before the first throw they lie in a bundle, which cannot be mistaken for a score.
    const place = (index - 1.5) * (thrown ? gap * (1 - 0.7 * left) : radius * 0.6);
    const angle = thrown ? mix(0.42, 0.72, random()) : 1.2 + index * 0.25;
    const rest = (thrown ? faces[index] : index % 2) ? 0 : Math.PI;
    const at = { x: width / 2 + place, y: height / 2 - radius * 0.3 };
    const heading = angle + spin * left * mix(2.5, 4.5, random());
    const roll = rest + spin * left * Math.PI * mix(4, 6, random());
    const drop = radius * (0.45 + bounce);
    const shade = [at.x + drop, at.y + 0.4 * radius, 1.7 * radius, 7 * radius, heading] as const;
    dab(pen, look.dark ? "#000000" : "#3a2008", 0.6 - 0.3 * bounce, shade);
    placed(
      pen,
      at,
      radius,
      () => {
        // One end lifts in a bounce, so the stick looks shorter and nearer.
        pen.scale(1 + 0.3 * bounce, 1 - 0.1 * bounce - 0.14 * Math.sqrt(1 - progress));
        drawStick(pen, roll, look.dark);
      },
      heading,
    );
  }
}
