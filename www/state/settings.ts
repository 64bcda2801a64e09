import { signal } from "@preact/signals";
import { FINISHES, type FinishName } from "../board/art";
import { isPlayer, type Player } from "../play/players";
import type { LocalStore } from "./storage";

export const THEMES = ["auto", "light", "dark"] as const;
export const PACES = ["slow", "normal", "fast", "instant"] as const;

export interface Settings {
  /** Empty until the visitor picks one. */
  lang: string;
  theme: (typeof THEMES)[number];
  pace: (typeof PACES)[number];
  sound: boolean;
  tips: boolean;
  tipsSeen: readonly string[];
  /** The games whose lesson has been finished or skipped. */
  lessonsSeen: readonly string[];
  /** For each game, what its Play button starts. */
  lastPlayed: readonly { spec: string; players: readonly Player[] }[];
  /** Every place shows its number. */
  numbers: boolean;
  autoMove: boolean;
  realDice: boolean;
  chanceBar: boolean;
  finish: FinishName;
  largeText: boolean;
  phrases: boolean;
  /** What the visitor last called themselves to friends. */
  name: string;
}

const DEFAULTS: Settings = {
  lang: "",
  theme: "auto",
  pace: "normal",
  sound: true,
  tips: true,
  tipsSeen: [],
  lessonsSeen: [],
  lastPlayed: [],
  numbers: false,
  autoMove: true,
  realDice: false,
  chanceBar: false,
  finish: "ivory",
  largeText: false,
  phrases: true,
  name: "",
};

const KEY = "settings";

function usable(key: string, value: unknown): boolean {
  if (key === "theme") return THEMES.some((theme) => theme === value);
  if (key === "finish") return FINISHES.some((finish) => finish === value);
  if (key === "pace") return PACES.some((pace) => pace === value);
  if (key === "tipsSeen" || key === "lessonsSeen") return Array.isArray(value);
  if (key === "lastPlayed") {
    const whole = (last: Settings["lastPlayed"][0] | null): boolean =>
      typeof last?.spec === "string" && Array.isArray(last.players) && last.players.every(isPlayer);
    return Array.isArray(value) && value.every(whole);
  }
  return typeof value === typeof DEFAULTS[key as keyof Settings];
}

/** What the visitor has just chosen, over what the page asks for, over what they chose before. */
export class Preferences {
  readonly #now = signal(DEFAULTS);
  readonly #storage: LocalStore;
  #stored: Partial<Settings> = {};
  #page: Partial<Settings> = {};
  #chosen: Partial<Settings> = {};

  constructor(storage: LocalStore) {
    this.#storage = storage;
    this.reset();
  }

  get now(): Settings {
    return this.#now.value;
  }

  /** A reader who plays without waiting still has to see a replay, unless the page says not. */
  get replayPace(): Settings["pace"] {
    return this.now.pace === "instant" ? (this.#page.pace ?? "normal") : this.now.pace;
  }

  /** A setting that the page changes wins again over the visitor's choice. */
  followPage(page: Partial<Settings>): void {
    for (const key of Object.keys(DEFAULTS) as (keyof Settings)[]) {
      if (page[key] !== this.#page[key]) delete this.#chosen[key];
    }
    this.#page = page;
    this.#merge();
  }

  choose(change: Partial<Settings>): void {
    Object.assign(this.#chosen, change);
    // Another game on the page may have written since.
    this.#storage.write(KEY, { ...this.#read(), ...change });
    this.#merge();
  }

  /** Forgets every choice that was not stored. */
  reset(): void {
    this.#stored = this.#read();
    this.#chosen = {};
    this.#merge();
  }

  #merge(): void {
    this.#now.value = { ...DEFAULTS, ...this.#stored, ...this.#page, ...this.#chosen };
  }

  #read(): Partial<Settings> {
    const check = (stored: object): Partial<Settings> => ({
      // The first two releases had a switch for wood.
      ...("wood" in stored && stored.wood === true && { finish: "wood" }),
      ...Object.fromEntries(Object.entries(stored).filter(([key, value]) => usable(key, value))),
    });
    return this.#storage.read(KEY, check) ?? {};
  }
}
