// What the player may do, and what would come of the chosen move.
import type { Frame, Pen, Point } from "../../board/art";
import { between, distance } from "../../board/motion";
import { disc, fill, placed, saved, sprite, stroke, TURN } from "../../board/pen";
import { drawBadge } from "./badges";
import { polyline, times } from "./curve";
import type { Layout } from "./layout";
import { CHALK, FAIENCE, type Finish, GOLD } from "./palette";
import { headOf, type Pose } from "./pegs";
import { sideOf } from "./plan";
import { dab, rays } from "./relief";

type Way = NonNullable<Frame["trace"]>;

/** A sun of chased gold with a radius of 1, in a beaded rim of faience. */
export function drawSun(pen: Pen): void {
  dab(pen, "#ffb81e", 0.9, [0, 0, 1.55]);
  stroke(pen, disc(0, 0, 1), GOLD[1], 0.08);
  fill(pen, disc(0, 0, 1), FAIENCE[2]);
  fill(pen, disc(0, 0, 0.84), "#dc9414");
  fill(pen, rays(28, 0.3, 0.86), "#ffe28a");
  saved(pen, () => {
    pen.setLineDash([0, (TURN * 0.92) / 28]);
    stroke(pen, disc(0, 0, 0.92), GOLD[0], 0.07);
  });
}

/** A plain disc of gold behind the head of a peg that can move. */
function drawLight(pen: Pen): void {
  fill(pen, disc(0, 0, 1), "#e6b955");
  stroke(pen, disc(0, 0, 1), GOLD[2], 0.06);
}

/** A ring of faience round a hole. */
function drawTarget(pen: Pen): void {
  stroke(pen, disc(0, 0, 0.8), CHALK, 0.46);
  stroke(pen, disc(0, 0, 0.8), "#127585", 0.3);
}

function drawBead(pen: Pen): void {
  fill(pen, disc(0, 0, 1), CHALK);
  fill(pen, disc(0, 0, 0.76), "#127585");
}

/** Evenly spaced spots along a move's path, and then along a snake. */
function wayOf(layout: Layout, { position }: Frame, { seat, from, path, to }: Way): Point[] {
  const next = layout.pile(seat, "hand", Math.max(0, (position.seats[seat]?.hand ?? 1) - 1));
  const spot = (place: number): Point => (place ? layout.hole(seat, place) : next);
  const steps = path.flatMap((place, step) => {
    const [a, b] = [spot(path[step - 1] ?? from), spot(place)];
    const count = Math.round(distance(a, b) / 0.62);
    return times(count, (bead) => between(a, b, bead / count));
  });
  const via = path.at(-1) ?? from;
  if (via === to) return steps;
  const along = layout.snake(seat, via, to);
  const count = Math.round(distance(along(0), along(0.1)) / 0.062);
  return [...steps, ...times(count, (bead) => along(bead / count))];
}

/** The last move: a wash of colour along its way, from a ring round the hole that it left. */
export function drawTrace(pen: Pen, layout: Layout, frame: Frame, { trace: colour }: Finish): void {
  const { trace, chosen } = frame;
  if (!trace || chosen) return;
  const { seat, from, to } = trace;
  const start = layout.hole(seat, from || 1);
  const way = wayOf(layout, frame, { ...trace, from: from || 1 });
  stroke(pen, polyline([start, ...way, layout.hole(seat, to)]), `${colour}48`, 1.5);
  if (from) stroke(pen, disc(start.x, start.y, 0.8), colour, 0.2);
}

export type DrawHighlights = (pen: Pen, frame: Frame, poses: readonly Pose[]) => void;

/** What goes under the pegs: a light behind each that can move, the targets and the chosen way. */
export function highlightPainter(layout: Layout): DrawHighlights {
  const stamp = (draw: (pen: Pen) => void, radius: number) => {
    const picture = sprite([-3, -3, 6, 6], (pen) =>
      placed(pen, { x: 0, y: 0 }, radius, () => draw(pen)),
    );
    return (pen: Pen, at: Point, zoom = 1): void => placed(pen, at, 1, () => picture(pen, zoom));
  };
  const light = stamp(drawLight, 1.5 * layout.bulk);
  const target = stamp(drawTarget, 1.2);
  const bead = stamp(drawBead, 0.45);
  return (pen, frame, poses) => {
    const { turn, choices, chosen } = frame;
    if (turn === null) return;
    for (const pose of poses.filter(({ lit }) => lit)) {
      light(pen, headOf(pose, layout.bulk), chosen && !pose.rise ? 0.88 : 1);
    }
    if (chosen) {
      const ride = chosen.events.find((event) => event.type === "rode");
      const way = { seat: turn, from: chosen.from, path: chosen.path, to: ride?.to ?? chosen.to };
      for (const at of wayOf(layout, frame, way).slice(1)) bead(pen, at, 0.45);
    }
    for (const { to } of choices) target(pen, layout.hole(turn, to), chosen ? 0.75 : 1);
    if (!chosen) return;
    for (const place of chosen.path.slice(0, -1)) bead(pen, layout.hole(turn, place));
    target(pen, layout.hole(turn, chosen.to), 1.15);
    for (const event of chosen.events) {
      if (event.type === "rode") target(pen, layout.hole(turn, event.to), 0.8);
    }
  };
}

/** What would come of the chosen move, over the pegs so that it is never hidden. */
export function drawOutcome(pen: Pen, layout: Layout, { turn, chosen }: Frame): void {
  if (turn === null || !chosen) return;
  const radius = 0.95 * layout.bulk;
  const { x, y } = layout.hole(turn, chosen.to);
  let slot = 0;
  for (const event of chosen.events) {
    if (event.type === "again" || event.type === "earned") {
      const at = { x: x - sideOf(turn) * 2.4 * radius, y: y + 2.2 * radius * slot++ };
      drawBadge(pen, event.type, at, radius);
    } else if (event.type === "stayed") {
      drawBadge(pen, "barred", layout.snake(turn, event.at, event.far)(0.55), radius);
    } else if (event.type === "captured") {
      drawBadge(pen, "captured", layout.hole(event.seat, event.at), radius);
    }
  }
}
