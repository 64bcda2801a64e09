// Local storage that may be denied, full or switched off. Then only saving is lost.

const PREFIX = "sticks-and-beans:";

/** The version of everything kept here. A later one must still read this one. */
const VERSION = 1;

type Watcher = (key: string | null) => void;

/** The browser tells only other tabs of a change, so games on one page tell each other. */
const watchers = new Map<Watcher, Storage>();

export class Storage {
  readonly #backend: () => globalThis.Storage | null;
  readonly #unreadable: (key: string) => void;

  /** `backend` may throw, or give `null` where nothing is to be kept. */
  constructor(backend: () => globalThis.Storage | null, unreadable = (_key: string): void => {}) {
    this.#backend = backend;
    this.#unreadable = unreadable;
  }

  #attempt<T>(action: (backend: globalThis.Storage) => T): T | null {
    try {
      const backend = this.#backend();
      return backend && action(backend);
    } catch {
      return null;
    }
  }

  keys(prefix: string): string[] {
    const all = this.#attempt((backend) => Object.keys(backend)) ?? [];
    return all.flatMap((key) => (key.startsWith(PREFIX + prefix) ? key.slice(PREFIX.length) : []));
  }

  /**
   * Hands what is stored to `check`, which returns it in a usable form or throws.
   * What a later release wrote is set aside, unless it is under a key that this one never writes.
   */
  read<T>(
    key: string,
    check: (stored: Record<string, unknown>) => T,
    leaveNewer = false,
  ): T | null {
    const text = this.#attempt((backend) => backend.getItem(PREFIX + key));
    if (text === null) return null;
    try {
      const stored = JSON.parse(text);
      if (stored.version === VERSION) return check(stored);
      if (leaveNewer && stored.version > VERSION) return null;
    } catch {
      // Handled below, like a version from the future.
    }
    this.setAside(key);
    return null;
  }

  /** Moves what can't be read out of the way of the next write. */
  setAside(key: string): void {
    this.#attempt((backend) => {
      backend.setItem(`${PREFIX}unreadable:${key}`, backend.getItem(PREFIX + key) ?? "");
      backend.removeItem(PREFIX + key);
    });
    this.#unreadable(key);
  }

  /** Returns whether it was stored. */
  write(key: string, value: object): boolean {
    const text = JSON.stringify({ version: VERSION, ...value });
    return this.#change(key, (backend) => backend.setItem(PREFIX + key, text));
  }

  /** Moves a value as it is. Returns false if there was no room, and it has stayed. */
  rename(from: string, to: string): boolean {
    return this.#change(to, (backend) => {
      const text = backend.getItem(PREFIX + from);
      if (text === null) return;
      // Storage may have no room for two copies.
      backend.removeItem(PREFIX + from);
      try {
        backend.setItem(PREFIX + to, text);
      } catch (error) {
        backend.setItem(PREFIX + from, text);
        throw error;
      }
    });
  }

  remove(key: string): void {
    this.#change(key, (backend) => backend.removeItem(PREFIX + key));
  }

  /** Tells of others' changes: a key, or `null` when any may have changed. */
  watch(watcher: Watcher, signal: AbortSignal): void {
    if (signal.aborted) return;
    watchers.set(watcher, this);
    signal.addEventListener("abort", () => watchers.delete(watcher));
    const changed = ({ key }: StorageEvent): void => {
      if (key === null || key.startsWith(PREFIX)) watcher(key?.slice(PREFIX.length) ?? null);
    };
    globalThis.addEventListener?.("storage", changed, { signal });
    // A frozen tab, or one in the back-forward cache, hears nothing meanwhile.
    const woke = (): unknown => document.hidden || watcher(null);
    globalThis.document?.addEventListener("visibilitychange", woke, { signal });
  }

  #change(key: string, change: (backend: globalThis.Storage) => void): boolean {
    const done = this.#attempt(change) !== null;
    for (const [watcher, owner] of watchers) {
      if (done && owner !== this) queueMicrotask(() => watchers.has(watcher) && watcher(key));
    }
    return done;
  }
}
