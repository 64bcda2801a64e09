// What the player may do, and what would come of the chosen move.
import type { Frame, Pen } from "../../board/art";
import { disc, fill, placed, type Shape, saved, stroke } from "../../board/pen";
import type { Choice, Seat } from "../../core/types";
import { drawBadge } from "./badges";
import { polyline, times } from "./curve";
import type { Layout } from "./layout";
import { CARNELIAN, CHALK, LAPIS } from "./palette";
import { headOf, type Pose } from "./pegs";
import { sideOf } from "./plan";

/** A line with a pale border, which shows on any ground. */
function trace(pen: Pen, shape: Shape, width: number, colour = LAPIS): void {
  stroke(pen, shape, CHALK, width + 0.24);
  stroke(pen, shape, colour, width);
}

/** A solid plinth under each lit peg, so that it differs by shape as well as by colour. */
export function drawFootings(pen: Pen, poses: readonly Pose[]): void {
  for (const { at } of poses.filter(({ lit }) => lit)) {
    fill(pen, disc(at.x, at.y, 1.25, 0.9), CHALK);
    fill(pen, disc(at.x, at.y, 1.12, 0.77), LAPIS);
  }
}

/** The chosen move's way, which goes under the pegs. */
export function drawPath(pen: Pen, layout: Layout, { turn, chosen, position }: Frame): void {
  if (turn === null || !chosen) return;
  const { from, to, events } = chosen;
  const next = layout.pile(turn, "hand", (position.seats[turn]?.hand ?? 1) - 1);
  const steps = times(to - from, (step) => layout.hole(turn, from + step + 1));
  if (from) trace(pen, polyline([layout.hole(turn, from), ...steps]), 0.3);
  else {
    const first = layout.hole(turn, 1);
    saved(pen, () => {
      pen.setLineDash([0.01, 0.7]);
      trace(
        pen,
        `M${next.x} ${next.y}Q${first.x * 2.6} ${first.y - 2} ${first.x} ${first.y}`,
        0.34,
      );
    });
    trace(pen, polyline(steps), 0.3);
  }
  for (const { x, y } of steps) {
    fill(pen, disc(x, y, 0.56), LAPIS);
    fill(pen, disc(x, y, 0.2), CHALK);
  }
  for (const event of events) {
    if (event.type !== "rode") continue;
    const along = layout.snake(turn, event.from, event.to);
    trace(pen, polyline(times(31, (step) => along(step / 30))), 0.42);
    for (const at of [along(0.35), along(0.7)]) {
      placed(pen, at, 1, () => trace(pen, "M-.35-.5L.25 0-.35.5", 0.3), at.angle);
    }
    const { x, y } = along(1);
    trace(pen, disc(x, y, 0.7), 0.26);
  }
}

function drawOutcome(pen: Pen, layout: Layout, seat: Seat, { to, events }: Choice): void {
  const radius = 1.05 * layout.bulk;
  const { x, y } = layout.hole(seat, to);
  let slot = 0;
  for (const event of events) {
    if (event.type === "again" || event.type === "earned") {
      const at = { x: x + sideOf(seat) * 2.3 * radius, y: y + 2.2 * radius * (0.7 + slot++) };
      drawBadge(pen, event.type, at, radius);
    } else if (event.type === "stayed") {
      drawBadge(pen, "barred", layout.snake(seat, event.at, event.far)(0.55), radius);
    } else if (event.type === "captured") {
      const foot = layout.hole(event.seat, event.at);
      const head = headOf(layout, foot);
      trace(
        pen,
        disc(head.x - sideOf(event.seat) * 0.5, head.y - 0.2, 2.2 * radius),
        0.24,
        CARNELIAN,
      );
      drawBadge(pen, "captured", { x: head.x, y: head.y + 2.3 * radius }, radius);
    }
  }
}

/** The targets and outcomes, which go over the pegs so that none is ever hidden. */
export function drawTargets(pen: Pen, layout: Layout, { turn, choices, chosen }: Frame): void {
  if (turn === null) return;
  for (const { to } of choices) {
    const { x, y } = layout.hole(turn, to);
    if (to !== chosen?.to) trace(pen, disc(x, y, 0.88), chosen ? 0.18 : 0.34);
  }
  if (!chosen) return;
  const { x, y } = layout.hole(turn, chosen.to);
  trace(pen, disc(x, y, 0.92), 0.5);
  fill(pen, disc(x, y, 0.68), CHALK);
  fill(pen, disc(x, y, 0.4), LAPIS);
  drawOutcome(pen, layout, turn, chosen);
}
