// What shows a player the route, the moves on offer and what would come of one.
import type { Frame, Pen, Point } from "../../board/art";
import { disc, fill, placed, stroke } from "../../board/pen";
import type { Choice, Seat } from "../../core/types";
import { circle, inked, times } from "./codex";
import { alongArm } from "./cross";
import { type Layout, shifted } from "./layout";
import { rounded } from "./mat";
import { BLUE, colourOf, GOLD, INK, RED, WHITE } from "./palette";
import { drawCount } from "./pieces";
import { onCloak } from "./table";

const diamond = ({ x, y }: Point, r: number): string =>
  `M${x - r} ${y}l${r} ${-r} ${r} ${r} ${-r} ${r}z`;

/** A line of the mover's colour runs round their T, and the arm they never enter fades. */
export function drawRoute(pen: Pen, layout: Layout, seat: Seat): void {
  const { arm } = layout;
  const bend = "A1.1 1.1 0 0 0";
  const outline = `M-1.1 1.1V${arm}${bend} 1.1 ${arm}V1.1H${arm}${bend} ${arm}-1.1H${-arm}${bend} ${-arm} 1.1z`;
  alongArm(pen, layout.side(seat), () => {
    fill(pen, `M-1.04-1.1V${-arm}a1 1 0 0 1 2.08 0V-1.1z`, "#c9a86d50");
    stroke(pen, outline, colourOf(seat), 0.1);
  });
  onCloak(pen, layout, seat, (box) => stroke(pen, rounded(box, -0.07, 0.08), WHITE, 0.1));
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
    stroke(pen, line, INK, 0.17);
    stroke(pen, line, GOLD, 0.1);
    for (const { x, y } of spots) inked(pen, disc(x, y, 0.19), colourOf(seat), 0.05);
  }
  for (const { to } of choices) {
    const at = layout.place(seat, to);
    fill(pen, disc(at.x, at.y, 0.45), WHITE);
    inked(pen, diamond(at, 0.22), colourOf(seat), 0.035);
  }
}

/** The targets' rings go over the pieces, so that none is hidden. */
export function drawRings(pen: Pen, layout: Layout, seat: Seat, { choices, chosen }: Frame): void {
  for (const { to } of chosen ? [...choices, chosen] : choices) {
    const { x, y } = layout.place(seat, to);
    const [radius, width] = to === chosen?.to ? [0.5, 0.16] : [0.41, 0.08];
    stroke(pen, disc(x, y, radius), INK, width + 0.08);
    stroke(pen, disc(x, y, radius), GOLD, width);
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
  const inward = target.x > 0 ? -1.05 : 1.05;
  let at = shifted(target, inward, 0);
  let gain = 0;
  for (const event of choice.events) {
    if (event.type === "again") {
      placed(pen, at, 0.022, () => drawAgain(pen));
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
  if (gain) drawCount(pen, at, gain < 0 ? `−${-gain}` : `+${gain}`, font, gain < 0 ? RED : INK);
}
