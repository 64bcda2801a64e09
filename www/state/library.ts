// Every game that this page knows. Each has its own key, so that one tab's write can't undo another's.
import { computed, signal } from "@preact/signals";
import { isFinished, loadSaves, saves, VERSION } from "../core/saves";
import type { Progress, SavedGame } from "../core/types";
import { isPlayer } from "../play/players";
import type { Config } from "./config";
import type { LocalStore } from "./storage";

const KEY = /^game:([\w-]+):(.*)$/s;

export interface LibraryListener {
  /** Finished games had to make room. */
  dropped(count: number): void;
  /** LocalStore has filled up, or has room again. */
  full(isFull: boolean): void;
}

/** Whether a stored value has what a list reads of it. The core checks the rest when it is opened. */
function isListable(stored: object): stored is SavedGame {
  const game = stored as SavedGame;
  return (
    [game.id, game.record, game.game, game.history].every((text) => typeof text === "string") &&
    Math.abs(game.changed) < 8e15 &&
    game.players.every(isPlayer) &&
    (game.kind !== "room" || URL.canParse(game.room.server)) &&
    (game.kind !== "day" || Date.parse(game.day) >= 0)
  );
}

/** Whether any page's games need `loadSaves` before they can be listed. */
export const hasOldGames = (storage: LocalStore): boolean =>
  storage.keys("game:").some((key) => storage.isFirstVersion(key));

export class Library {
  readonly storage: LocalStore;
  readonly config: Pick<Config, "page" | "mostFinished" | "seed">;
  /** The player's progress as it was last written here, whether or not storage took it. */
  readonly progress = signal<Progress | null>(null);
  /** The room servers that did not answer when last asked. */
  readonly unreachable = signal<readonly string[]>([]);
  readonly #listener: LibraryListener;
  readonly #known = signal<ReadonlyMap<string, SavedGame>>(new Map());
  readonly #sorted = computed(() =>
    [...this.#known.value.values()].sort((a, b) => b.changed - a.changed),
  );
  /** The games that storage would not take. They last as long as the page. */
  readonly #unsaved = new Set<string>();
  /** The keys whose last write found no room. */
  readonly #refused = new Set<string>();

  constructor(storage: LocalStore, config: Library["config"], listener: LibraryListener) {
    this.storage = storage;
    this.config = config;
    this.#listener = listener;
    this.#readAll();
  }

  /** The latest first. */
  get games(): readonly SavedGame[] {
    return this.#sorted.value;
  }

