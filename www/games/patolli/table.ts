// All that lies still on the mat.
import type { Pen, Point } from "../../board/art";
import { type Box, fill, placed, stroke } from "../../board/pen";
import type { Seat, Setup } from "../../core/types";
import { circle, dots, inked, ORIGIN, paint, times } from "./codex";
import { alongArm, drawCross } from "./cross";
import { drawGod } from "./god";
import { type Layout, turned } from "./layout";
import { drawMat, lay, rounded } from "./mat";
import { BLUE, BROWN, colourOf, GOLD, INK, PAPER, RED, WASH, WHITE } from "./palette";
import { flower } from "./treasures";

/** Footprints are how the codices show a road. This one walks upward. */
const FOOT = `M-1 15C-8 15-4 6-6-2C-8-11 7-12 6-3C5 2 1 3 3 9Q4 15-1 15z${dots(2.3, 4.5, -13.5)}${dots(1.5, 0, -14, -3.6, -13, -6.6, -10.5)}`;

/** The way round: inward on the right of every arm, outward on its left. */
export function drawWay(pen: Pen, setup: Setup, layout: Layout): void {
  const { arm } = layout;
  times(4, (side) =>
    alongArm(pen, side, () => {
      for (const lane of [1, -1]) {
        times(arm - 3, (step) =>
          placed(pen, { x: lane / 2, y: step + 1.5 }, 0.016, () => {
            pen.scale(step % 2 ? lane : -lane, lane);
            fill(pen, FOOT, "#4a280a90");
          }),
        );
      }
    }),
  );
  times(setup.seats, (seat) => {
    const side = layout.side(seat);
    const gate = turned(1.27 - arm * Math.SQRT1_2, arm * Math.SQRT1_2 + 0.68, side);
    placed(
      pen,
      gate,
      0.01,
      () => inked(pen, "M-28 0 8-33V-14H52L40 0 52 14H8V33z", colourOf(seat), 4),
      (-side * Math.PI) / 2,
    );
    placed(pen, layout.place(seat, setup.board.exit), 0.015, () =>
      paint(pen, flower(colourOf(seat)), 2),
    );
  });
}

/** Draws about the cloak that a seat's pieces stand on, which lies along x. */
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

/** White cotton with a woven lattice, and a dyed border set with shell eyes. */
function drawCloak(pen: Pen, box: Box, colour: string): void {
  const [left, top, width] = box;
  const cloth = rounded(box, 0, 0.03);
  lay(pen, cloth, colour);
  inked(pen, rounded(box, 0.19, 0), PAPER, 0.02);
  const count = Math.round(width / 0.49) - 1;
  const step = (width - 0.38) / count;
  times(count, (n) => {
    const x = left + 0.19 + n * step;
    stroke(
      pen,
      `M${x} ${top + 0.19}l${step} .49 ${-step} .49m${step} 0l${-step} -.49 ${step} -.49`,
      `${colour}55`,
      0.025,
    );
    fill(pen, dots(0.045, x + step / 2, top + 0.1, x + step / 2, top + 1.26), WHITE);
  });
  stroke(pen, cloth, INK, 0.035);
}

/** His name as it is written: a flower and five counters. */
export function drawName(pen: Pen, at: Point, size: number): void {
  placed(pen, at, size / 80, () => {
    paint(pen, flower(RED), 1.2);
    times(5, (n) => {
      const { x, y } = turned(0, -31, n * 0.8);
      inked(pen, circle(x, y, 6), BLUE, 1.2);
      inked(pen, circle(x, y, 2.4), WHITE, 0.8);
    });
  });
}

export function drawTable(pen: Pen, setup: Setup, layout: Layout): void {
  const { strip, mat } = layout;
  drawMat(pen, mat);
  drawCross(pen, setup, layout, WASH);
  drawWay(pen, setup, layout);
  times(setup.seats, (seat) =>
    onCloak(pen, layout, seat, (box) => drawCloak(pen, box, colourOf(seat))),
  );
  if (strip) {
    const [left, top, width, height] = strip;
    const breadth = Math.min(width, height);
    const inset = breadth * 0.5;
    lay(pen, rounded(strip, 0.02, 0.06), PAPER);
    stroke(pen, rounded(strip, 0.12, 0), RED, 0.06);
    drawName(pen, { x: left + inset, y: top + inset }, breadth * 0.6);
    drawName(pen, { x: left + width - inset, y: top + height - inset }, breadth * 0.6);
  }
  if (setup.seats === 2) drawName(pen, { x: -mat[0] * 0.68, y: 0 }, -mat[0] * 0.36);
  placed(pen, layout.god, layout.godHeight / 200, () => drawGod(pen));
  for (const seat of [null, ...times(setup.seats, (n) => n)]) {
    placed(pen, layout.purse(seat), layout.trim / 100, () => {
      inked(
        pen,
        "M-74 12Q-72 62-36 70l-8 12H44l-8-12Q72 62 74 12z",
        seat === null ? BROWN : colourOf(seat),
        3.5,
      );
      inked(pen, "M-78 4H78l-4 11H-74z", GOLD, 3.5);
    });
  }
}
