// An ivory die, its pips drilled and ringed as the board's holes are.
import type { DiceFrame, Pen, Size } from "../../board/art";
import { DIE, drawDie, pipsOf } from "../../board/die";
import { disc, fill, stroke } from "../../board/pen";
import { tumble } from "../../board/tumble";
import { EBONY, IVORY } from "./palette";
import { ramp } from "./relief";

/** Before the first throw it shows this. */
const AT_FIRST = 5;

export function drawFace(pen: Pen, score: number, shade = 0): void {
  const face = new Path2D();
  face.roundRect(-20, -20, 40, 40, 5);
  fill(pen, face, ramp(pen, ["#fffdf4", ...IVORY.ground], -20, -20, 26, 26));
  fill(pen, face, `rgba(90,55,20,${shade})`);
  stroke(pen, face, IVORY.ink, 1);
  for (const { x, y } of pipsOf(score)) {
    stroke(pen, disc(x, y, 4.4), `${IVORY.ink}a0`, 0.6);
    fill(pen, disc(x, y, 3.1), EBONY[1]);
  }
}

export function drawIvoryDie(pen: Pen, size: Size, frame: DiceFrame): void {
  const [score = AT_FIRST] = Array.isArray(frame.faces) ? frame.faces : [];
  tumble(pen, size, frame, {
    ...DIE,
    tilt: 0,
    askew: Math.min(0.5, size.height / 250),
    counts: () => false,
    draw: (_, rolling) => drawDie(pen, drawFace, score, rolling),
  });
}
