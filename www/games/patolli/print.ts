// The board, pieces and dice for paper, in millimetres.
import type { Figure, Pen, Point, PrintArt } from "../../board/art";
import { between } from "../../board/motion";
import { numeral } from "../../board/numeral";
import { disc, fill, placed, saved, stroke } from "../../board/pen";
import type { Seat, Setup } from "../../core/types";
import { inked, ORIGIN, paint, times } from "./codex";
import { alongArm, drawCentre, drawCross, drawPair, markAt } from "./cross";
import { drawBean, drawFace } from "./dice";
import { drawFigure } from "./figures";
import { drawGod } from "./god";
import { type Layout, layOut, shifted, turned } from "./layout";
import { rounded } from "./mat";
import { colourOf, INK, OCHRE, RED } from "./palette";
import { drawGate, drawName, drawWay } from "./table";
import { flower, TREASURES } from "./treasures";

const WIDTH = 180;
const CUT = "#555";

/** Each seat's colour, dark enough to read. */
const NUMBER_INKS = ["#a3200f", "#075a70", "#14521f", "#6e4c00"];
/** In cells: a number's size, how far it stands from the middle, and its lean at a tip. */
const NUMBER = { size: 0.29, reach: 0.32, inward: 0.16 };

/** A seat's whole route about the origin, with an arrow at the tip of their own arm. */
function drawRouteKey(pen: Pen, setup: Setup, layout: Layout, seat: Seat): void {
  const spots = times(setup.board.exit - 1, (n) => layout.place(seat, n + 1));
  stroke(pen, `M${spots.map(({ x, y }) => [x, y])}`, colourOf(seat), 0.3);
  // A T ends there, in the left lane. A lap sets out along the right one.
  const left = layout.isLap ? -0.3 : -1.4;
  alongArm(pen, layout.side(seat), () =>
    fill(pen, `M${left} ${layout.arm}h1.6l-.7 1.8z`, colourOf(seat)),
  );
}

/** Routes share cells. A cell's corners point at the seats, so each seat numbers its own corner. */
function drawNumber(pen: Pen, at: Point, side: number, seat: Seat, place: number): void {
  const { x, y } = turned(0, NUMBER.reach, side);
  const write = (): void => numeral(pen, place, NUMBER.size, NUMBER_INKS[seat] ?? INK);
  placed(pen, shifted(at, x, y), 1, write, (-side * Math.PI) / 2);
}

function drawNumbers(pen: Pen, setup: Setup, layout: Layout, seat: Seat): void {
  const { exit } = setup.board;
  const side = layout.side(seat);
  for (let place = 1; place < exit; place++) {
    const at = layout.place(seat, place);
    // A rounded cell lacks its outer corner, so its numbers lean to the middle of the arm's end.
    const end = layout.arm * Math.SQRT1_2;
    const hub = { x: Math.sign(at.x) * end, y: Math.sign(at.y) * end };
    const lean = markAt(setup, place) === "rounded" ? NUMBER.inward : 0;
    drawNumber(pen, between(at, hub, lean), side, seat, place);
  }
  const beside = turned(layout.isLap ? 0 : -0.42, -0.8, side);
  drawNumber(pen, shifted(layout.place(seat, exit), beside.x, beside.y), side, seat, exit);
}

function drawBank(pen: Pen): void {
  stroke(pen, disc(0, 0, 21), RED, 0.6);
  stroke(pen, disc(0, 0, 19.5), OCHRE, 0.3);
}

function board(setup: Setup): Figure {
  const layout = layOut(setup, { width: WIDTH, height: WIDTH });
  const half = layout.arm * Math.SQRT1_2 + 1.8;
  const unit = (WIDTH - 1) / (2 * half);
  return {
    width: WIDTH,
    height: 232,
    draw(pen) {
      placed(pen, { x: WIDTH / 2, y: 232 - WIDTH / 2 }, unit, () => {
        stroke(pen, rounded([-half, -half, 2 * half, 2 * half], 0, 0.2), OCHRE, 0.05);
        drawCross(pen, setup, layout, "");
        drawWay(pen, setup, layout);
        times(setup.seats, (seat) => {
          const side = layout.side(seat);
          drawNumbers(pen, setup, layout, seat);
          placed(pen, turned(0, layout.arm * Math.SQRT1_2 + 0.75, side), 0.7 / layout.arm, () =>
            drawRouteKey(pen, setup, layout, seat),
          );
          const angle = (-side * Math.PI) / 2;
          placed(
            pen,
            turned(0, half - 1.05, side),
            1,
            () => {
              stroke(
                pen,
                rounded([3.5 - half, -0.7, 2 * half - 7, 1.4], 0, 0.1),
                colourOf(seat),
                0.05,
              );
              placed(pen, { x: 0, y: -0.95 }, (half - 3.6) / 220, () => drawFigure(pen, seat));
            },
            angle,
          );
        });
      });
      placed(pen, { x: 66, y: 26 }, 0.24, () => drawGod(pen));
      placed(pen, { x: 112, y: 27 }, 1, () => drawBank(pen));
      for (const x of [20, 160]) drawName(pen, { x, y: 27 }, 26);
    },
  };
}

function foldLine(pen: Pen, path: string): void {
  saved(pen, () => {
    pen.setLineDash([1, 1]);
    stroke(pen, path, CUT, 0.15);
  });
}

