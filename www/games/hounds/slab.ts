// The board as an object: a veneered box with a drawer, on bull's legs.
import type { Look, Pen } from "../../board/art";
import { scatter } from "../../board/motion";
import { disc, fill, pixelScale, placed, saved, shadow, sprite, stroke } from "../../board/pen";
import { polyline, times } from "./curve";
import type { Layout } from "./layout";
import { EBONY, type Finish, finishOf, GOLD } from "./palette";
import { BOTTOM, HALF_WIDTH, TOP } from "./plan";
import { dab, faded, ramp } from "./relief";

/** A bull's hind leg in profile, and the ribbed drum under its hoof. */
const LEG =
  "M-1.5-.2C-1.5.6-.8.9-.35 1.3C-.2 1.6-.25 1.9-.35 2.15L-.7 2.65H.4L.42 2.35Q.62 2.25.45 2C.45 1.7.6 1.45.9 1.1C.7.8 1.2.4 1.4-.2Z";
const DRUM = "M-.7 2.65H.45l.05.5H-.75Z";

function drawLegs(pen: Pen, { stretch, depth }: Layout, finish: Finish): void {
  for (const side of [-1, 1]) {
    placed(pen, { x: side * (HALF_WIDTH * stretch - 2), y: BOTTOM + depth }, 1, () => {
      dab(pen, "#1a0e04", 0.6, [0.2, 3.1, 1.7, 0.45]);
      pen.scale(-side, 1);
      const round = ramp(pen, [...finish.ground, finish.grain], 0.7 * side, 0, -1.3 * side, 0);
      for (const part of [DRUM, LEG]) {
        fill(pen, part, round);
        stroke(pen, part, finish.ink, 0.05);
      }
      const sinews = "M-.33 2.25L.4 2.4M-.7 2.82H.45M-.7 2.98H.45M.3.3Q.2.8.5 1.1Q.2 1.5.18 2";
      stroke(pen, sinews, finish.grain, 0.05);
      fill(pen, LEG, ramp(pen, ["#1a0e04a0", "#1a0e0400"], 0, 0, 0, 1.1));
    });
  }
}

function drawFront(pen: Pen, { stretch, depth, legs }: Layout, finish: Finish): void {
  const half = HALF_WIDTH * stretch - 0.75;
  const panel = `M${-half} ${BOTTOM + 0.3}H${half}v${depth - 0.65}H${-half}Z`;
  fill(pen, panel, ramp(pen, finish.ground, -half, 0, half, 0));
  fill(
    pen,
    panel,
    ramp(pen, ["#4a240470", "#7a4a1020", "#6a3a0840"], 0, BOTTOM, 0, BOTTOM + depth),
  );
  if (!legs) return;
  placed(pen, { x: 0, y: BOTTOM + 1.3 }, 1, () => {
    stroke(pen, "M-5.5-1V.85M5.5-1V.85", EBONY[1], 0.16);
    fill(pen, "M-.6-1.05a.6.5 0 0 0 1.2 0", EBONY[1]);
    stroke(pen, "M-1.65.3h3.4", "#2a160870", 0.4);
    stroke(pen, "M-1.7.1h3.4", finish.ground[0], 0.34);
    fill(pen, disc(0, 0.1, 0.3), finish.ground[0]);
    stroke(pen, "M-1-.2v.6M1-.2v.6", "#8c4a22", 0.2);
  });
}

/** Long, faint lines that wander together, as in a tusk or a plank. */
function drawGrain(pen: Pen, half: number, finish: Finish, wood: boolean): void {
  const random = scatter(58);
  for (let count = 0; count < 7; count++) {
    const [x, y] = [(2 * random() - 1) * half, random() * BOTTOM];
    dab(pen, finish.grain, 0.08, [x, y, 1.2 + random(), 7]);
  }
  for (let x = -half; x < half; x += 0.08 + random() * (wood ? 0.3 : 0.6)) {
    const sway = Math.sin(x * 0.35) * (wood ? 1.8 : 0.9);
    const line = `M${x} ${TOP}C${x + sway} 10 ${x - sway + 0.6} 22 ${x + sway / 3} ${BOTTOM}`;
    faded(pen, random() * (wood ? 0.2 : 0.09), () => {
      pen.setLineDash([6 + 20 * random(), 9 * random()]);
      stroke(pen, line, finish.grain, 0.03 + random() * 0.08);
    });
  }
  // Age has opened a few hairline cracks from either end.
  for (const crack of times(9, Number)) {
    let x = (2 * random() - 1) * half;
    const step = (crack % 2 ? 1 : -1) * (0.4 + random() * 0.7);
    const points = times(12, (index) => {
      x += (random() - 0.5) * 0.16;
      return { x, y: (step > 0 ? TOP : BOTTOM) + index * step };
    });
    stroke(pen, polyline(points), `${finish.ink}38`, 0.03);
  }
}

export function drawSlab(pen: Pen, layout: Layout, look: Look): void {
  const { outline, depth, legs, stretch } = layout;
  const finish = finishOf(look);
  const half = HALF_WIDTH * stretch;
  // A wide blur is slow on a large screen, so the shadow is made small and enlarged.
  const shrink = 4 / pixelScale(pen);
  const castShadow = sprite([-half - 4, TOP, 2 * half + 8, 48], (own) => {
    shadow(own, look.dark ? "#000" : "#3d2a0c80", legs ? 1.4 : 0.8, 99.3, depth + legs * 0.75);
    own.translate(-99, 0);
    fill(own, outline, "#000");
  });
  placed(pen, { x: 0, y: 0 }, shrink, () => castShadow(pen, 1 / shrink));
  if (legs) drawLegs(pen, layout, finish);
  const edge = look.dark ? "#7a6248" : EBONY[2];
  placed(pen, { x: 0, y: depth }, 1, () => {
    stroke(pen, outline, edge, 0.12);
    fill(pen, outline, EBONY[1]);
  });
  for (const y of [4.2, 34.4]) fill(pen, `M${-half} ${y}H${half}v${depth}H${-half}Z`, EBONY[1]);
  drawFront(pen, layout, finish);
  saved(pen, () => {
    pen.clip(outline);
    fill(pen, outline, ramp(pen, finish.ground, -half, 0, half, BOTTOM));
    drawGrain(pen, half, finish, look.wood);
    for (const width of [2.4, 1.9, 1.5]) stroke(pen, outline, `${finish.grain}0d`, width);
    stroke(pen, outline, GOLD[1], 1.26);
    stroke(pen, outline, ramp(pen, EBONY, -half, 0, half, BOTTOM), 1.1);
  });
  stroke(
    pen,
    outline,
    ramp(pen, ["#94795a", look.dark ? edge : EBONY[0]], -half, 0, half, 20),
    0.1,
  );
}
