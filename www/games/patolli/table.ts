// All that lies still on the mat.
import type { Pen, Point } from "../../board/art";
import { clamp } from "../../board/motion";
import { type Box, disc, fill, placed, saved, sprite, stroke } from "../../board/pen";
import type { Seat, Setup } from "../../core/types";
import { inked, ORIGIN, paint, steps, times } from "./codex";
import { drawCross } from "./cross";
import { drawGod, drawIncense } from "./god";
import { type Layout, turned } from "./layout";
import { castShadow, drawMat, rounded } from "./mat";
import { colourOf, PAPER, SHADE, WASH } from "./palette";
import { flower, NAME } from "./treasures";

/** The arrowhead where a seat's pieces enter, 54 across. */
export const drawGate = (pen: Pen, colour: string): void =>
  inked(pen, "M-22 0 26-27 15 0 26 27z", colour, 4);

/** Each seat's way in and out. */
export function drawWay(pen: Pen, setup: Setup, layout: Layout): void {
  const { arm } = layout;
  times(setup.seats, (seat) => {
    const side = layout.side(seat);
    const gate = turned(1.16 - arm * Math.SQRT1_2, arm * Math.SQRT1_2 + 0.82, side);
    const colour = colourOf(seat);
    placed(pen, gate, 0.01, () => drawGate(pen, colour), (-side * Math.PI) / 2);
    placed(
      pen,
      layout.place(seat, setup.board.exit),
      0.0145,
      () => paint(pen, flower(colour), 1.8),
      (2.5 - side) * (Math.PI / 2),
    );
  });
}

/** Draws about the cloak that a seat's pieces wait on, which lies along x. */
export function onCloak(pen: Pen, layout: Layout, seat: Seat, draw: (box: Box) => void): void {
  const side = layout.side(seat);
  const [depth, reach] = layout.row(side);
  placed(
    pen,
    ORIGIN,
    1,
    () => draw([-reach, depth - 0.68, 2 * reach, 1.36]),
    (-side * Math.PI) / 2,
  );
}

/** Undyed cotton, with a stepped border in its owner's colour and a fringe at each end. */
function drawCloak(pen: Pen, box: Box, colour: string): void {
  const [left, top, width, height] = box;
  const cloth = rounded(box, 0, 0.04);
  const fringe = times(13, (n) => `M${left - 0.13} ${top + 0.08 + n / 10}h${width + 0.26}`).join(
    "",
  );
  castShadow(pen, box, 0.06);
  stroke(pen, fringe, SHADE, 0.07);
  stroke(pen, fringe, PAPER, 0.04);
  fill(pen, cloth, PAPER);
  const peaks = Math.round(width * 2.4);
  for (const flip of [1, -1]) {
    placed(pen, { x: 0, y: top + height / 2 }, flip, () =>
      fill(pen, `${steps(left, 0.6, peaks, width / peaks / 6)}h${width}v.08H${left}z`, colour),
    );
  }
  stroke(pen, cloth, "#42220aa0", 0.025);
}

export function drawName(pen: Pen, at: Point, size: number): void {
  placed(pen, at, size / 70, () => paint(pen, NAME, 1.1));
}

function drawOrnaments(pen: Pen, layout: Layout): void {
  const ornaments = sprite(layout.mat, (own) => {
    const { name, god, incense, godHeight } = layout;
    if (name) drawName(own, ...name);
    placed(own, god, godHeight / 200, () => drawGod(own));
    if (incense) placed(own, incense, godHeight / 200, () => drawIncense(own));
  });
  // On a small mat they are painted thinly, so that the pieces are the boldest things on it.
  saved(pen, () => {
    pen.globalAlpha = clamp(layout.unit / 45, 0.8, 1);
    pen.imageSmoothingEnabled = false;
    ornaments(pen);
  });
}

function drawBelongings(pen: Pen, setup: Setup, layout: Layout): void {
  times(setup.seats, (seat) =>
    onCloak(pen, layout, seat, (box) => drawCloak(pen, box, colourOf(seat))),
  );
  for (const seat of [null, ...times(setup.seats, (n) => n)]) {
    placed(pen, layout.purse(seat), layout.trim, () =>
      fill(pen, disc(0.06, 0.62, 0.7, 0.15), SHADE),
    );
  }
}

export function drawTable(pen: Pen, setup: Setup, layout: Layout): void {
  saved(pen, () => drawMat(pen, layout.mat, layout.margin * 0.7));
  saved(pen, () => {
    drawCross(pen, setup, layout, WASH);
    drawWay(pen, setup, layout);
  });
  saved(pen, () => drawOrnaments(pen, layout));
  drawBelongings(pen, setup, layout);
}
