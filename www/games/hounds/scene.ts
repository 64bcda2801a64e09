// Puts the table together, and turns a frame into pegs.
import { annotated } from "../../board/annotations";
import type { Frame, Look, Point, Scene, Size } from "../../board/art";
import { clamp, distance, ease } from "../../board/motion";
import { placed, saved, sprite } from "../../board/pen";
import type { Pile, Setup } from "../../core/types";
import { drawCases, nichePainter } from "./cases";
import { times } from "./curve";
import { drawTracks } from "./face";
import { drawOutcome, drawSun, drawTrace, highlightPainter } from "./highlights";
import { type Layout, layoutOf } from "./layout";
import { drawFlourish, drawGlow, flourishSpots, stirred } from "./moments";
import { finishOf } from "./palette";
import { drawPalm } from "./palm";
import {
  backToFront,
  CHOSEN_RISE,
  coverOf,
  drawBust,
  HEAD_HEIGHT,
  type Pose,
  pegCarver,
} from "./pegs";
import { HOLE_GAP } from "./plan";
import { drawScore } from "./score";
import { drawCloth, drawSlab } from "./slab";

const PILES: Pile[] = ["hand", "home", "lost"];
const HOP = 1.7;

const onPlan = ({ origin, scale }: Layout, { x, y }: Point): Point => ({
  x: (x - origin.x) / scale,
  y: (y - origin.y) / scale,
});

/** Pegs in neighbouring holes lean apart, so that both heads show. */
function fanned(peg: Pose, pegs: Pose[]): Pose {
  const outward = peg.lean * peg.at.x > 0;
  let { lean } = peg;
  for (const { at } of pegs) {
    if (at === peg.at || distance(at, peg.at) > 1.25 * HOLE_GAP) continue;
    // There is room out over the rim, but little towards the other side's pegs. The upper one
    // must not straighten over the next hole.
    const [upper, lower] = outward ? [0, 0.36] : [-0.1, 0.1];
    lean += (at.y > peg.at.y ? upper : lower) * Math.sign(peg.lean);
  }
  return { ...peg, lean };
}

function standing(layout: Layout, frame: Frame): Pose[] {
  const { position, turn, choices, chosen } = frame;
  return position.seats.flatMap((holding, seat) => {
    const pose = (at: Point, place?: number, isNext = true, fallen = 0): Pose => {
      const lit =
        isNext && seat === turn && [...choices, chosen].some((move) => move && move.from === place);
      const rise = lit && chosen?.from === place ? CHOSEN_RISE : 0;
      return stirred({ seat, place, ...layout.stance(at), lit, rise, fallen }, !!place, frame);
    };
    const piled = PILES.flatMap((pile) =>
      times(holding[pile] ?? 0, (index) =>
        pose(
          layout.pile(seat, pile, index),
          pile === "hand" ? 0 : undefined,
          index === holding.hand - 1,
          Number(pile === "lost"),
        ),
      ),
    );
    const pegs = holding.board.map((place) => pose(layout.hole(seat, place), place));
    return [...pegs.map((peg) => fanned(peg, pegs)), ...piled];
  });
}

function flying(layout: Layout, { flyers, moment }: Frame): Pose[] {
  const { ceiling, bulk } = layout;
  const { event, progress = 0 } = moment ?? {};
  const falling = event?.type === "captured" ? ease(clamp(2 * progress - 1)) : 0;
  return flyers.map(({ seat, at: pixel, lift }) => {
    const at = onPlan(layout, pixel);
    const headroom = clamp(at.y - ceiling - 6.5 * bulk, 0.2, HOP);
    const pose = { seat, ...layout.stance(at), rise: lift * headroom, fallen: falling };
    // On a winding snake it keeps its eyes on where it is going.
    if (event?.type === "rode") pose.facing = layout.stance(layout.hole(seat, event.to)).facing;
    return pose;
  });
}

export function arrange(setup: Setup, size: Size, look: Look): Scene {
  const layout = layoutOf(setup, size);
  const { scale, origin, bulk } = layout;
  const onScreen = ({ x, y }: Point): Point => ({
    x: origin.x + x * scale,
    y: origin.y + y * scale,
  });
  const finish = finishOf(look);
  const drawPegs = pegCarver(bulk, scale, finish);
  const drawHighlights = highlightPainter(layout);
  const drawNiches = nichePainter(layout);
  const medals = [6.4, 6.8].map((side, seat) =>
    sprite([-7, -7, 14, 14], (pen) => {
      placed(pen, { x: 0, y: 0 }, 4.4, () => drawSun(pen));
      pen.translate(-side / 2 - seat * 0.4, -side / 2 + 0.4 * (1 - seat));
      drawBust(pen, { width: side, height: side }, seat, finish, 2);
    }),
  );
  const scene: Scene = {
    unit: HOLE_GAP * scale,
    grip: { x: 0, y: -0.8 * HEAD_HEIGHT * bulk * scale },
    reach: 4 * HOLE_GAP * scale,
    bodies: (frame) =>
      backToFront(standing(layout, frame)).map((pose) => ({
        seat: pose.seat,
        place: pose.place ?? null,
        discs: coverOf(pose, bulk).map((one) => ({ ...onScreen(one), radius: one.radius * scale })),
      })),
    place: (seat, place) => onScreen(layout.hole(seat, place)),
    label: (seat, place) => onScreen(layout.label(seat, place)),
    pile: (seat, pile, index) => onScreen(layout.pile(seat, pile, index)),
    ride: (seat, from, to, progress) => onScreen(layout.snake(seat, from, to)(progress)),
    flourishes: (beat) => flourishSpots(layout, beat)?.map(onScreen) ?? null,
    still(pen) {
      drawCloth(pen, size, look);
      placed(pen, origin, scale, () => {
        saved(pen, () => drawSlab(pen, layout, look, finish));
        saved(pen, () => drawPalm(pen, layout.stretch, finish));
        saved(pen, () => drawTracks(pen, layout, setup.board, finish));
        drawCases(pen, layout, finish);
      });
    },
    draw: (pen, frame) =>
      placed(pen, origin, scale, () => {
        drawTrace(pen, layout, frame, finish);
        drawGlow(pen, layout, frame);
        drawNiches(pen, frame.position);
        if (layout.inHeats) drawScore(pen, layout, frame, look.font);
        const poses = backToFront([...standing(layout, frame), ...flying(layout, frame)]);
        drawHighlights(pen, frame, poses);
        drawPegs(pen, poses);
        drawOutcome(pen, layout, frame);
        drawFlourish(pen, layout, frame, (own, seat, zoom) => medals[seat]?.(own, zoom));
      }),
  };
  return annotated(scene, size);
}
