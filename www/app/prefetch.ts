// What a game fetches before it is asked for.
import { effect, untracked } from "@preact/signals";
import { loadSaves } from "../core/saves";
import { subjectOf } from "../play/bot";
import type { Match } from "../play/match";
import type { Table } from "../play/table";
import type { Shell } from "../ui/shell";
import { loadPanel, loadScreen } from "./features";

/**
 * Only the site has a service worker, so elsewhere a game fetches what it needs to end offline. It
 * waits for the visitor's first move, so that a page which is only read pays nothing.
 */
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
  loadPanel({ kind: "dice" }, shell),
  loadScreen("replay"),
  import("../ui/game/ending"),
  import("../play/master").then(({ loadMaster }) => loadMaster(setup.weights)),
  import("../state/merging"),
  loadSaves(),
];

/** Fetches all that a hint needs while the player thinks about their first real choice. */
export function prepareHints(
  { bot, config, texts }: Shell,
  match: Match,
  signal: AbortSignal,
): void {
  const { table } = match;
  if (!table.can("undo") || config.hidden.includes("hint")) return;
  const stop = effect(function () {
    if (match.phase.kind !== "move" || table.view.choices.length < 2) return;
    this.dispose();
    untracked(() => {
      bot.prepare(subjectOf(table));
      texts.loadPanels().catch(() => {});
    });
  });
  signal.addEventListener("abort", stop);
}
