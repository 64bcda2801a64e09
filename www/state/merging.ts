// Brings copies of games into the library. It is for lazy code, after `loadSaves`.
import { batch } from "@preact/signals";
import { mergeGames, verifiedGame } from "../core/saves-bindings";
import type { Merged, SavedGame } from "../core/types";
import type { Library } from "./library";
import { keepProgress, progressOf } from "./progress";

/** A page that closed at a game's very end may not have counted it. So many are counted again. */
const RECOUNTED = 20;

/** What merging `theirs` into `mine` would change. The progress that it earns is kept at once. */
export function noteProgress(
  library: Library,
  mine: readonly SavedGame[],
  theirs: readonly SavedGame[],
): Merged {
  const context = {
    zone: -60_000 * new Date().getTimezoneOffset(),
    fixedSeed: library.config.seed,
  };
  const [merged, progress] = mergeGames(mine, theirs, progressOf(library), context);
  if (progress) keepProgress(library, progress, theirs[0]?.id);
  return merged;
}

/** The library's games that may be copies of these, or be in their way. */
export function relativesOf(library: Library, games: readonly SavedGame[]): SavedGame[] {
  const namesOf = (game: SavedGame): string[] =>
    "seed" in game ? [game.id, game.origin, game.seed] : [game.id, game.origin];
  const names = new Set(games.flatMap(namesOf));
  const listed = library.games.filter((game) => namesOf(game).some((name) => names.has(name)));
  const ids = new Set([...listed, ...games].map(({ id }) => id));
  return [...ids].flatMap((id) => library.read(id) ?? []);
}

/** Saves a game that another tab may have changed too. */
export function mergeInto(library: Library, game: SavedGame): void {
  const merged = noteProgress(library, relativesOf(library, [game]), [game]);
  batch(() => {
    for (const row of [...merged.added, ...merged.updated, ...merged.refreshed]) library.put(row);
    library.remove(merged.removed.map((id) => ({ id })));
  });
}

/** Before games are listed: takes back any that an older release set aside, and counts the rest. */
export function review(library: Library): void {
  for (const key of library.keysAside) {
    const game = library.storage.peek(key, verifiedGame);
    if (!game) continue;
    mergeInto(library, game);
    if (library.allSaved) library.storage.remove(key);
  }
  const isCounted = library.storage.keys(`progress:${library.config.page}`).length > 0;
  const games = library.games.filter(({ kind, winner }) => kind === "day" || winner !== null);
  noteProgress(library, [], isCounted ? games.slice(0, RECOUNTED) : games);
}
