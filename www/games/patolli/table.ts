// All that lies still on the mat.
import type { Pen, Point } from "../../board/art";
import { type Box, disc, fill, placed, saved, stroke } from "../../board/pen";
import type { Seat, Setup } from "../../core/types";
import { inked, ORIGIN, paint, steps, times } from "./codex";
import { drawCross } from "./cross";
import { drawFigure, FIGURE_HEIGHT } from "./figures";
import { drawGod, drawIncense } from "./god";
import { type Layout, turned } from "./layout";
import { castShadow, drawMat, rounded } from "./mat";
import { colourOf, PAPER, SHADE, WASH } from "./palette";
import { flower, NAME } from "./treasures";

/** Under this many pixels high, a figure does without its fine work. */
const SMALL_FIGURE = 60;

/** The arrowhead where a seat's pieces enter, 54 across. */
export const drawGate = (pen: Pen, colour: string): void =>
  inked(pen, "M-22 0 26-27 15 0 26 27z", colour, 4);

/** Each seat's way in and out. */
export function drawWay(pen: Pen, setup: Setup, layout: Layout): void {
  const { arm } = layout;
  times(setup.seats, (seat) => {
    const side = layout.side(seat);
    const colour = colourOf(seat);
    const [first, second] = [layout.place(seat, 1), layout.place(seat, 2)];
    if (layout.isLap) {
      const heading = Math.atan2(first.y - second.y, first.x - second.x);
      placed(pen, first, 0.0085, () => drawGate(pen, colour), heading);
    } else {
      const gate = turned(1.16 - arm * Math.SQRT1_2, arm * Math.SQRT1_2 + 0.82, side);
      placed(pen, gate, 0.01, () => drawGate(pen, colour), (-side * Math.PI) / 2);
    }
    placed(
      pen,
      layout.place(seat, setup.board.exit),
      layout.isLap ? 0.012 : 0.0145,
      () => paint(pen, flower(colour), 1.8),
      (2.5 - side) * (Math.PI / 2),
    );
  });
}

/** Draws about the cloak that a seat's pieces wait on, which lies along x. */
export function onCloak(pen: Pen, layout: Layout, seat: Seat, draw: (box: Box) => void): void {
  const side = layout.side(seat);
  placed(pen, ORIGIN, 1, () => draw(layout.cloak(side)), (-side * Math.PI) / 2);
}

/** Undyed cotton, with a stepped border in its owner's colour and a fringe at each end. */
function drawCloak(pen: Pen, box: Box, colour: string): void {
  const [left, top, width, height] = box;
  const cloth = rounded(box, 0, 0.04);
  const fringe = times(12, (n) => `M${left - 0.13} ${top + 0.08 + n / 10}h${width + 0.26}`).join(
    "",
  );
  castShadow(pen, box, 0.06);
  stroke(pen, fringe, SHADE, 0.07);
  stroke(pen, fringe, PAPER, 0.04);
  fill(pen, cloth, PAPER);
  const peaks = Math.round(width * 3.2);
  for (const flip of [1, -1]) {
    placed(pen, { x: left + width / 2, y: top + height / 2 }, flip, () =>
      fill(
        pen,
        `${steps(-width / 2, 0.59, peaks, width / peaks / 6)}h${width}v.06h${-width}z`,
        colour,
      ),
    );
  }
  stroke(pen, cloth, "#42220aa0", 0.025);
}

export function drawName(pen: Pen, at: Point, size: number): void {
  placed(pen, at, size / 70, () => paint(pen, NAME, 1.1));
}

function drawShrine(pen: Pen, { name, god, incense, godHeight }: Layout): void {
  if (name) drawName(pen, ...name);
  placed(pen, god, godHeight / 200, () => drawGod(pen));
  if (incense) placed(pen, incense, godHeight / 200, () => drawIncense(pen));
}

function drawPlayers(pen: Pen, setup: Setup, layout: Layout): void {
  times(setup.seats, (seat) => {
    const { at, height, facing } = layout.player(layout.side(seat));
    onCloak(pen, layout, seat, (box) => drawCloak(pen, box, colourOf(seat)));
    placed(pen, at, height / FIGURE_HEIGHT, () => {
      pen.scale(facing, 1);
      fill(pen, disc(0, 1, 50, 7), SHADE);
      drawFigure(pen, seat, height * layout.unit < SMALL_FIGURE);
    });
  });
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
  saved(pen, () => drawShrine(pen, layout));
  drawPlayers(pen, setup, layout);
}
