// The board, fold-up pegs and sticks for paper, in millimetres.
import type { Figure, Pen, PrintArt } from "../../board/art";
import { disc, fill, placed, saved, stroke } from "../../board/pen";
import type { Seat, Setup } from "../../core/types";
import { drawFace } from "./face";
import { beastOf } from "./heads";
import { type Finish, IVORY } from "./palette";
import { drawBust } from "./pegs";
import { BOTTOM, planOf, sideOf, TOP } from "./plan";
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
const MOST_PEGS = 5;
const DART = "M0 0L-1.05-.4Q-.8 0-1.05.4Z";

function bust(pen: Pen, seat: Seat, x: number, y: number, side: number): void {
  placed(pen, { x: x - side / 2, y: y - side / 2 }, 1, () =>
    drawBust(pen, { width: side, height: side }, seat, 3),
  );
}

function board(setup: Setup): Figure {
  const scale = 6.15;
  const plan = planOf(1.16);
  const draw = (pen: Pen): void =>
    placed(pen, { x: 90, y: 1.5 - TOP * scale }, scale, () => {
      stroke(pen, plan.outline, INK, 0.4);
      stroke(pen, plan.outline, "#fff", 0.22);
      drawFace(pen, plan, setup.board, PAPER);
      for (const seat of [0, 1]) bust(pen, seat, sideOf(seat) * 13.3, 19.5, 2.6);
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

function cutouts(_: Setup, large: boolean): Figure {
  const scale = large ? 2 : 1;
  const draw = (pen: Pen): void =>
    placed(pen, { x: 0.5, y: 0.5 }, scale, () => {
      for (const seat of [0, 1]) {
        for (let index = 0; index < MOST_PEGS; index++) {
          const across = large ? index : index + seat * MOST_PEGS;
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
function dice(): Figure {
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
      const stick = (): void => drawStick(pen, index < 2 ? 0 : Math.PI, false);
      placed(pen, { x: 104 + index * 16, y: 22 }, 3.5, stick, 0.25);
    }
  };
  return { width: 164, height: 45, draw };
}

export const print: PrintArt = { board, cutouts, dice };
