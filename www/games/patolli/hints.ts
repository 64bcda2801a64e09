// What shows a player the route, the moves on offer and what would come of one.
import type { Frame, Pen, Point } from "../../board/art";
import { disc, fill, placed, stroke } from "../../board/pen";
import type { Choice, Seat, Setup } from "../../core/types";
import { circle, inked, paint, times } from "./codex";
import { markAt } from "./cross";
import { type Layout, shifted } from "./layout";
import { rounded } from "./mat";
import { BLUE, colourOf, GOLD, INK, RED, WHITE } from "./palette";
import { drawCount } from "./pieces";
import { onCloak } from "./table";
import { flower } from "./treasures";

const diamond = ({ x, y }: Point, r: number): string =>
  `M${x - r} ${y}l${r} ${-r} ${r} ${r} ${-r} ${r}z`;

export function drawRoute(pen: Pen, setup: Setup, layout: Layout, seat: Seat): void {
  const cells = times(setup.board.exit - 1, (n) =>
    markAt(setup, n + 1) ? "" : diamond(layout.place(seat, n + 1), 0.655),
  );
  fill(pen, cells.join(""), `${colourOf(seat)}48`);
  onCloak(pen, layout, seat, (box) => {
    const edge = rounded(box, -0.09, 0.12);
    stroke(pen, edge, WHITE, 0.14);
  });
}

export function drawTargets(
  pen: Pen,
  layout: Layout,
  seat: Seat,
  { choices, chosen }: Frame,
): void {
  if (chosen) {
    const spots = times(chosen.to - chosen.from + 1, (n) => chosen.from + n)
      .filter(Boolean)
      .map((place) => layout.place(seat, place));
    const line = `M${spots.map(({ x, y }) => [x, y])}`;
    stroke(pen, line, INK, 0.24);
    stroke(pen, line, WHITE, 0.15);
    for (const { x, y } of spots) inked(pen, disc(x, y, 0.19), colourOf(seat), 0.05);
  }
  for (const { to } of chosen ? [...choices, chosen] : choices) {
    const { x, y } = layout.place(seat, to);
    const radius = to === chosen?.to ? 0.56 : 0.46;
    inked(pen, disc(x, y, radius), GOLD, 0.06);
    inked(pen, disc(x, y, radius - 0.14), WHITE, 0.035);
    inked(pen, diamond({ x, y }, radius - 0.25), colourOf(seat), 0.035);
  }
}

/** An arrow that comes round again, about 40 across. */
export function drawAgain(pen: Pen): void {
  inked(pen, circle(0, 0, 19), BLUE, 2.4);
  stroke(pen, "M9 5A10 10 0 1 1 5-9", WHITE, 4.5);
  fill(pen, "M14-3 1-2 9-15z", WHITE);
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
  let at = shifted(target, target.x > 0 ? -0.85 : 0.85, target.y < -5 ? 0.3 : -0.5);
  let gain = 0;
  const badge = (draw: () => void): void => {
    placed(pen, at, 0.022, draw);
    at = shifted(at, target.x > 0 ? -0.95 : 0.95, 0);
  };
  for (const event of choice.events) {
    if (event.type === "again") badge(() => drawAgain(pen));
    if (event.type === "finished") badge(() => paint(pen, flower(WHITE), 2));
    if (event.type === "paid" && event.why !== "winnings") {
      gain += event.count * (Number(event.to === seat) - Number(event.from === seat));
    }
    if (event.type === "captured") {
      placed(pen, shifted(target, 0, -0.35), 0.04, () => {
        const slash = "M-9-9 9 9M9-9-9 9";
        stroke(pen, slash, WHITE, 7);
        stroke(pen, slash, INK, 3.8);
      });
    }
  }
  if (gain)
    drawCount(pen, at, gain < 0 ? `−${-gain}` : `+${gain}`, font, gain < 0 ? RED : INK, 1.15);
}
