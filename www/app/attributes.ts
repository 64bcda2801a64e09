// Reads the element's attributes. A wrong value is reported, and its default is used.
import { games, Session } from "../core/generated/core.js";
import { study } from "../core/specs";
import type { Level } from "../core/types";
import { LANGUAGES, supported } from "../locales";
import { LEVELS, type Player } from "../play/table";
import { PACES, type Settings, THEMES } from "./preferences";
import { Problem, problemOf } from "./problem";

export const MODES = ["play", "replay", "kiosk"] as const;
const DEFAULT_IDLE_SECONDS = 60;
const LONGEST_IDLE_SECONDS = 86_400;
const SEAT_WORDS: readonly string[] = ["human", ...LEVELS];

export interface Attributes {
  /** The record to start from, in its clean form: `record`, or else `game`. */
  start: string | null;
  /** The spec that `game` names. */
  game: string | null;
  seats: readonly (Level | null)[];
  seed: string | undefined;
  mode: (typeof MODES)[number];
  idle: number;
  shareUrl: string | null;
  server: string | null;
  settings: Partial<Settings>;
  problems: Problem[];
}

/** The players for a game of `count` seats: a person, then fair bots, unless `seats` says. */
export const playersFor = (count: number, seats: Attributes["seats"]): Player[] =>
  Array.from({ length: count }, (_, seat) => ({
    name: "",
    level: seat < seats.length ? (seats[seat] ?? null) : seat ? "fair" : null,
  }));

export function readAttributes(element: Element): Attributes {
  const problems: Problem[] = [];

  function read<T>(name: string, parse: (text: string) => T): T | undefined {
    const text = element.getAttribute(name)?.trim();
    try {
      return text ? parse(text) : undefined;
    } catch (error) {
      problems.push(problemOf(error).about(name));
      return undefined;
    }
  }

  function oneOf<T extends string>(words: readonly T[]): (text: string) => T {
    return (text) => {
      const word = words.find((known) => known === text.toLowerCase());
      if (!word) throw new Problem("attribute", (t) => t.problems.oneOf(text, words.join(", ")));
      return word;
    };
  }

  function address(text: string): string {
    const url = URL.canParse(text, element.baseURI) ? new URL(text, element.baseURI) : null;
    if (url?.protocol.startsWith("ws")) url.protocol = url.protocol.replace("ws", "http");
    if (url && /^https?:$/.test(url.protocol)) return url.href;
    throw new Problem("attribute", (t) => t.problems.address(text));
  }

  function seconds(text: string): number {
    if (Number(text) >= 1 && Number(text) <= LONGEST_IDLE_SECONDS) return Number(text);
    throw new Problem("attribute", (t) => t.problems.oneOf(text, `1–${LONGEST_IDLE_SECONDS}`));
  }

  const game = read("game", study);
  const start = read("record", study) ?? game;
  const seats = read("seats", (text) => {
    const words = text.split(/[\s,]+/).filter(Boolean);
    const count = start?.setup().seats ?? words.length;
    if (words.length > count) throw new Problem("attribute", (t) => t.problems.seats(text, count));
    return words.map(oneOf(SEAT_WORDS)).map((word) => LEVELS.find((l) => l === word) ?? null);
  });
  const mode = read("mode", oneOf(MODES)) ?? "play";
  const settings = {
    lang: read("lang", (text) => supported(text) ?? oneOf(LANGUAGES)(text)),
    theme: read("theme", oneOf(THEMES)),
    pace: read("pace", oneOf(PACES)),
    sound: element.hasAttribute("muted") ? false : undefined,
  };
  return {
    start: start?.record ?? null,
    game: game?.setup().spec ?? null,
    seats: seats ?? [],
    seed: read("seed", checkedSeed),
    mode,
    idle: read("idle", seconds) ?? DEFAULT_IDLE_SECONDS,
    shareUrl: read("share-url", address) ?? null,
    server: read("server", (text) => address(text).replace(/\/?([?#].*)?$/, "/")) ?? null,
    settings: Object.fromEntries(Object.entries(settings).filter(([, set]) => set !== undefined)),
    problems,
  };
}

const checkedSeed = (text: string): string => new Session(games()[0]?.name ?? "", text).seed;
