// What an element last showed, so that a reload finds it where there is no history to tell.
import type { Config } from "./config";
import type { Screen } from "./route";
import type { LocalStore } from "./storage";

interface Marked {
  screen: Screen;
  /** The page's `seats` at the time. If they have changed since, they apply to the game. */
  seats: Config["seats"];
}

/** Tells apart the elements of one page, and the games that they are set to start. */
export interface Slot {
  /** An embed's id or number. The site has only one element. */
  name: string;
  origin: string;
}

const KINDS: readonly Screen["kind"][] = ["home", "game", "room", "group", "by-link"];

export class Bookmark {
  readonly key: string;
  readonly #storage: LocalStore;

  constructor(storage: LocalStore, page: string, slot: Slot) {
    this.#storage = storage;
    this.key = `shown:${slot.name}${slot.origin} ${page}`;
  }

  /** The pages on which an element in this slot has left a bookmark. */
  static pages(storage: LocalStore, slot: Slot): string[] {
    const { key } = new Bookmark(storage, "", slot);
    return storage.keys(key).map((other) => other.slice(key.length));
  }

  read(): Marked | null {
    return this.#storage.read(this.key, (stored) => {
      const { screen, seats } = stored as unknown as Marked;
      return KINDS.includes(screen.kind) ? { screen, seats } : null;
    });
  }

  write(screen: Screen, seats: Config["seats"]): void {
    if (KINDS.includes(screen.kind)) this.#storage.write(this.key, { screen, seats });
  }
}
