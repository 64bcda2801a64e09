import type { Place } from "../board/art";
import type { Level, Position } from "../core/types";

/** The modes that hold for as long as the element is in them. */
export const MODES = ["play", "puzzle", "replay", "diagram", "kiosk"] as const;

/** The modes that only say which screen comes first. `openings.ts` gives each its route. */
export const OPENINGS = [
  "lesson",
  "rules",
  "history",
  "dice",
  "today",
  "new",
  "set-up",
  "friends",
  "print",
  "games",
  "open",
  "menu",
  "review",
  "moves",
  "position",
] as const;

export type Mode = (typeof MODES)[number] | (typeof OPENINGS)[number];

/** The screen that comes first, with the rules, record and seats that the page gave for it. */
export interface Opening extends Pick<Config, "spec" | "seats"> {
  mode: (typeof OPENINGS)[number] | "puzzle";
  record: string | null;
}

/** What a page may leave out, by the words of its `hide` attribute. */
export const CONTROLS = [
  "hint",
  "undo",
  "share",
  "set-up",
  "review",
  "print",
  "history",
  "settings",
] as const;
export type Control = (typeof CONTROLS)[number];

/** What the page around the game allows, and what it asks for. */
export interface Config {
  /** The route is mirrored in the browser's history. */
  history: boolean;
  /** Links, sharing, files and printing may lead out of the game. */
  linksOut: boolean;
  /** The game is all that its document holds, so the title, the address and the focus are ours. */
  ownsPage: boolean;
  /** There is a first screen to go back to. A page that names its game has none. */
  firstScreen: boolean;
  /** The controls to leave out. Without `set-up`, the rules are fixed. */
  hidden: readonly Control[];
  /** The name that its games are saved under: the page's, or the one in `save-as`. */
  page: string;
  /** How many finished games the library keeps. */
  mostFinished: number;
  /** The page that shared links open, if there is one. */
  publicPage: string | null;
  /** The site's folder, where its other pages are offered: Embed, and one for each language. */
  folder: string | null;
  /** The room server, where live play is offered. */
  server: string | null;
  mode: (typeof MODES)[number];
  /** Ordinary games follow an opening, so `mode` is then `play`. */
  opening: Opening | null;
  /** The site's query, less the part that asked for its opening. */
  query: string;
  /** The record to start from, in its clean form. */
  start: string | null;
  /** That record's game and rules. */
  game: string | null;
  spec: string | null;
  /** That record's notes, by how many actions come before each. */
  notes: readonly string[];
  /** A replay or a diagram shows the position after this many actions, or else the last. */
  at: number | undefined;
  /** A diagram's pieces, if they were set out by hand. */
  pieces: Position | undefined;
  /** The places that a diagram or a replay points out. */
  pointed: readonly Place[] | undefined;
  seats: readonly (Level | null)[];
  seed: string | undefined;
  /** In a kiosk, the seconds without a touch before the warning. */
  idle: number;
}

/** Whether these are the rules that the page names, against which its places were checked. */
export const isPageSpec = (config: Config, spec: string): boolean => config.spec === spec;

/** Whether a game of this spec may be started. A page that names its game and hides `set-up` fixes it. */
export const allowsRules = (config: Config, spec: string): boolean =>
  !config.start || !config.hidden.includes("set-up") || isPageSpec(config, spec);
