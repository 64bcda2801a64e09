// The player's progress, for screens that can show without it while it loads.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { lazily } from "../core/load";
import { loadSaves } from "../core/saves";
import type { Progress } from "../core/types";
import { localDate } from "../state/today";
import { useShell } from "./shell";

type Core = Awaited<ReturnType<typeof loadSaves>>;
type Store = typeof import("../state/progress");

const PROGRESS_KEYS = ["progress", "days", "wins", "puzzles"];

/** What `read` makes of it, or `undefined` while it loads. A new visitor has none to load. */
export function useProgress<T>(
  read: (core: Core, progress: Progress) => T,
  inputs: readonly unknown[] = [],
): T | undefined {
  const { library, storage, track } = useShell();
  const [loaded, setLoaded] = useState<[Core, Store]>();
  const hasAny =
    library.games.length > 0 ||
    [...PROGRESS_KEYS, "unreadable"].some((name) => storage.keys(`${name}:`).length);
  useLayoutEffect(() => {
    async function load(): Promise<void> {
      const parts = Promise.all([import("../state/progress"), import("../state/merging")]);
      const [core, [store, { review }]] = await Promise.all([loadSaves(), lazily(parts)]);
      review(library);
      setLoaded([core, store]);
    }
    const start = (): void => track(load(), start);
    if (hasAny && !loaded) start();
  }, [hasAny]);
  return useMemo(
    () => loaded && read(loaded[0], loaded[1].progressOf(library)),
    [loaded, library.games, library.progress.value, ...inputs],
  );
}

/** The date, which changes under a page that was left open, or on a phone that slept. */
export function useToday(): string {
  const [today, setToday] = useState(localDate());
  useLayoutEffect(() => {
    const check = (): void => setToday(localDate());
    const timer = setInterval(check, 60_000);
    document.addEventListener("visibilitychange", check);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, []);
  return today;
}
