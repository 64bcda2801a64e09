// The registry: the only shared code that names the games.
import type { GameArt } from "../board/art";
import { lazily, once } from "../core/load";
import type { Catalogue } from "../text/catalogue";
import {
  houndsPanelsTexts,
  houndsPlayTexts,
  patolliPanelsTexts,
  patolliPlayTexts,
} from "../text/generated";
import type { GamePanelTexts, GameTexts } from "../text/texts";
import type { GameHistory } from "./history";
import type { Lesson } from "./lesson";

interface GameEntry {
  texts: Catalogue<GameTexts>;
  panelTexts: Catalogue<GamePanelTexts>;
  load(): Promise<{ art: GameArt }>;
  loadLesson(): Promise<{ lesson: Lesson }>;
  loadHistory(): Promise<{ history: GameHistory }>;
  /** The preset marked as the best first game. */
  first: string;
  /** A game a few turns in, for the first screen. */
  sample: string;
  /** For a harsh preset, a kinder one to offer after a game was lost to it. */
  gentler?: Record<string, string>;
}

const GAMES = {
  hounds: {
    texts: houndsPlayTexts,
    panelTexts: houndsPanelsTexts,
    load: () => import("./hounds/art"),
    loadLesson: () => import("./hounds/lesson"),
    loadHistory: () => import("./hounds/history"),
    first: "quick",
    sample:
      "hounds t2 t1 m1 t5 m1 t1 m2 t5 m20 t2 m1 t3 m3 t5 m3 t1 m20 t5 m10 t3 m25 t2 m21 t5 m1 t5 m23",
  },
  patolli: {
    texts: patolliPlayTexts,
    panelTexts: patolliPanelsTexts,
    load: () => import("./patolli/art"),
    loadLesson: () => import("./patolli/lesson"),
    loadHistory: () => import("./patolli/history"),
    first: "gentle",
    sample:
      "patolli:gentle,players=4 t4 m0 t10 m0 t2 m0 t4 m0 t10 m4 t2 m10 t4 m2 t1 m0 t1 m1 t1 m0 t4 m1",
    gentler: { classic: "gentle", cruel: "gentle" },
  },
} satisfies Record<string, GameEntry>;

type GameName = keyof typeof GAMES;

export const GAME_NAMES: readonly string[] = Object.keys(GAMES);

/** Every game has a preset of this name, short enough for a gallery. */
export const QUICK_PRESET = "quick";

export const gameEntry = (name: string): GameEntry => GAMES[name as GameName];

export const isGame = (name: string): name is GameName => Object.hasOwn(GAMES, name);

/** The game that a spec or a record starts with, which may be none of ours. */
export const gameOf = (record: string): string => /[a-z]+/.exec(record.toLowerCase())?.[0] ?? "";

const arts = new Map<string, GameArt>();

/** A game's art, if it has arrived. */
export const artOf = (name: string): GameArt | undefined => arts.get(name);

export const loadArt = once(async (name) => {
  const { art } = await lazily(gameEntry(name).load());
  arts.set(name, art);
  return art;
});