  get allSaved(): boolean {
    return this.games.every(({ id }) => !this.#unsaved.has(id));
  }

  /** As it was last heard of. This is the one for effects to follow. */
  get(id: string): SavedGame | undefined {
    return this.#known.value.get(id);
  }

  /** As it is stored this instant: another tab may have written, and not yet told this one. */
  read(id: string): SavedGame | undefined {
    if (this.#unsaved.has(id)) return this.#known.peek().get(id);
    const key = this.#key(id);
    const check = (stored: { version?: unknown }): SavedGame | null => {
      if (stored.version !== VERSION) return this.#upgrade(key, stored);
      if (isListable(stored)) return stored;
      throw new RangeError("not a game");
    };
    return this.storage.read(key, check, VERSION) ?? undefined;
  }

  isSaved(id: string): boolean {
    return this.#known.value.has(id) && !this.#unsaved.has(id);
  }

  /** Returns whether it was stored. If not, it is still listed while the page lasts. */
  put(game: SavedGame): boolean {
    const stored = this.store(this.#key(game.id), game, game.id);
    if (stored) this.#unsaved.delete(game.id);
    else this.#unsaved.add(game.id);
    this.#note([[game.id, game]]);
    if (isFinished(game)) this.remove(this.#finished().slice(this.config.mostFinished));
    return stored;
  }

  /** Lists those of these games from elsewhere that fit, with no other making room. Returns them. */
  add(games: readonly SavedGame[]): SavedGame[] {
    let room = this.config.mostFinished - this.#finished().length;
    const fitting = games.filter((game) => {
      const takesRoom = isFinished(game) && !this.get(game.id);
      if (takesRoom && room-- <= 0) return false;
      return this.storage.write(this.#key(game.id), game);
    });
    for (const { id } of fitting) this.#unsaved.delete(id);
    this.#note(fitting.map((game) => [game.id, game]));
    return fitting;
  }

  remove(games: readonly Pick<SavedGame, "id">[]): void {
    for (const { id } of games) {
      this.storage.remove(this.#key(id));
      this.#unsaved.delete(id);
      this.#noteRoom(this.#key(id), true);
    }
    this.#note(games.map(({ id }) => [id, undefined]));
  }

  /** Takes a game that would not open out of the list, but not out of storage. */
  setAside(id: string): void {
    this.storage.setAside(this.#key(id));
    this.#note([[id, undefined]]);
  }

  /** The keys of this page's games that have been set aside. */
  get keysAside(): string[] {
    const aside = this.storage.keysAside("game:");
    return aside.flatMap(([key, was]) => (this.#idsIn([was]).length ? [key] : []));
  }

  /** Stores anything that a game depends on, dropping the oldest finished games to make room. */
  store(key: string, value: object, spared?: string): boolean {
    const stored = this.storage.write(key, value) || this.#makeRoomFor(key, value, spared);
    if (this.storage.isAllowed) this.#noteRoom(key, stored);
    return stored;
  }

  /** Follows other tabs, and other games on the page, until the signal ends it. */
  follow(signal: AbortSignal): void {
    this.#readAll();
    this.storage.watch((key) => {
      if (key === null) this.#readAll();
      else this.#reread(this.#idsIn([key]));
    }, signal);
  }

  #makeRoomFor(key: string, value: object, spared?: string): boolean {
    const gone: SavedGame[] = [];
    for (const { id } of this.#finished().reverse()) {
      // Another tab may have taken a move back since.
      const old = id === spared || this.#unsaved.has(id) ? undefined : this.read(id);
      if (!old || !isFinished(old)) continue;
      this.storage.remove(this.#key(id));
      gone.push(old);
      if (!this.storage.write(key, value)) continue;
      this.remove(gone);
      this.#listener.dropped(gone.length);
      return true;
    }
    // Dropping them freed too little room, so restore them.
    for (const old of gone) this.storage.write(this.#key(old.id), old);
    return false;
  }

  #noteRoom(key: string, hadRoom: boolean): void {
    const wasFull = this.#refused.size > 0;
    if (hadRoom) this.#refused.delete(key);
    else this.#refused.add(key);
    if (wasFull !== this.#refused.size > 0) this.#listener.full(!wasFull);
  }

  /** A game of version 1. If a tab of that release has only just written it, it is listed shortly. */
  #upgrade(key: string, stored: object): SavedGame | null {
    if (!saves) {
      loadSaves().then(
        () => this.#readAll(),
        () => {},
      );
      return null;
    }
    const game = saves.readGame(stored);
    // Without room for the new version, the old one stays.
    this.storage.write(key, game);
    return game;
  }

  #key(id: string): string {
    return `game:${id}:${this.config.page}`;
  }

  #idsIn(keys: string[]): string[] {
    return keys.flatMap((key) => {
      const [, id, page] = KEY.exec(key) ?? [];
      return id && page === this.config.page ? [id] : [];
    });
  }

  #finished(): SavedGame[] {
    return this.games.filter(isFinished);
  }

  #readAll(): void {
    this.#reread([...this.#known.peek().keys(), ...this.#idsIn(this.storage.keys("game:"))]);
  }

  #reread(ids: string[]): void {
    this.#note([...new Set(ids)].map((id) => [id, this.read(id)]));
  }

  #note(changes: [id: string, game: SavedGame | undefined][]): void {
    if (!changes.length) return;
    const known = new Map(this.#known.peek());
    for (const [id, game] of changes) {
      if (game) known.set(id, game);
      else known.delete(id);
    }
    this.#known.value = known;
  }
}
