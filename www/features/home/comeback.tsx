// The two reasons to come back: today's game, and the puzzles.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { isFinished } from "../../core/saves";
import { dayScreen, gameOfDay, localDate } from "../../state/today";
import { useProgress, useToday } from "../../ui/progress";
import { useShell } from "../../ui/shell";
import styles from "./comeback.css?inline";
import { Link } from "./link";

/** A `reminder` shows only while a streak waits for today's game to be begun. */
export function Today({ reminder }: { reminder?: boolean }): JSX.Element | null {
  const { library, router, texts } = useShell();
  const { home } = texts.lobby;
  const today = useToday();
  const game = useMemo(() => gameOfDay(today).setup().game, [today]);
  const [attempt, streak = 0] =
    useProgress(
      ({ dayGame, streakOf }, progress) => {
        const listed = library.games.filter((one) => one.kind === "day" && one.day === today);
        return [dayGame(progress, today, listed), streakOf(progress, today)] as const;
      },
      [today],
    ) ?? [];
  const outcome = attempt?.winner === attempt?.you ? "won" : "lost";
  const begun = Boolean(attempt?.length);
  const link = (
    <Link
      data-today={reminder ? undefined : ""}
      to={{ mode: "today" }}
      onPress={() => router.show(dayScreen(localDate()))}
    >
      <i class="date" aria-hidden="true">
        {Number(today.slice(-2))}
      </i>
      <strong>{home.today}</strong>{" "}
      <small>
        {attempt && isFinished(attempt)
          ? home.todayDone({ outcome })
          : begun
            ? home.todayBegun
            : texts.game(game).name}{" "}
        {streak > 1 && <span>{home.streak({ count: streak })}</span>}
      </small>
    </Link>
  );
  if (!reminder) return link;
  return streak && !begun ? <li class="comeback">{link}</li> : null;
}

export function Comeback(): JSX.Element {
  const { config, router, texts, adopt } = useShell();
  const { home } = texts.lobby;
  adopt(styles);
  return (
    <div class="comeback">
      {config.mode !== "kiosk" && <Today />}
      <Link data-puzzles to={{ mode: "puzzle" }} onPress={() => router.show({ kind: "puzzle" })}>
        <i aria-hidden="true">?</i>
        <strong>{home.puzzles}</strong> <small>{home.puzzlesAbout}</small>
      </Link>
    </div>
  );
}
