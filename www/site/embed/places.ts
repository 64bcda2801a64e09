// Setting a diagram out by pressing on its board.
import type { Place, Point, Scene } from "../../board/art";
import { stillFrame } from "../../board/choreography";
import { distance } from "../../board/motion";
import type { Session } from "../../core/bindings";
import type { Seat, Setup } from "../../core/types";

/** A seat's pieces, or places to point out. Where seats have tracks of their own, the press says whose. */
export type Tool = Seat | "highlight";

/** `standing` are the pieces on the board, which are pressed by their heads as well. */
export function placeNear(
  scene: Scene,
  { board, seats, start }: Setup,
  point: Point,
  tool: Tool,
  standing: readonly (readonly number[])[],
): Place | null {
  const own = tool === "highlight" ? 0 : tool;
  const tracks = board.shared ? [own] : Array.from({ length: seats }, (_, seat) => seat);
  const last = tool === "highlight" ? board.exit : board.exit - 1;
  const held = start.seats.map((one, seat) => ({ ...one, board: [...(standing[seat] ?? [])] }));
  const bodies = scene.bodies(stillFrame({ ...start, seats: held }, null));
  let [best, least]: [Place | null, number] = [null, scene.unit];
  for (const seat of tracks) {
    for (let place = 1; place <= last; place++) {
      const body = bodies.find((one) => one.seat === seat && one.place === place);
      const spots = [scene.place(seat, place), ...(body?.discs ?? [])];
      const away = Math.min(...spots.map((one) => distance(one, point)));
      if (away < least) [best, least] = [{ seat, place }, away];
    }
  }
  return best;
}

/** `text` with this place added, or else taken away. */
export function toggled(game: Session, text: string, { seat, place }: Place): string {
  const given = game.places(text);
  const seats = Array.from(
    { length: Math.max(given.length, seat + 1) },
    (_, at) => given[at] ?? [],
  );
  const own = seats[seat] ?? [];
  seats[seat] = own.includes(place)
    ? own.filter((other) => other !== place)
    : [...own, place].sort((a, b) => a - b);
  return seats
    .map((places) => places.join(" "))
    .join(" / ")
    .replace(/[\s/]+$/, "")
    .trim();
}
