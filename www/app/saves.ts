// An element's saved games: its library, the bookmark of what it last showed, and the open game.

import { computed } from "@preact/signals";
import { once } from "../core/load";
import { isFinished } from "../core/saves";
import { LocalTable } from "../play/local-table";
import type { Table } from "../play/table";
import { autosave, type SaveListener } from "../state/autosave";
import { Bookmark, type Slot } from "../state/bookmark";
import type { Config } from "../state/config";
import { Library } from "../state/library";
import { takeSave } from "../state/old-saves";
import { covers } from "../state/page-names";
import { HOME, type Screen } from "../state/route";
import type { Router } from "../state/router";
import type { LocalStore } from "../state/storage";
import { isNewer, Problem, StorageFull } from "../text/problem";
import { pathOf, slotName } from "./save-place";
import type { Services } from "./services";

type GameScreen = Screen & { kind: "game" };

/** So that the browser doesn't erase the games to make room. Firefox would ask the visitor. */
const askToPersist = once(
  async () => navigator.userAgent.includes("Firefox") || navigator.storage?.persist(),
);

export class Saves {
  readonly library: Library;
  readonly bookmark: Bookmark;
  /** The element had a save of the first release, which has just become its bookmark. */
  readonly upgraded: boolean;
  readonly #storage: LocalStore;
  readonly #problems: Services["problems"];

  constructor({ storage, problems }: Services, config: Config, slot: Slot, element: Element) {
    this.#storage = storage;
    this.#problems = problems;
    this.library = new Library(storage, config, {
      dropped: (count) =>
        problems.report(new Problem("save", ({ play }) => play.problems.dropped({ count }))),
      full(isFull) {
        if (isFull) problems.report(new StorageFull());
        else problems.keep((problem) => !(problem instanceof StorageFull));
      },
    });
    this.bookmark = new Bookmark(storage, config.page, slot);
    this.upgraded = config.mode === "play" && this.#takeOldSaves(config, slot, element);
  }

  /** `null` for a game that has been deleted, or can't be read. */
  openGame({ id, start }: GameScreen): LocalTable | null {
    const saved = this.library.read(id);
    const game = saved?.kind === "local" || saved?.kind === "day" ? saved : start;
    try {
      return game ? new LocalTable(game, id) : null;
    } catch (error) {
      const newer = new Problem("save", ({ play }) => play.problems.newerSave);
      // After the next screen has opened, which would clear it.
      if (saved && isNewer(error)) queueMicrotask(() => this.#problems.report(newer));
      else if (saved) this.library.setAside(id);
      return null;
    }
  }

  /** Saves every change until the signal ends it. */
  autosave(screen: Screen, table: Table, listener: SaveListener, signal: AbortSignal): void {
    if (screen.kind === "game" && table instanceof LocalTable)
      autosave(this.library, table, listener, signal);
  }

  /** Bookmarks a screen, with the whole of a game that storage does not hold. */
  mark(screen: Screen, table: Table | null, { mode, seats, history }: Config): void {
    if (mode !== "play") return;
    if (history && this.library.games.length) askToPersist();
    if (screen.kind === "game" && table instanceof LocalTable) {
      const start = this.library.isSaved(screen.id) ? undefined : table.start;
      this.bookmark.write({ kind: "game", id: screen.id, start }, seats);
    } else this.bookmark.write(screen, seats);
  }

  /** Whether the screen's game is in the library, and not over. */
  isUnderWay(screen: Screen): boolean {
    const entry = screen.kind === "game" && this.library.get(screen.id);
    return Boolean(entry && !isFinished(entry));
  }

  isRoomOver(id: string): boolean {
    const latest = this.library.games.find((game) => game.kind === "room" && game.room.id === id);
    return Boolean(latest && isFinished(latest));
  }

  /** Follows other tabs. Two that opened one untouched game are on the same, once either plays it. */
  follow(router: Router, { start, firstScreen }: Config, signal: AbortSignal): void {
    this.library.follow(signal);
    this.#whenDeleted(router, signal, () =>
      firstScreen ? router.show(HOME) : router.startAfresh(),
    );
    this.#storage.watch((key) => {
      if (key !== this.bookmark.key) return;
      const { screen, panel } = router.route;
      const marked = this.bookmark.read()?.screen;
      if (screen.kind !== "game" || marked?.kind !== "game" || this.library.get(screen.id)) return;
      const untouched = screen.start?.record === start && !panel;
      if (untouched && this.library.read(marked.id)) router.show(marked);
    }, signal);
  }

  /**
   * Calls `leave` when the game on screen has been deleted, here or in another tab, and its list no
   * longer offers to put it back. A day's game stays, as its attempt outlasts its row.
   */
  #whenDeleted(router: Router, signal: AbortSignal, leave: () => void): void {
    let listed: string | undefined;
    const isGone = computed(() => {
      const { screen, panel } = router.route;
      const id = "id" in screen ? screen.id : undefined;
      const game = id ? this.library.get(id) : undefined;
      if (game && game.kind !== "day") listed = id;
      return Boolean(id) && id === listed && !game && panel?.kind !== "library";
    });
    // A merge takes a game out and puts it back in one go.
    const check = (): void => queueMicrotask(() => isGone.value && !signal.aborted && leave());
    signal.addEventListener("abort", isGone.subscribe(check));
  }

  /** Takes in what the first release saved on this page. Returns whether some was this element's. */
  #takeOldSaves({ page, history, ownsPage }: Config, slot: Slot, element: Element): boolean {
    const prefix = `save:${pathOf(element)}:`;
    const ownKey = prefix + (slotName(element) || slot.origin);
    // A save lists the pages that have taken it, by the names that they had in the second release.
    const takers = this.#storage.read(ownKey, ({ takenBy }) => takenBy as string[] | undefined);
    const embedName = takers?.find((name) => covers(name, location)) ?? `${pathOf(element)}?`;
    const taker = history ? page : ownsPage ? pathOf(element) + slot.origin : embedName;
    const take = (key: string, wanted: (origin: string) => boolean): boolean => {
      const save = takeSave(this.library, taker, key, wanted);
      if (!save) return false;
      const bookmark = new Bookmark(this.#storage, page, { name: slot.name, origin: save.origin });
      bookmark.write(save.screen, save.seats);
      return true;
    };
    const hadOwn = take(ownKey, (origin) => origin === slot.origin);
    // The site lists the games of all its addresses.
    if (history) for (const key of this.#storage.keys(`${prefix}[`)) take(key, () => true);
    return hadOwn;
  }
}
