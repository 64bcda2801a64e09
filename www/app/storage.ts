// Local storage that may be denied, full or switched off. Then only saving is lost.

const PREFIX = "sticks-and-beans:";

/** The version of everything kept here. A later one must still read this one. */
export const STORAGE_VERSION = 1;

export interface Shelf {
  /** Hands what is stored to `check`, which returns it in a usable form or throws. */
  read<T>(key: string, check: (stored: Record<string, unknown>) => T): T | null;
  write(key: string, value: object): void;
}

/** For the kiosk, which keeps nothing. */
export const noShelf: Shelf = { read: () => null, write: () => {} };

function attempt<T>(action: (storage: Storage) => T): T | null {
  try {
    return action(localStorage);
  } catch {
    return null;
  }
}

export function localShelf(unreadable: (key: string) => void): Shelf {
  return {
    read(key, check) {
      const text = attempt((storage) => storage.getItem(PREFIX + key));
      if (text === null) return null;
      try {
        const stored = JSON.parse(text);
        if (stored.version === STORAGE_VERSION) return check(stored);
      } catch {
        // Handled below, like a version from the future.
      }
      // It is set aside, as the next write would destroy it.
      attempt((storage) => {
        storage.setItem(`${PREFIX}unreadable:${key}`, text);
        storage.removeItem(PREFIX + key);
      });
      unreadable(key);
      return null;
    },
    write(key, value) {
      const text = JSON.stringify({ version: STORAGE_VERSION, ...value });
      attempt((storage) => storage.setItem(PREFIX + key, text));
    },
  };
}
