import { readFileSync } from "node:fs";
import { vi } from "vitest";
import { loadSaves } from "../../www/core/saves.ts";
import { Library } from "../../www/state/library.ts";
import { LocalStore } from "../../www/state/storage.ts";

vi.stubGlobal("fetch", async () => new Response(readFileSync("www/core/generated/saves.wasm")));
await loadSaves();
vi.unstubAllGlobals();

/** A stand-in for the browser's local storage that holds `quota` characters. */
export function memoryStorage(quota = Number.POSITIVE_INFINITY) {
  const store = Object.create({
    quota,
    getItem: (key) => (Object.hasOwn(store, key) ? store[key] : null),
    removeItem: (key) => void delete store[key],
    setItem(key, value) {
      if (sizeOf({ ...store, [key]: value }) > store.quota) throw new Error("QuotaExceededError");
      store[key] = value;
    },
  });
  return store;
}

export const sizeOf = (store): number => Object.entries(store).flat().join("").length;

/** Lets other tabs hear of a change. */
export const settle = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** A tab's library on that storage. `heard` may hold `dropped`, `full` and `unreadable`. */
export const libraryOn = (store, config = {}, heard = {}) =>
  new Library(
    new LocalStore(() => store, heard.unreadable),
    { page: "/", mostFinished: Number.POSITIVE_INFINITY, ...config },
    { dropped() {}, full() {}, ...heard },
  );
