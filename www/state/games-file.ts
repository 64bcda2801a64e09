// The file of all games, for another device. It is for lazy code, after `loadSaves`.
import { batch } from "@preact/signals";
import { isFinished } from "../core/saves";
import {
  checkGamesFile,
  gamesFileHeader,
  mergeProgress,
  verifiedGame,
} from "../core/saves-bindings";
import type { SavedGame } from "../core/types";
import { isNewer } from "../text/problem";
import type { Library } from "./library";
import { noteProgress, relativesOf } from "./merging";
import { keepProgress, progressOf } from "./progress";

/** The page gets its turn after so many games. */
const AT_A_TIME = 100;

/** How many games met each fate, and whether the file had progress that was new here. */
export type Imported = Record<"added" | "updated" | "damaged" | "newerGames" | "noRoom", number> & {
  progress: boolean;
};

export function writeGamesFile(library: Library): string {
  const file = { ...gamesFileHeader(), progress: progressOf(library), games: library.games };
  return `${JSON.stringify(file)}\n`;
}

function parse(text: string): { progress?: unknown; games: unknown[] } | "notOurs" | "newer" {
  try {
    const file = JSON.parse(text);
    checkGamesFile(file);
    return Array.isArray(file.games) ? file : "notOurs";
  } catch (error) {
    return isNewer(error) ? "newer" : "notOurs";
  }
}

/** If room runs out, it is the oldest finished games that go without. */
function byWorth(games: unknown[]): unknown[] {
  const worth = (game: unknown): number =>
    game && isFinished(game as SavedGame) ? Number((game as SavedGame).changed) || 0 : 9e15;
  return games.toSorted((a, b) => worth(b) - worth(a));
}

/** Merges a file into the library, and never takes a game away to make room for its games. */
export async function importGamesFile(
  library: Library,
  text: string,
  onProgress: (done: number, count: number) => void,
): Promise<Imported | "notOurs" | "newer"> {
  const file = parse(text);
  if (typeof file === "string") return file;
  const faults = { damaged: 0, newerGames: 0, noRoom: 0 };
  const [known, written] = [new Set(library.games.map(({ id }) => id)), new Set<string>()];
  const before = progressOf(library);

  function attempt<T>(read: () => T): T[] {
    try {
      return [read()];
    } catch (error) {
      faults[isNewer(error) ? "newerGames" : "damaged"]++;
      return [];
    }
  }

  function take(games: SavedGame[]): void {
    const merged = noteProgress(library, relativesOf(library, games), games);
    const { added, updated, refreshed, removed } = merged;
    library.add(refreshed);
    const kept = library.add([...updated, ...added]);
    for (const { id } of kept) written.add(id);
    const refused = updated.length + added.length - kept.length;
    faults.noRoom += refused;
    // A row may only go if the one that holds it now was stored.
    if (!refused) library.remove(removed.map((id) => ({ id })));
  }

  for (const merged of attempt(() => mergeProgress([before, file.progress ?? {}]))) {
    keepProgress(library, merged);
  }
  const games = byWorth(file.games);
  for (let done = 0; done < games.length; done += AT_A_TIME) {
    if (done) {
      onProgress(done, games.length);
      await new Promise((resolve) => setTimeout(resolve));
    }
    const some = games.slice(done, done + AT_A_TIME);
    batch(() => take(some.flatMap((game) => attempt(() => verifiedGame(game)))));
  }
  const listed = [...written].filter((id) => library.get(id));
  const updated = listed.filter((id) => known.has(id)).length;
  const progress = JSON.stringify(progressOf(library)) !== JSON.stringify(before);
  return { added: listed.length - updated, updated, ...faults, progress };
}
