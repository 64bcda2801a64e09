import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { lazily } from "../../core/load";
import { subjectOf } from "../../play/bot";
import type { Match } from "../../play/match";
import { isReviewed, useShell } from "../shell";

/** By then a game is under way, and its ending is fetched while there is still a connection. */
const UNDER_WAY = 40;
/** From then on the master studies it every so many actions, so that its review is ready. */
const STUDIED_EVERY = 20;

const loaded = signal<typeof import("./ending") | null>(null);

/** The ending's parts, once they have arrived. Until then the status line tells who won. */
export function useEnding({ table }: Match): typeof loaded.value {
  const shell = useShell();
  const { track, bot, prefetch } = shell;
  const ended = Boolean(table.view.ending);
  const wanted = !table.isReplay && (ended || table.steps.length > UNDER_WAY);
  function load(): void {
    const loading = lazily(import("./ending")).then((parts) => {
      loaded.value = parts;
    });
    // Only a player who waits for it is told of a failure.
    if (ended) track(loading, load);
    else loading.catch(() => {});
  }
  useLayoutEffect(() => void (wanted && load()), [wanted, ended]);
  useLayoutEffect(() => {
    if (!wanted || table.guided || !isReviewed(shell)) return;
    // Whoever then asks for the review is told of a failure.
    Promise.allSettled([bot.study(subjectOf(table)), prefetch("replay")]);
  }, [wanted, Math.floor(table.steps.length / STUDIED_EVERY)]);
  return loaded.value;
}
