// How each event moves on the table. An event brings the position it left, so a picture of it
// under way is that position, less whatever is still in the air.
import type { Beat, GameEvent, Holding, Pile, Position, Seat } from "../core/types";
import type { Flyer, Frame, Point, Scene } from "./art";
import { arch, between, clamp, ease } from "./motion";
import type { Box } from "./pen";

const MILLISECONDS: Record<GameEvent["type"], number> = {
  threw: 1050,
  threwEdge: 1200,
  tied: 900,
  starts: 900,
  moved: 140,
  bounced: 600,
  rode: 800,
  stayed: 600,
  earned: 350,
  entered: 380,
  finished: 750,
  captured: 800,
  paid: 560,
  passed: 1100,
  again: 520,
  wonHeat: 1600,
  out: 1100,
  won: 1800,
};
const HOP_MILLISECONDS = 85;
const MOST_FLYING_STAKES = 7;
/** The points along a flight from which its box is found. */
const SAMPLES = 10;

/** How long an event takes at the normal pace. */
export function duration(event: GameEvent): number {
  const hops = event.type === "moved" ? event.path.length + (event.from ? 0 : 2) : 0;
  return MILLISECONDS[event.type] + hops * HOP_MILLISECONDS;
}

export function stillFrame(position: Position, turn: Seat | null): Frame {
  return { position, turn, choices: [], chosen: null, flyers: [], moment: null };
}

function changed(position: Position, seat: Seat, change: (old: Holding) => Partial<Holding>) {
  const seats = position.seats.map((old, at) => (at === seat ? { ...old, ...change(old) } : old));
  return { ...position, seats };
}

/** The position less one piece from a place, or from the hand for place 0. */
export function lifted(position: Position, seat: Seat, place: number): Position {
  return changed(position, seat, ({ board, hand }) =>
    place === 0
      ? { hand: hand - 1 }
      : { board: board.filter((_, index) => index !== board.indexOf(place)) },
  );
}

const count = (position: Position, seat: Seat, pile: Pile): number =>
  position.seats[seat]?.[pile] ?? 0;

function hopping(seat: Seat, spots: Point[], progress: number): Flyer {
  const hops = spots.length - 1;
  const index = Math.min(hops - 1, Math.floor(progress * hops));
  const share = progress * hops - index;
  const [from, to] = spots.slice(index) as [Point, Point];
  return { kind: "piece", seat, at: between(from, to, ease(share)), lift: arch(share) };
}

type Flight = Pick<Frame, "position" | "flyers">;

function payment(scene: Scene, { event, position }: Beat, progress: number): Flight | undefined {
  if (event.type !== "paid" || !scene.purse) return undefined;
  const [from, to] = [scene.purse(event.from), scene.purse(event.to)];
  const flying = Math.min(event.count, MOST_FLYING_STAKES);
  const stagger = 0.07;
  const flyers = Array.from({ length: flying }, (_, index): Flyer => {
    const share = clamp((progress - index * stagger) / (1 - (flying - 1) * stagger));
    return { kind: "stake", seat: index, at: between(from, to, ease(share)), lift: arch(share) };
  });
  return {
    flyers,
    position:
      event.to === null
        ? { ...position, bank: (position.bank ?? 0) - event.count }
        : changed(position, event.to, ({ stakes = 0 }) => ({ stakes: stakes - event.count })),
  };
}

function flight(scene: Scene, beat: Beat, progress: number): Flight | undefined {
  const { event, position } = beat;
  if (event.type === "paid" || event.type === "tied") return payment(scene, beat, progress);
  const { seat } = event;
  const spot = (place: number): Point =>
    place ? scene.place(seat, place) : scene.pile(seat, "hand", count(position, seat, "hand"));
  const walk = (places: number[]): Flight => ({
    position: lifted(position, seat, places.at(-1) ?? 0),
    flyers: [hopping(seat, places.map(spot), progress)],
  });
  switch (event.type) {
    case "moved":
      return walk([event.from, ...event.path]);
    case "entered":
      return walk([0, event.at]);
    case "rode": {
      const at = scene.ride?.(seat, event.from, event.to, ease(progress)) ?? spot(event.to);
      const flyer: Flyer = { kind: "piece", seat, at, lift: 0.25 * arch(progress) };
      return { position: lifted(position, seat, event.to), flyers: [flyer] };
    }
    case "finished":
    case "captured": {
      const index = count(position, seat, event.to) - 1;
      // It stays a moment where it happened, so that the eye finds it before it leaves.
      const leaving = clamp((progress - 0.35) / 0.65);
      return {
        position: changed(position, seat, () => ({ [event.to]: index })),
        flyers: [hopping(seat, [spot(event.at), scene.pile(seat, event.to, index)], leaving)],
      };
    }
    default:
      return undefined;
  }
}

/** The picture of an event under way. `turn` is the seat whose action it belongs to. */
export function frameOf(scene: Scene, beat: Beat, turn: Seat, progress: number): Frame {
  return {
    ...stillFrame(beat.position, turn),
    ...(progress < 1 && flight(scene, beat, progress)),
    settled: beat.position,
    moment: { event: beat.event, progress },
  };
}

/** What an event changes while it plays: nothing, one box, or anything. A large screen needs this. */
export function dirtyRegion(scene: Scene, beat: Beat): boolean | Box {
  const flourishes = scene.flourishes(beat);
  if (!flourishes) return true;
  const spots = Array.from({ length: SAMPLES + 1 }, (_, step) =>
    (flight(scene, beat, step / SAMPLES)?.flyers ?? []).map(({ at }) => at),
  )
    .flat()
    .concat(flourishes);
  if (!spots.length) return false;
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  const { reach } = scene;
  const [left, top] = [Math.min(...xs) - reach, Math.min(...ys) - reach];
  return [left, top, Math.max(...xs) + reach - left, Math.max(...ys) + reach - top];
}
