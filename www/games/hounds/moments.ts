// A short flourish for each notable event. All but the win leave no trace.
import type { Frame, Pen, Point } from "../../board/art";
import { arch, clamp, ease, mix } from "../../board/motion";
import { blend, disc, fill, placed, sprite, stroke, TURN } from "../../board/pen";
import type { Beat } from "../../core/types";
import { type Badge, drawBadge } from "./badges";
import { type Curve, ribbon, times } from "./curve";
import type { Layout } from "./layout";
import { CARNELIAN, CHALK, GOLD, IVORY } from "./palette";
import type { Pose } from "./pegs";
import { SHEN, sideOf } from "./plan";
import { faded, rays } from "./relief";
import { medalSpot } from "./score";
import { drawNefer, drawShen } from "./signs";

const stampShen = sprite([-4, -4, 8, 8], (pen) => drawShen(pen, IVORY));

/** Comes quickly, stays, and goes. */
const presence = (progress: number): number => clamp(5 * Math.min(progress, 1 - progress));

function ripple(pen: Pen, { x, y }: Point, colour: string, progress: number, radius = 0.8): void {
  faded(pen, presence(progress) * (1 - progress / 2), () => {
    for (const reach of [1.1, 2]) stroke(pen, disc(x, y, radius + reach * progress), colour, 0.2);
  });
}

function sunburst(pen: Pen, at: Point, radius: number, turn: number): void {
  const burst = (): void => {
    const light = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
    fill(pen, rays(24, 0.45, 1), blend(light, [CHALK, "#ffd45e", "#e8a820", "#c07c10"]));
  };
  placed(pen, at, radius, burst, turn);
}

/** Light that runs along a snake, ending at the share `head`. */
function gleam(pen: Pen, along: Curve, head: number): void {
  const tail: Curve = (share) => along(mix(Math.max(0, head - 0.6), head, share));
  for (const [width, colour] of [
    [0.75, "#ffb81e60"],
    [0.45, "#e8a820"],
    [0.22, CHALK],
  ] as const) {
    fill(
      pen,
      ribbon(tail, (share) => width * share, 20),
      colour,
    );
  }
}

/** Where a flourish is drawn, unless that is along a flight. A win stirs the whole board. */
export function flourishSpots(layout: Layout, { event, position }: Beat): Point[] | null {
  if (!("seat" in event)) return [];
  const { seat } = event;
  const { board = [], hand = 0, waiting = 0 } = position.seats[seat] ?? {};
  const holes = (places: number[]): Point[] => places.map((place) => layout.hole(seat, place));
  switch (event.type) {
    case "again":
      return holes(layout.nefers.filter((nefer) => board.includes(nefer)));
    case "earned":
      return [layout.pile(seat, "hand", hand - waiting)];
    case "stayed":
      return times(5, (step) => layout.snake(seat, event.at, event.far)(step / 4));
    case "passed":
      return holes(board);
    case "bounced":
      return [SHEN];
    case "wonHeat":
      return [medalSpot(layout, seat)];
    default:
      return event.type === "won" ? null : [];
  }
}

/** How the moment moves a peg that stands still in the position. */
export function stirred(pose: Pose, onBoard: boolean, { moment }: Frame): Pose {
  if (!moment || !("seat" in moment.event) || moment.event.seat !== pose.seat) return pose;
  const { event, progress } = moment;
  // They shake their heads at a pass, and sway more slowly at a win.
  const swings = event.type === "passed" ? 3 : event.type === "won" ? 2 : 0;
  if (!onBoard) return pose;
  return {
    ...pose,
    lean: pose.lean + 0.16 * presence(progress) * Math.sin(swings * TURN * progress),
  };
}

/** The part of a moment that lies on the board, under the pegs. */
export function drawGlow(pen: Pen, layout: Layout, { moment }: Frame): void {
  if (!moment) return;
  const { event, progress } = moment;
  const shown = (draw: () => void): void => faded(pen, presence(progress), draw);
  switch (event.type) {
    case "rode":
      shown(() => gleam(pen, layout.snake(event.seat, event.from, event.to), ease(progress)));
      break;
    case "stayed":
      shown(() => gleam(pen, layout.snake(event.seat, event.at, event.far), 0.55 * arch(progress)));
      ripple(pen, layout.hole(event.seat, event.far), CARNELIAN, progress);
      break;
    case "bounced":
      ripple(pen, SHEN, CARNELIAN, progress, 2);
      break;
    case "wonHeat":
      shown(() => sunburst(pen, medalSpot(layout, event.seat), 4.4, progress / 2));
      break;
    case "entered":
      ripple(pen, layout.hole(event.seat, event.at), GOLD[2], progress);
      break;
    case "finished":
      shown(() => {
        sunburst(pen, SHEN, mix(4, 6.8, ease(progress)), progress / 3);
        placed(pen, SHEN, 1, () => stampShen(pen, 1 + 0.15 * arch(progress)));
      });
      break;
    case "captured":
      ripple(pen, layout.hole(event.seat, event.at), CARNELIAN, progress);
      break;
  }
}

/** The winner's peg rises over the palm, in a sun. */
function drawVictory(pen: Pen, seat: number, progress: number, drawMedal: DrawMedal): void {
  const grown = ease(clamp(progress * 1.6));
  const at = { x: 0, y: mix(12, 7.6, grown) };
  faded(pen, grown, () => {
    sunburst(pen, at, 7.4 * grown + 0.1, progress / 2);
    placed(pen, at, 1, () => drawMedal(pen, seat, mix(0.6, 1, grown)));
  });
}

type DrawMedal = (pen: Pen, seat: number, zoom: number) => void;

/** The part of a moment that floats above the pegs. */
export function drawFlourish(pen: Pen, layout: Layout, frame: Frame, drawMedal: DrawMedal): void {
  if (!frame.moment) return;
  const { event, progress } = frame.moment;
  if (event.type === "won") drawVictory(pen, event.seat, progress, drawMedal);
  if (!("seat" in event)) return;
  const { seat } = event;
  const { board = [], hand = 0, waiting = 0 } = frame.position.seats[seat] ?? {};
  const badge = (kind: Badge, at: Point): void =>
    drawBadge(pen, kind, at, layout.bulk * mix(0.7, 1.15, presence(progress)));
  faded(pen, presence(progress), () => {
    switch (event.type) {
      case "again":
        for (const place of layout.nefers.filter((nefer) => board.includes(nefer))) {
          const { x, y } = layout.hole(seat, place);
          const at = { x: x - sideOf(seat) * 3.2, y: y - 2 * ease(progress) };
          sunburst(pen, at, 4, progress / 2);
          placed(pen, at, 1.2 + 0.4 * progress, () => drawNefer(pen, IVORY));
        }
        break;
      case "earned": {
        const spot = layout.pile(seat, "hand", hand - waiting);
        const at = { x: spot.x - sideOf(seat) * 3, y: spot.y - 1 - 2.5 * ease(progress) };
        sunburst(pen, at, 2.8, progress);
        badge("earned", at);
        break;
      }
      case "stayed":
        badge("barred", layout.snake(seat, event.at, event.far)(0.6));
        break;
      case "captured":
        badge("captured", layout.hole(seat, event.at));
        break;
      case "passed":
        for (const place of board) badge("barred", layout.hole(seat, place));
        break;
    }
  });
}
