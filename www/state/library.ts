// Every game that this page knows. Each has its own key, so that one tab's write can't undo another's.
import { computed, signal } from "@preact/signals";
import { LocalTable, type Snapshot } from "../play/local-table";
import type { Config } from "./config";
import { checkedEntry, type Entry, entryOf, isFinished } from "./entry";
import type { Storage } from "./storage";

const KEY = /^game:([\w-]+):(.*)$/s;

export class Library {
  readonly #storage: Storage;
  readonly #host: Pick<Config, "page" | "mostFinished">;
  readonly #dropped: (count: number) => void;
  readonly #known = signal<ReadonlyMap<string, Entry>>(new Map());
  readonly #sorted = computed(() =>
    [...this.#known.value.values()].sort((a, b) => b.changed - a.changed),
  );
  /** The games that storage would not take. They last as long as the page. */
  readonly #unsaved = new Set<string>();

  /** `dropped` is told when finished games had to make room. */
  constructor(
    storage: Storage,
    host: Pick<Config, "page" | "mostFinished">,
    dropped: (count: number) => void,
  ) {
    this.#storage = storage;
    this.#host = host;
    this.#dropped = dropped;
    this.#readAll();
  }

  /** The latest first. */
  get entries(): readonly Entry[] {
    return this.#sorted.value;
  }

  get allSaved(): boolean {
    return this.entries.every(({ id }) => !this.#unsaved.has(id));
  }

  /** As it was last heard of. This is the one for effects to follow. */
  get(id: string): Entry | undefined {
    return this.#known.value.get(id);
  }

  /** As it is stored this instant: another tab may have written, and not yet told this one. */
  read(id: string): Entry | undefined {
    if (this.#unsaved.has(id)) return this.#known.peek().get(id);
    return this.#storage.read(this.#key(id), checkedEntry, true) ?? undefined;
  }

  isSaved(id: string): boolean {
    return this.#known.value.has(id) && !this.#unsaved.has(id);
  }

  /** Returns whether it was stored. If not, it is still listed while the page lasts. */
  put(entry: Entry): boolean {
    return this.#list(entry, this.store(this.#key(entry.id), entry, entry.id));
  }

  /** A game from elsewhere is listed only if it fits, without any other making room. */
  add(entry: Entry): boolean {
    const full = isFinished(entry) && this.#finished().length >= this.#host.mostFinished;
    return !full && this.#storage.write(this.#key(entry.id), entry) && this.#list(entry, true);
  }

  /** Lists a game that was begun elsewhere, before anyone acts in it here. */
  keep(id: string, snapshot: Snapshot): void {
    this.put(entryOf(id, new LocalTable(snapshot), snapshot));
  }

  remove(...entries: readonly Pick<Entry, "id">[]): void {
    for (const { id } of entries) {
      this.#storage.remove(this.#key(id));
      this.#unsaved.delete(id);
    }
    if (entries.length) this.#note(entries.map(({ id }) => [id, undefined]));
  }

  /** Takes a game that would not open out of the list, but not out of storage. */
  setAside(id: string): void {
    this.#storage.setAside(this.#key(id));
    this.#note([[id, undefined]]);
  }

  /** Stores anything that a game depends on, dropping the oldest finished games to make room. */
  store(key: string, value: object, spared?: string): boolean {
    if (this.#storage.write(key, value)) return true;
    const gone: Entry[] = [];
    for (const { id } of this.#finished().reverse()) {
      // Another tab may have taken a move back since.
      const old = id === spared || this.#unsaved.has(id) ? undefined : this.read(id);
      if (!old || !isFinished(old)) continue;
      this.#storage.remove(this.#key(id));
      gone.push(old);
      if (!this.#storage.write(key, value)) continue;
      this.remove(...gone);
      this.#dropped(gone.length);
      return true;
    }
    // Their going was no help, so they stay.
    for (const old of gone) this.#storage.write(this.#key(old.id), old);
    return false;
  }

  /** Follows other tabs, and other games on the page, until the signal ends it. */
  follow(signal: AbortSignal): void {
    this.#readAll();
    this.#storage.watch((key) => {
      if (key === null) this.#readAll();
      else this.#reread(this.#idsIn([key]));
    }, signal);
  }

  #list(entry: Entry, saved: boolean): boolean {
    if (saved) this.#unsaved.delete(entry.id);
    else this.#unsaved.add(entry.id);
    this.#note([[entry.id, entry]]);
    if (isFinished(entry)) this.remove(...this.#finished().slice(this.#host.mostFinished));
    return saved;
  }

  #key(id: string): string {
    return `game:${id}:${this.#host.page}`;
  }

  #idsIn(keys: string[]): string[] {
    return keys.flatMap((key) => {
      const [, id, page] = KEY.exec(key) ?? [];
      return id && page === this.#host.page ? [id] : [];
    });
  }

  #finished(): Entry[] {
    return this.entries.filter(isFinished);
  }

  #readAll(): void {
    this.#reread([...this.#known.peek().keys(), ...this.#idsIn(this.#storage.keys("game:"))]);
  }

  #reread(ids: string[]): void {
    if (ids.length) this.#note([...new Set(ids)].map((id) => [id, this.read(id)]));
  }

  #note(changes: [id: string, entry: Entry | undefined][]): void {
    const known = new Map(this.#known.peek());
    for (const [id, entry] of changes) {
      if (entry) known.set(id, entry);
      else known.delete(id);
    }
    this.#known.value = known;
  }
}
