// What is on screen, as plain data, so that the browser's history and storage can hold it.
import { notesIn, Session } from "../core/bindings";
import type { GameStart } from "../core/saves";
import type { Room, Seat } from "../core/types";
import { type Player, playersFor } from "../play/players";
import type { Config } from "./config";

export type { Room };

/** Why a `link` that was just opened changed nothing, or that it seated one of several friends. */
export interface LinkNotice {
  why: "own" | "older" | "seated";
  link: string;
  /** When the game last changed. */
  changed: number;
}

export type Screen = (
  | { kind: "home" }
  /** A game in the library. Until somebody acts in it, it is only its `start`. */
  | { kind: "game"; id: string; start?: GameStart }
  /** The analysis board. It shows the master's numbers once it is `analysed`. */
  | {
      kind: "replay";
      record: string;
      players?: readonly Player[];
      notes?: readonly string[];
      at?: number;
      analysed?: boolean;
      /** The reader's seat, and the screen of the game that they have just played there. */
      you?: Seat;
      from?: Screen;
      now?: { at: number; analysed: boolean };
    }
  | { kind: "diagram"; record: string; at?: number }
  /** Another line of play from the analysis board, which may begin with a `move`. It is not saved. */
  | { kind: "retry"; start: GameStart; move?: number; from: Route; now?: GameStart }
  /** Without a `game`, the visitor chooses one. */
  | { kind: "lesson"; game?: string }
  /**
   * The choice at the end of `record`, or else one to be found. It is `own` if it comes from the
   * visitor's games.
   */
  | { kind: "puzzle"; record?: string; own?: boolean }
  | { kind: "room"; room: Room }
  /** Its `code` may be as it was typed. */
  | { kind: "group"; code: string }
  /** Its `fragment` carries a seat from another browser. */
  | { kind: "seat" }
  /**
   * A game by link in the library. Without an `id`, a friend's link has just been opened,
   * or is opened again by someone who `leaves` the seat of that game for another.
   */
  | { kind: "by-link"; id?: string; notice?: LinkNotice; leaves?: string }
  /** Its `fragment` has not been read yet. */
  | { kind: "link" }
  /** A kiosk's game for show. Each `round` is a new one. */
  | { kind: "attract"; record: string; round: number }
) & {
  /** The link to it, with its `#`, which the site's address holds meanwhile. */
  fragment?: string;
};

export type Panel = (
  | { kind: "menu" | "library" | "result" | "leave" | "send" }
  /** `unseated` is a record that has been opened, and doesn't say who plays. */
  | { kind: "record"; unseated?: string }
  | { kind: "room"; page: "nudge" | "say" | "device" }
  | { kind: "log"; of: "moves" | "position" }
  /** The dice of `spec`, counted on from `start`, or else those of the game on screen, with its throws. */
  | { kind: "dice"; spec?: string; start?: readonly number[] }
  | { kind: "set-up" | "rules" | "group"; spec: string }
  | { kind: "history"; game: string }
  | { kind: "print"; spec?: string }
  | { kind: "share"; link?: "challenge" }
  /** A game with friends, of `spec` or else the one on screen. An invitation is live if it can be. */
  | { kind: "invite" | "by-link"; spec?: string; players?: readonly Player[] }
) & {
  /** It is what the page came for, so it fills the element, as a page does. */
  fills?: true;
};

export interface Route {
  screen: Screen;
  panel?: Panel;
}

export const HOME: Screen = { kind: "home" };

export const newId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

/** A game from `record` on, seated and seeded as the page would have it. Throws a refusal. */
export function newGame(
  { seats, seed }: Pick<Config, "seats" | "seed">,
  record: string,
  players?: readonly Player[],
): Screen & { kind: "game"; start: GameStart } {
  const game = new Session(record, seed);
  const seated = players ?? playersFor(game.setup().seats, seats);
  const start = { record: game.record, seed: game.seed, players: seated };
  return { kind: "game", id: newId(), start };
}

/** A record as the page's mode shows it. Throws a refusal. */
export function screenOf(
  config: Config,
  record: string,
  notes: readonly string[] = notesIn(record),
): Screen {
  const game = newGame(config, record);
  const shown = { record: game.start.record, at: config.at };
  if (config.mode === "diagram") return { kind: "diagram", ...shown };
  if (config.mode === "puzzle") return { kind: "puzzle", record: shown.record };
  return config.mode === "replay" ? { kind: "replay", ...shown, notes } : game;
}

/** `now` is how far a screen has got since it opened, for a reload to find. */
const identity = (screen: Screen): string =>
  screen.kind === "game"
    ? screen.id
    : JSON.stringify({ ...screen, fragment: undefined, now: undefined });

export const sameScreen = (a: Screen, b: Screen): boolean => identity(a) === identity(b);

/** The routes that Back goes through: the first screen first, and this one last. */
export function trailOf(route: Route): Route[] {
  const { screen, panel } = route;
  if (panel) return [...trailOf({ screen }), route];
  if (screen.kind === "home") return [route];
  if (screen.kind === "retry") return [...trailOf(screen.from), route];
  return [...trailOf({ screen: (screen.kind === "replay" && screen.from) || HOME }), route];
}
