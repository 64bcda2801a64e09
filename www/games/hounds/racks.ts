// The stands beside the board: ebony for the pegs in hand, gold for those that are home.
import type { Look, Pen } from "../../board/art";
import { placed, saved, shadow, stroke } from "../../board/pen";
import { polyline, times } from "./curve";
import type { Layout } from "./layout";
import { EBONY, FAIENCE, finishOf, GOLD } from "./palette";
import { drawPit, drawShen } from "./signs";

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
        if (home) placed(pen, spot, 0.56, () => drawShen(pen, finish));
        else placed(pen, spot, 1, () => drawPit(pen, finish, 0.36));
      }
    }
  }
}
