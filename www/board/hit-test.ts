// A tap means what is drawn under it. Holes are smaller than fingers, so a tap on nothing means
// the nearest thing that can be pressed.
import type { Choice, Mark, Setup } from "../core/types";
import type { Disc, Frame, Point, Scene } from "./art";
import { distance } from "./motion";

const FINGER = 26;

export type Hit =
  { kind: "piece" | "target"; choice: Choice } | { kind: "mark"; mark: Mark; choice?: undefined };

/** Where the piece that would move stands. */
export function spotOf(scene: Scene, { position, turn }: Frame, from: number): Point {
  const seat = turn ?? 0;
  const hand = position.seats[seat]?.hand ?? 1;
  return from ? scene.place(seat, from) : scene.pile(seat, "hand", hand - 1);
}

/** How far a point is outside a disc. */
const gap = (disc: Disc, point: Point): number => distance(disc, point) - disc.radius;

/** The first of the nearest. */
function nearest(point: Point, reach: number, discs: [Disc, Hit][]): Hit | null {
  let best: Hit | null = null;
  let least = reach;
  for (const [disc, hit] of discs) {
    if (gap(disc, point) < least - 0.01) [best, least] = [hit, gap(disc, point)];
  }
  return best;
}

export function hitTest(scene: Scene, { board }: Setup, frame: Frame, point: Point): Hit | null {
  const { choices, chosen, position } = frame;
  const seat = frame.turn ?? 0;
  const cell = (owner: number, place: number): Disc => ({
    ...scene.place(owner, place),
    radius: scene.unit * 0.45,
  });
  const bodies = scene.bodies(frame).map((body) => ({
    ...body,
    choice: choices.find(({ from }) => body.seat === seat && body.place === from),
  }));
  const touched = bodies.findLast(({ discs }) => discs.some((disc) => gap(disc, point) < 1));
  const landsOnTouched = ({ to }: Choice): boolean =>
    !!touched?.place && gap(cell(seat, to), scene.place(touched.seat, touched.place)) < 0;
  if (touched?.choice) return { kind: "piece", choice: touched.choice };
  if (chosen && landsOnTouched(chosen)) return { kind: "target", choice: chosen };
  const onto = choices.find(landsOnTouched);
  if (onto) return { kind: "piece", choice: onto };

  const pieces = bodies.flatMap(({ discs, choice }) =>
    choice ? discs.map((disc): [Disc, Hit] => [disc, { kind: "piece", choice }]) : [],
  );
  // A target only chooses its move while a piece covers it, or another move is chosen.
  const targets = [...(chosen ? [chosen] : []), ...choices].map((choice): [Disc, Hit] => [
    cell(seat, choice.to),
    { kind: touched || (chosen && choice !== chosen) ? "piece" : "target", choice },
  ]);
  const marks = position.seats.flatMap((_, owner) =>
    board.marks.map((mark): [Disc, Hit] => [cell(owner, mark.place), { kind: "mark", mark }]),
  );
  // A tap squarely on a mark asks about it, even beside a piece that could move.
  return (
    nearest(point, 0, [...targets, ...marks]) ??
    nearest(point, Math.max(FINGER, scene.unit) - scene.unit * 0.45, [...pieces, ...targets]) ??
    nearest(point, Math.max(FINGER / 5, scene.unit / 4), marks)
  );
}
