// The lined cases beside the board, with a niche for each peg that is off it.
import type { Pen } from "../../board/art";
import { fill, placed, sprite, stroke } from "../../board/pen";
import type { Pile, Position, Seat } from "../../core/types";
import { type Layout, NICHE } from "./layout";
import { CARNELIAN, CHALK, EBONY, type Finish, GOLD, IVORY } from "./palette";
import { drawBed } from "./pegs";
import { sideOf } from "./plan";
import { ramp } from "./relief";
import { drawNefer, drawShen } from "./signs";

/** From the shade of the case's wall to the open cloth. */
const LINING = ["#2c4646", "#557774", "#6c8f8a"] as const;

/** A round-topped plaque, with the origin level with its peg's foot. */
const PLAQUE = "M-1.5.3V-3.9C-1.5-5.8 1.5-5.8 1.5-3.9V.3Z";

/** Draws with the origin in a niche, and x running towards the board. */
function inNiche(pen: Pen, layout: Layout, spot: [Seat, Pile, number], draw: () => void): void {
  placed(pen, layout.pile(...spot), layout.bulk, () => {
    pen.scale(-sideOf(spot[0]), 1);
    pen.translate(0.6, 0);
    draw();
  });
}

export function drawCases(pen: Pen, layout: Layout, finish: Finish): void {
  const tall = layout.pegs * NICHE;
  const box = (inset: number, drop = 0): Path2D => {
    const path = new Path2D();
    path.roundRect(
      inset - 2,
      inset + drop - tall - 0.2,
      4 - 2 * inset,
      tall + 1.1 - 2 * inset,
      0.7 - inset,
    );
    return path;
  };
  for (const seat of [0, 1]) {
    inNiche(pen, layout, [seat, "hand", 0], () => {
      fill(pen, box(-0.15, 1.1), "#00000040");
      fill(pen, box(0, 0.9), EBONY[2]);
      fill(pen, "M-1.6 1.1h3.2v.45h-3.2Z", finish.ground[2]);
      fill(pen, box(0), EBONY[0]);
      stroke(pen, box(0.2), finish.ground[2], 0.06);
      fill(pen, box(0.4), LINING[0]);
      fill(pen, box(0.46, 0.06), LINING[1]);
      fill(pen, box(0.58, 0.14), LINING[2]);
    });
    for (let index = 0; index < layout.pegs; index++) {
      inNiche(pen, layout, [seat, "hand", index], () => drawBed(pen, seat));
    }
  }
}

/** A niche is gilded for a peg that is home or waiting, and dark for one lost; each has a sign. */
export function nichePainter(layout: Layout): (pen: Pen, position: Position) => void {
  const gilded = (sign: typeof drawShen, size: number) =>
    sprite([-2, -6, 4, 7], (pen) => {
      fill(pen, PLAQUE, ramp(pen, GOLD, -1, -5, 2, 2));
      stroke(pen, PLAQUE, GOLD[2], 0.12);
      placed(pen, { x: 0.62, y: -1 }, size, () => sign(pen, IVORY));
    });
  const [home, earned] = [gilded(drawShen, 0.35), gilded(drawNefer, 0.72)];
  const lost = sprite([-2, -6, 4, 7], (pen) => {
    fill(pen, PLAQUE, "#8a8078");
    const cross = "M.15-1.5l.95 1.3M1.1-1.5L.15-.2";
    stroke(pen, cross, CHALK, 0.44);
    stroke(pen, cross, CARNELIAN, 0.28);
  });
  return (pen, { seats }) => {
    for (const [seat, holding] of seats.entries()) {
      const { hand, waiting = 0 } = holding;
      const marked = [
        ["home", home, 0],
        ["lost", lost, 0],
        ["hand", earned, Math.max(0, hand - waiting)],
      ] as const;
      for (const [pile, picture, first] of marked) {
        for (let index = first; index < (holding[pile] ?? 0); index++) {
          inNiche(pen, layout, [seat, pile, index], () => picture(pen));
        }
      }
    }
  };
}
