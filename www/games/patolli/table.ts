// All that lies still on the mat.
import type { Pen, Point } from "../../board/art";
import { type Box, fill, placed, stroke } from "../../board/pen";
import type { Seat, Setup } from "../../core/types";
import { circle, dots, inked, ORIGIN, paint, times } from "./codex";
import { alongArm, drawCross } from "./cross";
import { drawGod } from "./god";
import { type Layout, shifted } from "./layout";
import { drawMat, lay, rounded } from "./mat";
import { BLUE, colourOf, GOLD, GREEN, INK, PAPER, RED, WASH, WHITE } from "./palette";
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
            fill(pen, FOOT, "#20140e55");
          }),
        );
      }
    }),
  );
  times(setup.seats, (seat) => {
    alongArm(pen, layout.side(seat), () =>
      placed(pen, { x: 1.05, y: arm + 0.15 }, 0.01, () =>
        inked(pen, "M0 0 42-36v21Q90-18 104-56l22 12Q106 16 42 15v21z", colourOf(seat), 5),
      ),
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

function drawCloak(pen: Pen, box: Box, colour: string): void {
  const [left, top, width] = box;
  const cloth = rounded(box, 0, 0.05);
  lay(pen, cloth, colour);
  fill(pen, rounded(box, 0.22, 0), PAPER);
  const frets = Math.round(width / 0.3);
  times(frets, (n) => {
    const x = left + ((n + 0.5) * width) / frets;
    fill(
      pen,
      `M${x - 0.1} ${top + 0.23}v-.07h.06v-.07h.08v.07h.06v.07zm0 .9v.07h.06v.07h.08v-.07h.06v-.07z`,
      PAPER,
    );
  });
  stroke(pen, cloth, INK, 0.035);
}

/** His name as it is written: a flower and five counters. */
export function drawName(pen: Pen, at: Point, size: number): void {
  placed(pen, at, size / 80, () => {
    paint(pen, flower(RED), 1.2);
    for (const [n, colour] of [RED, GOLD, BLUE, WHITE, GREEN].entries()) {
      const [x, y] = [31 * Math.sin(n * 1.257), -31 * Math.cos(n * 1.257)];
      paint(
        pen,
        [
          [colour, circle(x, y, 6)],
          [WHITE, circle(x, y, 2.2), 0.7],
        ],
        1.2,
      );
    }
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
    placed(pen, shifted(layout.purse(seat), 0, 0.15), 0.01, () =>
      paint(
        pen,
        [
          [INK, "M-34 36H34l8 16H-42z"],
          [seat === null ? WHITE : colourOf(seat), "M-72 0Q-64 42 0 42T72 0z"],
          [GOLD, "M-76-6H76l-4 11H-72z"],
        ],
        3.5,
      ),
    );
  }
}
