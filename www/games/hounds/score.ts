// The heats that each side has won, on a medal above its case.
import type { Frame, Pen, Point } from "../../board/art";
import { arch } from "../../board/motion";
import { disc, fill, placed } from "../../board/pen";
import type { Seat } from "../../core/types";
import type { Layout } from "./layout";
import { CHALK, FAIENCE, GOLD } from "./palette";
import { sideOf } from "./plan";
import { ramp } from "./relief";

const RADIUS = 1.85;
/** From the foot of a peg in one more niche, up and towards the board. */
const RISE = 2.6;
const INSET = 0.6;

export function medalSpot(layout: Layout, seat: Seat): Point {
  const { x, y } = layout.pile(seat, "hand", layout.pegs);
  return { x: x - sideOf(seat) * INSET * layout.bulk, y: y - RISE * layout.bulk };
}

export function drawScore(pen: Pen, layout: Layout, frame: Frame, font: string): void {
  const { event, progress = 0 } = frame.moment ?? {};
  for (const [seat, { home, hand }] of frame.position.seats.entries()) {
    // Only a position set out by hand has pegs there, and it has no score.
    if (hand) continue;
    const swell = event?.type === "wonHeat" && event.seat === seat ? 0.15 * arch(progress) : 0;
    placed(pen, medalSpot(layout, seat), (RADIUS * layout.bulk * (1 + swell)) / 20, () => {
      fill(pen, disc(1, 2, 21), "#1a0e0470");
      fill(pen, disc(0, 0, 20), ramp(pen, GOLD, -20, -20, 20, 20));
      fill(pen, disc(0, 0, 17), FAIENCE[2]);
      Object.assign(pen, { font: `bold 26px ${font}`, textAlign: "center", fillStyle: CHALK });
      pen.fillText(`${home}`, 0, 8.5);
    });
  }
}
