// Only the site has a service worker. Elsewhere, a game fetches ahead what it needs to end offline.
import { loadSaves } from "../core/saves";
import type { Table } from "../play/table";
import type { Shell } from "../ui/shell";
import { loadPanel, loadScreen } from "./features";

/** It waits for the visitor's first move, so that a page which is only read pays nothing. */
export function prefetchOnceBegun(shell: Shell, table: Table, signal: AbortSignal): void {
  if (import.meta.env.INLINE || shell.config.history) return;
  let begun = false;
  table.listen((news) => {
    if (begun || news.type !== "steps") return;
    begun = news.steps.some(({ seat, beats }) =>
      beats.some(
        ({ event }) => /^(moved|entered)$/.test(event.type) && table.ownSeats.includes(seat),
      ),
    );
    // Whatever fails is asked for again, and explained, when it is wanted.
    if (begun) void Promise.allSettled(prefetch(shell, table));
  }, signal);
}

const prefetch = (shell: Shell, { setup }: Table): Promise<unknown>[] => [
  shell.texts.loadPanels(),
  loadPanel({ kind: "rules", spec: setup.spec }, shell),
  loadPanel({ kind: "menu" }, shell),
  loadScreen("replay"),
  import("../ui/game/ending"),
  import("../play/master").then(({ loadMaster }) => loadMaster(setup.weights)),
  import("../state/merging"),
  loadSaves(),
];
