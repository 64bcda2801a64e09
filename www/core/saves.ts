// Saved games, as far as a game at one screen needs them, and the way to the module for the rest.

import type { Session } from "./bindings";
import { savesUrl } from "./lazy-files";
import { compile, lazily, once } from "./load";
import type { Challenge, Player, SavedGame } from "./types";

/** The version of a stored game. */
export const VERSION = 2;

export type GameOf<Kind extends SavedGame["kind"]> = Extract<SavedGame, { kind: Kind }>;

/** A game at this screen. */
export type LocalGame = GameOf<"local" | "day">;

/** All that it takes to set a game up, with the same dice to come. */
export interface GameStart {
  record: string;
  seed: string;
  players: readonly Player[];
  /** Throws taken back by undo, which must come again. */
  undone?: number[];
  challenge?: Challenge;
  /** The date whose game of the day this is. */
  day?: string;
  /** The match that it goes on with. */
  series?: string;
}

/** The third wasm module, once `loadSaves` has fetched it. */
export let saves: typeof import("./saves-bindings") | undefined;

export const loadSaves = once(async () => {
  const [bindings, module] = await Promise.all([
    lazily(import("./saves-bindings")),
    lazily(savesUrl()).then((url) => compile(url, "saves.wasm")),
  ]);
  await bindings.init({ module_or_path: module });
  saves = bindings;
  return bindings;
});

export const isFinished = ({ turn }: SavedGame): boolean => turn === null;

/** A rematch is looked for this long after a game's end. */
const RECENT_MILLISECONDS = 30 * 86_400_000;

/** Whether anything more is likely to happen in a game's room. */
export const mayGoOn = (game: GameOf<"room">): boolean =>
  !game.closed && (!isFinished(game) || Date.now() - game.changed < RECENT_MILLISECONDS);

/** Every tab and device gives a day's game this id, so they all play the same attempt. */
export const dayId = (date: string): string => `day-${date}`;

/** The saved form of a game that has not been saved before. */
export function newSave(id: string, start: GameStart, game: Session): LocalGame {
  const { seed, players, challenge, day, series } = start;
  const update = game.update(game.record, "", Date.now(), lonePerson(players));
  const common = { version: VERSION, id, origin: id, seed, players, ...update };
  return day && id === dayId(day)
    ? { ...common, kind: "day", day }
    : { ...common, kind: "local", challenge, ...(series && { series }) };
}

/** A saved game after an action, an undo, a change of players or a hint. */
export function updatedSave(
  saved: LocalGame,
  game: Session,
  players: readonly Player[],
  hinted = false,
): LocalGame {
  const { record, history, changed } = saved;
  return {
    ...saved,
    players,
    ...game.update(record, history, changed, lonePerson(players), hinted),
  };
}

function lonePerson(players: readonly Player[]): number | undefined {
  const people = players.flatMap(({ level }, seat) => (level ? [] : [seat]));
  return people.length === 1 ? people[0] : undefined;
}

/** Whether two copies of a saved game are the same write. */
export const isSameWrite = (one: SavedGame, other: SavedGame): boolean =>
  one.changed === other.changed && one.history === other.history && one.record === other.record;