/** A strip that folds into a tent: a foot, the figure twice head to head, and another foot. */
function drawStand(pen: Pen, seat: Seat, width: number): void {
  const [half, side, foot] = [width / 2, width * 1.4, width * 0.4];
  for (const flip of [1, -1]) {
    saved(pen, () => {
      pen.scale(1, flip);
      placed(pen, { x: 0, y: side * 0.93 }, width / 120, () => drawFigure(pen, seat));
      fill(pen, `M${-half} ${side}h${width}v${-side * 0.05}h${-width}z`, colourOf(seat));
      foldLine(pen, `M${-half} ${side}h${width}`);
    });
  }
  foldLine(pen, `M${-half} 0h${width}`);
  stroke(pen, rounded([-half, -side - foot, width, 2 * (side + foot)], 0, 0), CUT, 0.2);
}

function cutouts(setup: Setup, large: boolean): Figure {
  const { hand = 0, stakes = 0 } = setup.start.seats[0] ?? {};
  const pieces = setup.seats * hand;
  const width = large ? 19 : 11.5;
  const tall = width * 3.6;
  const perRow = Math.min(Math.floor((WIDTH - 1) / width), 12);
  // Large stands for six pieces each would take three rows, and leave no room for the stakes.
  const fit = pieces > 2 * perRow ? 178 / (pieces / 2) / width : 1;
  const columns = fit < 1 ? pieces / 2 : perRow;
  const top = Math.ceil(pieces / columns) * tall * fit + 6;
  const tokens = setup.seats * stakes;
  let token = large ? 19 : 16;
  const across = (): number => Math.floor((WIDTH - 1) / token);
  const bottom = (): number => top + Math.ceil(tokens / across()) * token + 0.5;
  while (bottom() > 215) token -= 0.25;
  return {
    width: WIDTH,
    height: bottom(),
    draw(pen) {
      times(pieces, (n) => {
        const x = 0.5 + ((n % columns) + 0.5) * width * fit;
        const y = 0.5 + (Math.floor(n / columns) + 0.5) * tall * fit;
        placed(pen, { x, y }, 1, () => drawStand(pen, Math.floor(n / hand), width * fit));
      });
      times(tokens, (n) => {
        const at = {
          x: 0.5 + ((n % across()) + 0.5) * token,
          y: top + (Math.floor(n / across()) + 0.5) * token,
        };
        placed(pen, at, token / 58, () => {
          stroke(pen, "M-29-29H29V29H-29z", CUT, 11.6 / token);
          paint(pen, TREASURES[n % 4] ?? [], 1.2);
        });
      });
    },
  };
}

const ARROW = "M-6 0H6M3-3 6 0 3 3";

/** A plain bean, a brush that marks one face, and the five that are needed; or a die's faces. */
function dice(setup: Setup): Figure {
  return {
    width: WIDTH,
    height: 34,
    draw(pen) {
      if (setup.dice === "die") {
        times(6, (n) => placed(pen, { x: 20 + n * 28, y: 17 }, 0.5, () => drawFace(pen, n + 1)));
        return;
      }
      const bean = (x: number, marked: boolean): void =>
        placed(pen, { x, y: 20 }, 0.5, () => drawBean(pen, marked ? 0 : Math.PI));
      bean(9, false);
      bean(47, true);
      placed(
        pen,
        { x: 48, y: 19 },
        1,
        () => {
          inked(pen, "M-1-6-.6-22H.6L1-6z", OCHRE, 0.25);
          inked(pen, "M0 0Q-3-4-1-7H1Q3-4 0 0z", "#fff", 0.25);
        },
        0.7,
      );
      for (const x of [28, 76]) placed(pen, { x, y: 20 }, 1, () => stroke(pen, ARROW, INK, 0.5));
      times(5, (n) => bean(98 + n * 18, true));
    },
  };
}

function signs(setup: Setup): ReturnType<PrintArt["signs"]> {
  const layout = layOut(setup, { width: WIDTH, height: WIDTH });
  const scaled =
    (scale: number, draw: (pen: Pen) => void) =>
    (pen: Pen): void =>
      placed(pen, ORIGIN, scale, () => draw(pen));
  return {
    seat: (pen) => placed(pen, { x: 0, y: 9 }, 0.14, () => drawFigure(pen, 0)),
    numbers: scaled(13, (pen) => {
      inked(pen, "M0-.707.707 0 0 .707-.707 0z", "", 0.055);
      const [x, y] = setup.board.points[0]?.[layout.arm + 1] ?? [];
      for (const [seat, route] of setup.board.points.entries()) {
        const place = route.findIndex((cell) => cell[0] === x && cell[1] === y);
        drawNumber(pen, ORIGIN, layout.side(seat), seat, place);
      }
    }),
    gate: scaled(0.18, (pen) => drawGate(pen, colourOf(0))),
    route: scaled(10 / layout.arm, (pen) => drawRouteKey(pen, setup, layout, 0)),
    rounded: scaled(9.5, (pen) => drawPair(pen, "rounded", "")),
    triangle: scaled(9.5, (pen) => drawPair(pen, "triangle", "")),
    centre: scaled(8.5, drawCentre),
    home: scaled(0.36, (pen) => paint(pen, flower(colourOf(0)), 1.8)),
    bank(pen) {
      placed(pen, { x: -4.6, y: 0 }, 0.062, () => drawGod(pen));
      placed(pen, { x: 5.2, y: 0 }, 0.23, () => drawBank(pen));
    },
    stakes(pen) {
      for (const [index, treasure] of TREASURES.entries()) {
        placed(pen, turned(4.8, 4.8, index), 0.21, () => paint(pen, treasure, 1.2));
      }
    },
  };
}

export const print: PrintArt = { board, cutouts, dice, signs };
