// The board, fold-up pegs and sticks for paper, in millimetres.
import type { Figure, Pen, PrintArt } from "../../board/art";
import { numeral } from "../../board/numeral";
import { disc, fill, placed, saved, stroke } from "../../board/pen";
import type { Seat, Setup } from "../../core/types";
import { curve, times } from "./curve";
import { drawFace } from "./die";
import { drawArrow, drawStart, drawTracks } from "./face";
import { beastOf } from "./heads";
import { type Finish, IVORY } from "./palette";
import { drawPalm } from "./palm";
import { drawBust } from "./pegs";
import { BOTTOM, planOf, SHEN, sideOf, TOP } from "./plan";
import { drawHole, drawNefer, drawShen, drawSnake } from "./signs";
import { drawStick } from "./sticks";

const PAPER: Finish = {
  ...IVORY,
  ground: ["#ffffff", "#ffffff", "#ffffff"],
  grain: "#d8c39a",
  glint: "#ffffff",
  pit: ["#b9a27c", "#f6ecd4"],
  bark: "#f6ecd4",
};
const { ink: INK } = PAPER;

/** A stand's width, the height of each of its two faces, and the flaps that overlap below. */
const [WIDE, FACE, FLAP] = [14, 17, 9];
const STRIP = 2 * (FACE + FLAP);
const DART = "M0 0L-1.05-.4Q-.8 0-1.05.4Z";

function bust(pen: Pen, seat: Seat, x: number, y: number, side: number): void {
  placed(pen, { x: x - side / 2, y: y - side / 2 }, 1, () =>
    drawBust(pen, { width: side, height: side }, seat, IVORY, 3),
  );
}

/** A hole's number, in the hole. */
function drawNumber(pen: Pen, place: number, radius = 0.52): void {
  fill(pen, disc(0, 0, radius), "#fff");
  stroke(pen, disc(0, 0, radius), INK, 0.04);
  numeral(pen, place, 1.3 * radius, "#20140e");
}

function board(setup: Setup): Figure {
  const scale = 6.15;
  const plan = planOf(setup.board, 1.16);
  const draw = (pen: Pen): void =>
    placed(pen, { x: 90, y: 1.5 - TOP * scale }, scale, () => {
      stroke(pen, plan.outline, INK, 0.4);
      stroke(pen, plan.outline, "#fff", 0.22);
      drawPalm(pen, plan.stretch, PAPER);
      drawTracks(pen, plan, setup.board, PAPER);
      const { exit } = setup.board;
      for (const seat of [0, 1]) {
        bust(pen, seat, sideOf(seat) * 13.3, 19.5, 2.6);
        times(exit - 1, (n) =>
          placed(pen, plan.hole(seat, n + 1), 1, () => drawNumber(pen, n + 1)),
        );
      }
      placed(pen, SHEN, 1, () => drawNumber(pen, exit, 0.8));
    });
  return { width: 180, height: (BOTTOM - TOP) * scale + 3, draw };
}

function drawStand(pen: Pen, seat: Seat): void {
  for (const angle of [0, Math.PI]) {
    const face = (): void => {
      bust(pen, seat, 0, FACE / 2, WIDE - 1);
      fill(pen, `M${-WIDE / 2} ${FACE - 1}h${WIDE}v1h${-WIDE}Z`, beastOf(seat).collar[1]);
    };
    placed(pen, { x: WIDE / 2, y: STRIP / 2 }, 1, face, angle);
  }
  stroke(pen, `M0 0h${WIDE}v${STRIP}H0Z`, INK, 0.2);
  saved(pen, () => {
    pen.setLineDash([0.8, 0.9]);
    for (const y of [FLAP, STRIP / 2, STRIP - FLAP]) stroke(pen, `M0 ${y}h${WIDE}`, INK, 0.15);
  });
}

/** A stand once folded: a tent, with its flaps glued one over the other. */
function drawFolded(pen: Pen): void {
  stroke(pen, "M0 17L4.5 0 9 17H1.5M0 17l.3.7H8M4.5 0l9-2 4.5 16.5L9 17", INK, 0.25);
  bust(pen, 0, 11.2, 7.5, 7);
}

