// The stands beside the board: ebony for the pegs in hand, gold for those that are home.
import type { Look, Pen } from "../../board/art";
import { disc, placed, saved, shadow, stroke } from "../../board/pen";
import type { Position } from "../../core/types";
import { polyline, times } from "./curve";
import type { Layout } from "./layout";
import { EBONY, FAIENCE, finishOf, GOLD, IVORY } from "./palette";
import { headOf } from "./pegs";
import { sideOf } from "./plan";
import { inlay, ramp } from "./relief";
import { drawHole, drawNefer, drawShen } from "./signs";

export function drawRacks(pen: Pen, layout: Layout, look: Look): void {
  const finish = finishOf(look);
  for (const pile of layout.racks) {
    for (const seat of [0, 1]) {
      const spots = times(layout.pegs, (index) => layout.pile(seat, pile, index));
      // A line needs a length to be drawn, even for a single peg.
      const bar = polyline(
        spots.flatMap(({ x, y }) => [
          { x, y },
          { x: x + 0.01, y },
        ]),
      );
      const home = pile === "home";
      saved(pen, () => {
        pen.translate(0, 0.45);
        shadow(pen, look.dark ? "#000" : "#4a2c0a70", 0.6, 0.2, 0.3);
        stroke(pen, bar, look.dark ? EBONY[0] : EBONY[2], 2.1);
      });
      stroke(pen, bar, look.dark ? "#7a6248" : EBONY[0], 2.1);
      stroke(pen, bar, EBONY[1], 1.95);
      stroke(pen, bar, GOLD[1], 1.6);
      stroke(pen, bar, home ? FAIENCE[2] : finish.ground[1], 1.48);
      for (const spot of spots) {
        if (home) placed(pen, { x: spot.x, y: spot.y - 0.08 }, 0.46, () => drawShen(pen, finish));
        else placed(pen, spot, 0.8, () => drawHole(pen, finish));
      }
    }
  }
}

/** A peg that a nefer has earned stands before a golden disc, with that sign beside it. */
export function drawWaiting(pen: Pen, layout: Layout, { seats }: Position): void {
  for (const [seat, { hand, waiting = 0 }] of seats.entries()) {
    for (let index = Math.max(0, hand - waiting); index < hand; index++) {
      placed(pen, headOf(layout, layout.pile(seat, "hand", index)), layout.bulk, () => {
        const halo = disc(-0.3 * sideOf(seat), -0.1, 1.8);
        inlay(pen, halo, { ...IVORY, ink: GOLD[2], glint: GOLD[2] }, ramp(pen, GOLD, -1, -2, 2, 3));
        placed(pen, { x: -1.3 * sideOf(seat), y: 1.9 }, 0.7, () => drawNefer(pen, IVORY));
      });
    }
  }
}
