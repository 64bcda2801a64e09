// What shows a player the route, the moves on offer and what would come of one.
import type { Frame, Pen, Point } from "../../board/art";
import { distance } from "../../board/motion";
import { disc, fill, placed, stroke } from "../../board/pen";
import type { Choice, Seat, Setup } from "../../core/types";
import { circle, dots, inked, times } from "./codex";
import { inCell, markAt } from "./cross";
import { drawNumeral } from "./heap";
import { type Layout, shifted } from "./layout";
import { colourOf, GREY, HALO, INK, WHITE } from "./palette";

/** Footprints are how the codices show a road. This one walks upward. */
const FOOT = `M-1 15C-8 15-4 6-6-2C-8-11 7-12 6-3C5 2 1 3 3 9Q4 15-1 15z${dots(2.3, 4.5, -13.5)}${dots(1.5, 0, -14, -3.6, -13, -6.6, -10.5)}`;

const LIGHT = "#fffdf490";

/** Light falls on the cells of the mover's route. */
export function drawRoute(pen: Pen, setup: Setup, layout: Layout, seat: Seat): void {
  const plain = times(setup.board.exit - 1, (n) => {
    const { x, y } = layout.place(seat, n + 1);
    return markAt(setup, n + 1) ? "" : `M${x - 0.668} ${y}l.668-.668 .668 .668-.668 .668z`;
  });
  fill(pen, plain.join(""), LIGHT);
}

/** Arrows lead along it, on every other plain cell that has no number. */
export function drawArrows(pen: Pen, setup: Setup, layout: Layout, frame: Frame): void {
  const { turn: seat, arrows = 0, numbers = [] } = frame;
  if (seat === null || !arrows) return;
  const numbered = numbers.map((one) => layout.place(one.seat, one.place));
  pen.globalAlpha = arrows;
  for (let place = 1; place < setup.board.exit; place += 2) {
    const [at, next] = [layout.place(seat, place), layout.place(seat, place + 1)];
    if (markAt(setup, place) || numbered.some((one) => distance(one, at) < 0.5)) continue;
    const arrow = (): void =>
      inked(pen, "M24 0-15-20-7 0-15 20z", colourOf(seat), seat > 2 ? 3 : 0);
    placed(pen, at, 0.01, arrow, Math.atan2(next.y - at.y, next.x - at.x));
  }
  pen.globalAlpha = 1;
}

/** Dots lead from a piece to where it would land; the chosen one leaves footprints. */
export function drawTrail(
  pen: Pen,
  layout: Layout,
  seat: Seat,
  { path }: Choice,
  chosen: boolean,
): void {
  for (const [step, place] of path.slice(0, -1).entries()) {
    const [at, next] = [layout.place(seat, place), layout.place(seat, path[step + 1] ?? place)];
    const heading = Math.atan2(next.x - at.x, at.y - next.y);
    if (!chosen) inked(pen, disc(at.x, at.y, 0.15), HALO, 0.04);
    else {
      inCell(pen, layout, at, (cell) => inked(pen, cell, "#fffaecb0", 5.5));
      placed(
        pen,
        at,
        0.025,
        () => {
          pen.scale(place % 2 ? 1 : -1, 1);
          fill(pen, FOOT, INK);
        },
        heading,
      );
    }
  }
}

/** The last move: a wash of its colour on the cells that it crossed, from a ring where it began. */
export function drawTrace(
  pen: Pen,
  layout: Layout,
  { seat, from, path }: NonNullable<Frame["trace"]>,
): void {
  for (const place of [from, ...path].slice(from ? 0 : 1, -1)) {
    const at = layout.place(seat, place);
    inCell(pen, layout, at, (cell) => fill(pen, cell, `${colourOf(seat)}48`));
    if (place === from) stroke(pen, disc(at.x, at.y, 0.25), colourOf(seat), 0.09);
  }
}

/** A bright, framed cell, to hold the ghost of the piece that would land there. */
export function drawTarget(pen: Pen, layout: Layout, seat: Seat, at: Point, chosen: boolean): void {
  inCell(pen, layout, at, (cell) => {
    inked(pen, cell, "#fff5", chosen ? 20 : 15);
    stroke(pen, cell, colourOf(seat), chosen ? 13 : 9);
  });
}

/** Another move's target can still be tapped, so it must still show. */
export function drawRing(pen: Pen, seat: Seat, { x, y }: Point): void {
  pen.setLineDash([0.1, 0.15]);
  stroke(pen, disc(x, y, 0.32), colourOf(seat), 0.08);
  pen.setLineDash([]);
}

/** An arrow that comes round again, about 40 across. */
export function drawAgain(pen: Pen): void {
  inked(pen, circle(0, 0, 19), GREY, 2.4);
  stroke(pen, "M9 5A10 10 0 1 1 5-9", INK, 4.5);
  fill(pen, "M14-3 1-2 9-15z", INK);
}

/** Badges beside the target, on the side of it that is towards the middle. */
export function drawOutcome(
  pen: Pen,
  layout: Layout,
  seat: Seat,
  choice: Choice,
  font: string,
): void {
  const target = layout.place(seat, choice.to);
  const inward = target.x > 0 ? -1.2 : 1.2;
  let at = shifted(target, inward, 0);
  let gain = 0;
  for (const event of choice.events) {
    if (event.type === "again") {
      placed(pen, at, 0.024, () => drawAgain(pen));
      at = shifted(at, inward, 0);
    }
    if (event.type === "paid" && event.why !== "winnings") {
      gain += event.count * (Number(event.to === seat) - Number(event.from === seat));
    }
    if (event.type === "captured") {
      placed(pen, target, 0.028, () => {
        const slash = "M-9-9 9 9M9-9-9 9";
        stroke(pen, slash, WHITE, 7);
        stroke(pen, slash, INK, 3.8);
      });
    }
  }
  if (!gain) return;
  fill(pen, disc(at.x, at.y, 0.52), WHITE);
  fill(pen, disc(at.x, at.y, 0.45), INK);
  drawNumeral(pen, at, gain < 0 ? `−${-gain}` : `+${gain}`, font);
}
