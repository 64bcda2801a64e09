// A short flourish for each notable event.
import type { Frame, Pen, Point } from "../../board/art";
import { arch, clamp, ease } from "../../board/motion";
import { placed, saved } from "../../board/pen";
import type { Seat } from "../../core/types";
import { circle, inked, ORIGIN, paint, times } from "./codex";
import { drawFigure } from "./figures";
import { LIPS, SPEECH } from "./god";
import { drawAgain } from "./hints";
import { type Layout, shifted, turned } from "./layout";
import { colourOf, GOLD, INK, JADE, RED, WHITE } from "./palette";
import { rays } from "./pieces";
import { flower } from "./treasures";

/** The winner stands in a sun disc. */
function drawSun(pen: Pen, seat: Seat, grown: number): void {
  placed(pen, ORIGIN, grown * 0.026, () => {
    placed(
      pen,
      ORIGIN,
      1,
      () => {
        placed(pen, ORIGIN, 1, () => inked(pen, rays(8, 70, 112), JADE, 1.6), Math.PI / 8);
        inked(pen, rays(8, 66, 126), RED, 1.6);
        inked(pen, circle(0, 0, 90), GOLD, 1.6);
        inked(pen, circle(0, 0, 82), colourOf(seat), 1.2);
        times(24, (n) => {
          const { x, y } = turned(0, 76, n / 6);
          inked(pen, circle(x, y, 3.4), WHITE, 1);
        });
        inked(pen, circle(0, 0, 70), WHITE, 1.6);
      },
      grown * Math.PI,
    );
    placed(pen, { x: 0, y: 57 }, 0.84, () => drawFigure(pen, seat));
  });
}

export function drawMoment(pen: Pen, layout: Layout, { moment, position }: Frame): void {
  if (!moment) return;
  const { event, progress } = moment;
  const shown = clamp(arch(progress) * 2.2 - 0.01);
  const spread = 1 - (1 - progress) ** 3;
  const burst = (at: Point, count: number, reach: number, draw: () => void): void => {
    times(count, (n) => {
      const { x, y } = turned(0, -reach * spread, (4 * n) / count);
      placed(pen, shifted(at, x, y), 0.016 * shown, draw, (-2 * Math.PI * n) / count);
    });
  };
  const inward = (at: Point): Point => ({ x: at.x * 0.87, y: at.y * 0.87 });
  if (event.type === "won") drawSun(pen, event.seat, ease(clamp(progress * 1.8)));
  if (!shown) return;
  saved(pen, () => {
    switch (event.type) {
      case "captured":
        return burst(layout.place(event.seat, event.at), 10, 1, () => {
          inked(pen, "M0-30Q16 0 0 18Q-16 0 0-30z", WHITE, 3);
          inked(pen, "M0-30Q6-18 8-6H-8Q-6-18 0-30z", RED, 3);
        });
      case "finished":
        return burst(inward(layout.place(event.seat, event.at)), 5, 0.9, () =>
          paint(pen, flower(colourOf(event.seat)), 2),
        );
      case "won":
      case "threwEdge":
        return burst(ORIGIN, 15, layout.arm * 0.65, () => {
          pen.scale(1.6, 1.6);
          paint(pen, flower(colourOf(event.seat)), 1.6);
        });
      case "starts":
        return burst(layout.purse(event.seat), 10, 1.3, () => inked(pen, rays(4, 7, 20), GOLD, 2));
      case "out":
        return burst(layout.purse(event.seat), 7, 1.2, () => {
          pen.globalAlpha = 0.6;
          pen.rotate(-1.6);
          paint(
            pen,
            SPEECH.map(([, path]) => [INK, path]),
            0,
          );
        });
      case "again": {
        // The event names no cell, so every rounded cell that the seat stands on answers.
        const places = position.seats[event.seat]?.board ?? [];
        for (const spot of places.map((place) => layout.place(event.seat, place))) {
          if (Math.hypot(spot.x, spot.y) < layout.arm) continue;
          placed(pen, inward(spot), 0.03 * shown, () => drawAgain(pen), spread * 2 * Math.PI);
        }
        return;
      }
      case "paid":
        if (event.why === "winnings" || (event.to !== null && event.from !== null)) return;
        return placed(pen, layout.god, layout.godHeight / 200, () =>
          times(2, (n) =>
            placed(
              pen,
              LIPS,
              shown * (0.6 + spread * 0.5),
              () => paint(pen, SPEECH, 1.4),
              n * 0.8 - 0.3,
            ),
          ),
        );
    }
  });
}
