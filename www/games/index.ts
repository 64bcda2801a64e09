// The registry: the only shared code that names the games.
import type { GameArt } from "../board/art";
import { lazily, once } from "../core/load";
import type { Setup } from "../core/types";

interface Entry {
  load(): Promise<{ art: GameArt }>;
  /** The preset marked as the best first game. */
  first: string;
  /** A game a few turns in, for the first screen. */
  sample: string;
  /** Kinder rules to offer after a game was lost to these. */
  gentler?(setup: Setup): string | null;
}

const GAMES = {
  hounds: {
    load: () => import("./hounds/art"),
    first: "quick",
    sample:
      "hounds t3 t5 m1 t4 m1 t3 m4 t5 m5 t4 m7 t2 m10 t4 m11 t5 m1 t4 m12 t3 m15 t3 m1 t2 m18",
  },
  patolli: {
    load: () => import("./patolli/art"),
    first: "gentle",
    sample:
      "patolli:gentle,players=4 t4 m0 t10 m0 t2 m0 t4 m0 t10 m4 t2 m10 t4 m2 t1 m0 t1 m1 t1 m0 t4 m1",
    gentler: ({ preset, seats }) =>
      ["classic", "cruel"].includes(preset)
        ? `patolli:gentle${seats > 2 ? `,players=${seats}` : ""}`
        : null,
  },
} satisfies Record<string, Entry>;

export type GameName = keyof typeof GAMES;

/** Every game has a preset of this name, short enough for a gallery. */
export const QUICK_PRESET = "quick";

export const gameEntry = (name: string): Entry => GAMES[name as GameName];

export const isGame = (name: string): name is GameName => Object.hasOwn(GAMES, name);

export const loadArt = once(async (name) => (await lazily(gameEntry(name).load())).art);
