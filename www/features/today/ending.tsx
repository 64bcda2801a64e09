import type { JSX } from "preact";
import type { Match } from "../../play/match";
import { dayScreen } from "../../state/today";
import { dayTitle } from "../../text/format";
import { todayTexts as words } from "../../text/generated";
import { luckMark, MOST_LUCK } from "../../text/luck";
import { Ending } from "../../ui/game/ending";
import { ReviewButton } from "../../ui/game/review-button";
import { useProgress, useToday } from "../../ui/progress";
import { useShell } from "../../ui/shell";
import { startGame } from "../../ui/start";
import { useResult } from "./result";

export function DayEnding({ match }: { match: Match }): JSX.Element {
  const shell = useShell();
  const { config, router, texts } = shell;
  const own = texts.of(words);
  const { table } = match;
  const result = useResult(table);
  const [{ day = "" }, today] = [table, useToday()];
  const streak = useProgress(
    ({ dayCounts, streakOf }, progress) => dayCounts(progress, day) && streakOf(progress, today),
    [today],
  );
  const best = result?.choices
    ? own.outOf({ best: result.best, all: result.choices })
    : own.noChoice;
  const figures = [
    [own.best, result && best],
    [own.luck, result && own.outOf({ best: luckMark(result), all: MOST_LUCK })],
    ...(streak ? [[own.streak, own.days({ count: streak })]] : []),
  ];
  return (
    <Ending match={match}>
      {day !== today && <p class="occasion">{dayTitle(texts, day)}</p>}
      <dl class="results day-result">
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure ?? "…"}</dd>
          </div>
        ))}
      </dl>
      <div class="choices">
        {day !== today && (
          <button type="button" class="primary" onClick={() => router.show(dayScreen(today))}>
            {texts.lobby.home.today}
          </button>
        )}
        {config.linksOut && !config.hidden.includes("share") && (
          <button
            type="button"
            class={day === today ? "primary" : undefined}
            onClick={() => router.open({ kind: "result" })}
          >
            {own.share}
          </button>
        )}
        <ReviewButton table={table} />
        <button type="button" onClick={() => startGame(shell, table.setup.spec, table.players)}>
          {own.another}
        </button>
      </div>
    </Ending>
  );
}
