// Keeps a local table and its saved game in step, whichever of them changes.
import { computed } from "@preact/signals";
import { continues } from "../core/bindings";
import { lazily } from "../core/load";
import { isSameWrite, loadSaves } from "../core/saves";
import type { SavedGame } from "../core/types";
import type { LocalTable } from "../play/local-table";
import type { News } from "../play/table";
import type { Library } from "./library";

export interface SaveListener {
  /** The game has been written. */
  saved(): void;
  /** Work that needs the rest of the core, and so may have to wait for it. */
  track(work: Promise<unknown>, retry: () => void): void;
}

const earnsProgress = ({ kind, winner, you }: SavedGame): boolean =>
  kind === "day" || (you !== null && winner === you);

export function autosave(
  library: Library,
  table: LocalTable,
  listener: SaveListener,
  signal: AbortSignal,
): void {
  const { id } = table.saved;
  /** The stored game that the table went on from. */
  let base = library.read(id);
  let hasChanged = false;
  let isFollowing = false;

  function withMerging(work: (merging: typeof import("./merging")) => void): void {
    const loading = Promise.all([lazily(import("./merging")), loadSaves()]);
    listener.track(
      loading.then(([merging]) => work(merging)),
      () => withMerging(work),
    );
  }

  function write(): void {
    const [before, after] = [base, table.saved];
    base = after;
    hasChanged = false;
    library.put(after);
    listener.saved();
    if (earnsProgress(after) || (before && earnsProgress(before))) {
      withMerging(({ noteProgress }) => noteProgress(library, before ? [before] : [], [after]));
    }
  }

  function follow(stored: SavedGame | undefined): void {
    base = stored;
    hasChanged = false;
    if (signal.aborted || (stored?.kind !== "local" && stored?.kind !== "day")) return;
    isFollowing = true;
    try {
      table.follow(stored);
    } catch {
      // A later release has written what this one can't play. Its copy is left alone.
    } finally {
      isFollowing = false;
    }
  }

  function reconcile(): void {
    const stored = library.read(id);
    const { record, changed } = table.saved;
    if (!stored || (base && isSameWrite(stored, base))) {
      if (hasChanged) write();
    } else if (
      !hasChanged &&
      continues(stored.record, record) &&
      (!base || stored.changed >= changed)
    ) {
      follow(stored);
    } else {
      // Another tab has undone, or both have acted at once.
      withMerging(({ mergeInto }) => {
        mergeInto(library, table.saved);
        follow(library.read(id));
      });
    }
  }

  /** A bot's opening throw is not yet somebody's game, unless only bots play. */
  const isPlayed = (news: News): boolean =>
    news.type === "steps" &&
    news.steps.some(({ seat }) => table.ownSeats.includes(seat) || !table.ownSeats.length);

  table.listen((news) => {
    if (isFollowing) return;
    hasChanged ||= isPlayed(news) || Boolean(library.get(id));
    if (hasChanged) reconcile();
  }, signal);
  // The table's other listeners must hear its own news before another tab's.
  const heard = (): void => queueMicrotask(() => signal.aborted || reconcile());
  signal.addEventListener("abort", computed(() => library.get(id)).subscribe(heard));
}
