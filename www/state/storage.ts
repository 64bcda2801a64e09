// Local storage that may be denied, full or switched off. Then only saving is lost.

const PREFIX = "sticks-and-beans:";

const ASIDE = /^unreadable(?:-\d+)?:(.*)$/s;

/** The version of a value that doesn't give its own. A later one must still read this one. */
const VERSION = 1;

type Check<T> = (stored: Record<string, unknown>) => T;

type Watcher = (key: string | null) => void;

/** The browser tells only other tabs of a change, so games on one page tell each other. */
const watchers = new Map<Watcher, LocalStore>();

export class LocalStore {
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

  /** Whether anything may be kept at all. */
  get isAllowed(): boolean {
    return this.#attempt(() => true) ?? false;
  }

  #text(key: string): string | null {
    return this.#attempt((backend) => backend.getItem(PREFIX + key));
  }

  isFirstVersion(key: string): boolean {
    return this.#text(key)?.startsWith(`{"version":${VERSION},`) ?? false;
  }

  /** What `check` makes of a value, or `null` if there is none or it throws. Nothing is changed. */
  peek<T>(key: string, check: Check<T>): T | null {
    try {
      const text = this.#text(key);
      return text === null ? null : check(JSON.parse(text));
    } catch {
      return null;
    }
  }

  /**
   * Hands what is stored to `check`, which returns it in a usable form or throws. What can't be
   * read is set aside. A value with versions of its own names the `latest`, and any later is left alone.
   */
  read<T>(key: string, check: Check<T>, latest?: number): T | null {
    const text = this.#text(key);
    if (text === null) return latest ? null : this.#takeBack(key, check);
    try {
      const stored = JSON.parse(text);
      if (latest && stored.version > latest) return null;
      if (stored.version >= VERSION && stored.version <= (latest ?? VERSION)) return check(stored);
    } catch {
      // Handled below, like a version from the future.
    }
    this.setAside(key);
    return null;
  }

  /** Moves what can't be read out of the way of the next write, and of what was moved before. */
  setAside(key: string): void {
    let aside = `unreadable:${key}`;
    for (let count = 2; this.#text(aside) !== null; count++) aside = `unreadable-${count}:${key}`;
    this.rename(key, aside);
    this.#unreadable(key);
  }

  /** The keys of what has been set aside, each with the key that it had, if that starts so. */
  keysAside(prefix: string): [key: string, was: string][] {
    return this.keys("unreadable").flatMap((key) => {
      const was = ASIDE.exec(key)?.[1];
      return was?.startsWith(prefix) ? [[key, was]] : [];
    });
  }

  /** An older release may have set aside what this one can read. */
  #takeBack<T>(key: string, check: Check<T>): T | null {
    const aside = `unreadable:${key}`;
    const value = this.peek(aside, (stored) => (stored.version === VERSION ? check(stored) : null));
    if (value !== null) this.rename(aside, key);
    return value;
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
