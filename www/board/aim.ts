// Holes are smaller than fingers, so a tap means the nearest thing that can be pressed.
import type { Choice, Mark, Seat } from "../core/types";
import type { Match } from "../play/match";
import type { Point, Scene } from "./art";
import { between, distance } from "./motion";

const FINGER = 26;

export type Aim =
  { kind: "piece" | "target"; choice: Choice } | { kind: "mark"; mark: Mark; choice?: undefined };

export function chosenIn({ phase, table }: Match): Choice | null {
  return (
    table.view.choices.find(({ from }) => phase.kind === "move" && phase.chosen === from) ?? null
  );
}

/** Where the piece that would move stands. */
export function spotOf(scene: Scene, match: Match, seat: Seat, from: number): Point {
  const hand = match.position.seats[seat]?.hand ?? 1;
  return from ? scene.place(seat, from) : scene.pile(seat, "hand", hand - 1);
}

/** The first of the nearest. */
function nearest(point: Point, reach: number, spots: [Point, Aim][]): Aim | null {
  let best: Aim | null = null;
  let least = reach;
  for (const [spot, aim] of spots) {
    if (distance(spot, point) < least - 0.01) [best, least] = [aim, distance(spot, point)];
  }
  return best;
}

export function aimAt(scene: Scene, match: Match, point: Point): Aim | null {
  const { table, phase } = match;
  const seat = table.view.state.turn ?? 0;
  const choices = phase.kind === "move" ? table.view.choices : [];
  const chosen = chosenIn(match);
  const target = (choice: Choice): [Point, Aim] => [
    scene.place(seat, choice.to),
    { kind: "target", choice },
  ];
  const pieces = choices.flatMap((choice): [Point, Aim][] => {
    const spot = spotOf(scene, match, seat, choice.from);
    const head = scene.head?.(spot) ?? { x: spot.x + scene.grip.x, y: spot.y + scene.grip.y };
    return [spot, between(spot, head, 0.5), head].map((at) => [at, { kind: "piece", choice }]);
  });
  const moves = [...(chosen ? [target(chosen)] : []), ...pieces, ...choices.map(target)];
  const marks = table.players.flatMap((_, owner) =>
    table.setup.board.marks.map((mark): [Point, Aim] => [
      scene.place(owner, mark.place),
      { kind: "mark", mark },
    ]),
  );
  // A tap squarely on a mark asks about it, even beside a piece that could move.
  return (
    nearest(point, scene.unit * 0.45, [...moves, ...marks]) ??
    nearest(point, Math.max(FINGER, scene.unit), moves) ??
    nearest(point, Math.max(FINGER / 2, scene.unit * 0.7), marks)
  );
}
