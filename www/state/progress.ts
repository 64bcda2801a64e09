// Where the player's days, wins and puzzles are stored. It is for lazy code, after `loadSaves`.
import { mergeProgress } from "../core/saves-bindings";
import type { Progress } from "../core/types";
import type { Library } from "./library";

/** The second release's three keys, and where the value of each belongs in today's one. */
const OLD_KEYS: Record<string, (stored: Record<string, unknown>) => object> = {
  days: ({ attempts }) => ({ days: Object.entries(attempts as object) }),
  wins: (tally) => ({ wins: { tallies: [tally] } }),
  puzzles: (puzzles) => ({ puzzles }),
};

const keyOf = ({ config }: Library, name = "progress"): string => `${name}:${config.page}`;

/** Whether there is any to read. This alone needs no `loadSaves`. */
export const hasProgress = (library: Library): boolean =>
  Boolean(library.progress.value) ||
  ["progress", ...Object.keys(OLD_KEYS)].some(
    (name) => library.storage.keys(keyOf(library, name)).length > 0,
  );

/** As it is this instant, with what other tabs have stored. */
export function progressOf(library: Library): Progress {
  const { storage } = library;
  const stored = storage.read(keyOf(library), (value) => mergeProgress([value]));
  const old = Object.entries(OLD_KEYS).flatMap(
    ([name, reshape]) =>
      storage.read(keyOf(library, name), (value) => mergeProgress([reshape(value)])) ?? [],
  );
  return mergeProgress([stored ?? {}, library.progress.value ?? {}, ...old]);
}

/** Takes what `progressOf` gave, changed. */
export function keepProgress(library: Library, progress: Progress, spared?: string): void {
  library.progress.value = progress;
  if (!library.store(keyOf(library), progress, spared)) return;
  for (const name of Object.keys(OLD_KEYS)) library.storage.remove(keyOf(library, name));
}
