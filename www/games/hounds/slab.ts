// The board as an object: a veneered box with a drawer, on bull's legs.
import type { Look, Pen, Size } from "../../board/art";
import { scatter } from "../../board/motion";
import { fill, placed, saved, stroke } from "../../board/pen";
import { polyline, times } from "./curve";
import type { Layout } from "./layout";
import { clothOf, EBONY, type Finish } from "./palette";
import { BOTTOM, HALF_WIDTH } from "./plan";
import { bevel, dab, fine, ramp } from "./relief";

/** Half the width of the face where it is narrowest, inside its rim. */
const WAIST = 9.2;
/** The light on the edges of the ebony, which sets it off from the cloth. */
const EDGE = "#7a6248";

/** A bull's hind leg in profile: thigh, hock and fetlock; its hoof; and the ribbed drum below. */
const LEG =
  "M-2.1-.2C-2.3.9-1.5 1.6-.6 2C-.35 2.3-.4 2.8-.6 3.1L-.75 3.4H.6Q1 3.2.75 2.9C.7 2.5.95 2.2 1.45 1.85C1.15 1.5 1.3 1.1 1.7.7Q2 .3 2-.2Z";
const HOOF = "M-.7 3.25Q0 3.15.6 3.4V3.8H-1.15Z";
const DRUM = "M-1.05 3.8H.6l.15.65H-1.2Z";

/** It hangs from the origin, and its hoof points left if `facing` is 1. */
export function drawLeg(pen: Pen, facing: number, finish: Finish): void {
  dab(pen, "#1a0e04", 0.7, [0.3, 4.4, 2.2, 0.45]);
  pen.scale(facing, 1);
  for (const part of [DRUM, LEG, HOOF]) {
    fill(pen, part, finish.ground[part === LEG ? 0 : 2]);
    bevel(pen, part, finish.grain, 0.5, -0.2, -0.1);
    stroke(pen, part, finish.ink, 0.06);
  }
  const sinews =
    "M-1.1 4H.6M-1.15 4.22H.65M-.4 3.4l-.2.4M1.1.3Q.6 1.1.95 1.8Q.35 2.2.35 3M-1.4.3Q-1.1 1.2 0 1.6M-.5.3Q-.4.9.3 1.2";
  stroke(pen, sinews, finish.grain, 0.06);
  fill(pen, LEG, ramp(pen, ["#1a0e04a0", "#1a0e0400"], 0, 0, 0, 1.1));
}

function drawLegs(pen: Pen, { stretch, depth }: Layout, finish: Finish): void {
  for (const side of [-1, 1]) {
    placed(pen, { x: side * (HALF_WIDTH * stretch - 2.3), y: BOTTOM + depth }, 1, () =>
      drawLeg(pen, -side, finish),
    );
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
    const bolt =
      "M-1.8-.12Q-1-.02-.4-.06Q0-.35.4-.06Q1-.02 1.8-.12V.32Q1 .22.4.26Q0 .55-.4.26Q-1 .22-1.8.32Z";
    stroke(pen, bolt, finish.ink, 0.08);
    fill(pen, bolt, ramp(pen, finish.ground, 0, 0, 0, 0.35));
    stroke(pen, "M-1-.2v.6M1-.2v.6", "#8c4a22", 0.2);
  });
}

/** Long, faint lines that wander together, as in a tusk or a plank. They keep within the waist. */
function drawGrain(pen: Pen, half: number, finish: Finish, wood: boolean): void {
  const random = scatter(58);
  for (let x = -half; x < half; x += 0.08 + random() * (wood ? 0.3 : 0.6)) {
    const sway = Math.sin(x * 0.35) * (wood ? 1.2 : 0.6);
    const [top, bottom] = [1 + 12 * random() ** 2, BOTTOM - 0.6 - 12 * random() ** 2];
    const line = `M${x} ${top}C${x + sway} 14 ${x - sway} 22 ${x + sway / 3} ${bottom}`;
    pen.globalAlpha = random() * (wood ? 0.3 : 0.16);
    stroke(pen, line, finish.grain, fine(pen, 0.03));
  }
  pen.globalAlpha = 1;
  // Age has opened a few hairline cracks from either end.
  for (const crack of times(9, Number)) {
    let x = (2 * random() - 1) * half;
    const step = (crack % 2 ? 1 : -1) * (0.4 + random() * 0.7);
    const points = times(12, (index) => {
      x += (random() - 0.5) * 0.16;
      return { x, y: (step > 0 ? 1 : BOTTOM - 0.6) + index * step };
    });
    stroke(pen, polyline(points), `${finish.ink}38`, 0.03);
  }
}

export function drawSlab(pen: Pen, layout: Layout, look: Look, finish: Finish): void {
  const { outline, depth, legs, stretch } = layout;
  const half = HALF_WIDTH * stretch;
  // Its shadow is built from lines, as a blur of this size would hold up a slow phone.
  placed(pen, { x: 0.3, y: depth + (legs ? 1.2 : 0.1) }, 1, () => {
    for (const width of [0.7, 1.5, 2.3]) stroke(pen, outline, "#00000018", width);
  });
  if (legs) dab(pen, "#000000", 0.45, [0.3, BOTTOM + depth + 1, 1.25 * half, legs]);
  if (legs) drawLegs(pen, layout, finish);
  placed(pen, { x: 0, y: depth }, 1, () => {
    stroke(pen, outline, EDGE, 0.12);
    fill(pen, outline, EBONY[1]);
  });
  for (const y of [4.2, 34.4]) fill(pen, `M${-half} ${y}H${half}v${depth}H${-half}Z`, EBONY[1]);
  stroke(pen, `M${-half} 4.4v${depth}M${half} 4.4v${depth}`, EDGE, 0.06);
  // The veneered sides show where the shoulders overhang the waist.
  saved(pen, () => {
    pen.clip(new Path2D("M-20 7.5h40V22h-40Z"));
    pen.translate(0, depth * 0.8);
    fill(pen, outline, finish.ground[2]);
  });
  drawFront(pen, layout, finish);
  fill(pen, outline, ramp(pen, finish.ground, -half, 0, half, BOTTOM));
  drawGrain(pen, WAIST * stretch, finish, look.finish === "wood");
  saved(pen, () => {
    pen.clip(outline);
    // The rim stands a little proud, and shades the face within it.
    placed(pen, { x: 0.1, y: 0.18 }, 1, () => {
      // A small board needs fewer steps to look smooth.
      const [steps, alpha] = layout.scale < 12 ? [2, "20"] : [7, "0c"];
      for (const step of times(steps, (index) => (index + 0.5) / steps)) {
        stroke(pen, outline, finish.grain + alpha, 1.1 + 1.6 * step ** 2);
      }
    });
    stroke(pen, outline, EBONY[1], 1.1);
    stroke(pen, outline, finish.ground[2], 0.62);
    stroke(pen, outline, EBONY[1], 0.5);
  });
  stroke(pen, outline, EDGE, 0.1);
}

/** The cloth under it all, with a hem. It is one flat colour, which is quick to draw at any size. */
export function drawCloth(pen: Pen, { width, height }: Size, look: Look): void {
  const corner = Math.min(width, height) / 45;
  const sheet = (inset: number): Path2D => {
    const path = new Path2D();
    path.roundRect(inset, inset, width - 2 * inset, height - 2 * inset, corner - inset / 2);
    return path;
  };
  fill(pen, sheet(0), clothOf(look));
  saved(pen, () => {
    pen.setLineDash([corner / 3, corner / 3]);
    stroke(pen, sheet(corner / 2), "#e6d6b440", fine(pen, 1));
  });
}