function cutouts({ start }: Setup, large: boolean): Figure {
  const { hand = 0, board = [] } = start.seats[0] ?? {};
  const pegs = hand + board.length;
  const scale = large ? 2 : 1;
  const draw = (pen: Pen): void =>
    placed(pen, { x: 0.5, y: 0.5 }, scale, () => {
      for (const seat of [0, 1]) {
        for (let index = 0; index < pegs; index++) {
          const across = large ? index : index + seat * pegs;
          const at = { x: across * WIDE, y: large ? seat * STRIP : 0 };
          placed(pen, at, 1, () => drawStand(pen, seat));
        }
      }
      const at = large ? { x: 74, y: 20 } : { x: 150, y: 16 };
      placed(pen, at, large ? 0.75 : 1.2, () => drawFolded(pen));
    });
  return { width: 180, height: large ? 4 * STRIP + 1 : STRIP + 1, draw };
}

/** A rod is split along its length, and the round side of each half is darkened. */
function sticks(): Figure {
  const draw = (pen: Pen): void => {
    const arrow = (x: number): void => {
      stroke(pen, `M${x - 9} 22h7`, INK, 0.5);
      placed(pen, { x, y: 22 }, 3, () => fill(pen, DART, INK));
    };
    for (const x of [7, 22]) {
      stroke(pen, `M${x - 4} 5v34a4 2.5 0 0 0 8 0V5`, INK, 0.3);
      stroke(pen, disc(x, 5, 4, 2.5), INK, 0.3);
      saved(pen, () => {
        pen.setLineDash([1.2, 1.2]);
        stroke(pen, `M${x} .5V44`, INK, 0.3);
      });
    }
    arrow(43);
    for (const [y, lift] of [
      [16, 1],
      [28, 0],
    ] as const) {
      const section = `M52 ${y + (lift ? 4 : -4)}a9 9 0 0 ${lift} 18 0`;
      fill(pen, section, PAPER.bark);
      stroke(pen, `${section}Z`, INK, 0.3);
      stroke(pen, section, "#2b1a10", 1.2);
    }
    arrow(88);
    for (const index of [0, 1, 2, 3]) {
      const stick = (): void => drawStick(pen, index < 2 ? 0 : Math.PI);
      placed(pen, { x: 104 + index * 16, y: 22 }, 3.5, stick, 0.25);
    }
  };
  return { width: 164, height: 45, draw };
}

function die(): Figure {
  const draw = (pen: Pen): void => {
    times(6, (n) => placed(pen, { x: 12 + n * 28, y: 12 }, 0.5, () => drawFace(pen, n + 1)));
  };
  return { width: 164, height: 24, draw };
}

const dice = (setup: Setup): Figure => (setup.dice === "die" ? die() : sticks());

function signs({ board: { exit, marks } }: Setup): ReturnType<PrintArt["signs"]> {
  const bothWays = !marks.some(({ kind }) => kind === "snakeTail");
  const at = (pen: Pen, x: number, y: number, scale: number, draw: () => void): void =>
    placed(pen, { x, y }, scale, draw);
  const hole = (pen: Pen, x: number, place: number): void =>
    at(pen, x, 0, 5, () => {
      drawHole(pen, PAPER);
      drawNumber(pen, place);
    });
  return {
    side(pen) {
      for (const seat of [0, 1]) bust(pen, seat, sideOf(seat) * 5.2, 0, 10.4);
    },
    start(pen) {
      at(pen, 0, -1.5, 6, () => drawStart(pen, PAPER));
      at(pen, 0, -1.5, 1.2, () => hole(pen, 0, 1));
    },
    way(pen) {
      hole(pen, -6.5, 4);
      at(pen, 0, 0, 7, () => drawArrow(pen, PAPER));
      hole(pen, 6.5, 5);
    },
    snake: (pen) =>
      at(pen, 0, 0, 3.7, () => {
        drawSnake(pen, curve([-1.9, 1.9, 3.6, 2.4, -3.8, -2.2, 1.9, -1.9]), bothWays, PAPER);
        at(pen, -1.9, 1.9, 1, () => drawHole(pen, PAPER, "snake"));
        at(pen, 1.9, -1.9, 1, () => drawHole(pen, PAPER, bothWays ? "snake" : undefined));
      }),
    nefer(pen) {
      at(pen, -4, 0, 5, () => drawHole(pen, PAPER, "nefer"));
      at(pen, 5, 0, 5, () => drawNefer(pen, PAPER));
    },
    shen: (pen) =>
      at(pen, 0, -0.6, 3.4, () => {
        pen.clip(new Path2D("M-3-2.7H3V3H-3z"));
        drawShen(pen, PAPER);
        drawNumber(pen, exit, 0.9);
      }),
  };
}

export const print: PrintArt = { board, cutouts, dice, signs };
