import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { lazily } from "../../core/load";
import type { Match } from "../../play/match";
import { useShell } from "../shell";

/** By then a game is under way, and its ending is fetched while there is still a connection. */
const UNDER_WAY = 40;

const loaded = signal<typeof import("./ending") | null>(null);

/** The ending's parts, once they have arrived. Until then the status line tells who won. */
export function useEnding({ table }: Match): typeof loaded.value {
  const { track } = useShell();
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
  return loaded.value;
}
