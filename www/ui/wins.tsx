import type { JSX } from "preact";
import type { Totals } from "../core/types";
import { LEVELS } from "../play/players";
import { useProgress } from "./progress";
import { useShell } from "./shell";
import styles from "./wins.css?inline";

/** The wins against each level, or `null` before the first. */
export function useWins(): Totals | null {
  const wins = useProgress(({ winsOf }, progress) => winsOf(progress));
  return wins && LEVELS.some((level) => wins[level]) ? wins : null;
}

export function WinCounts({ wins }: { wins: Totals | null }): JSX.Element | null {
  const { texts, adopt } = useShell();
  const { home, library } = texts.lobby;
  adopt(styles);
  return (
    wins && (
      <p class="wins">
        <span>{library.wins}</span>{" "}
        {LEVELS.map((level) => (
          <span key={level} data-wins={level}>
            {home.levels[level]} <b>{wins[level]}</b>{" "}
          </span>
        ))}
      </p>
    )
  );
}
