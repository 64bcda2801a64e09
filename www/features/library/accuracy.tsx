// Wins are mostly luck, so progress is what a player's choices give away, beside the bots'.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { latestGames, measureAccuracy } from "../../state/accuracy";
import { percent } from "../../text/format";
import { useProgress } from "../../ui/progress";
import { useShell } from "../../ui/shell";

/** The games of the latest figure, and of the one before. */
const MOST_MEASURED = 20;

export function Accuracy(): JSX.Element {
  const { library, bot, texts, track } = useShell();
  const { levels } = texts.play;
  const words = texts.panels.library.accuracy;
  const averages = useProgress(({ accuracyOf }, progress) =>
    accuracyOf(progress, latestGames(library)),
  );
  const measure = (): void => track(measureAccuracy(library, bot, MOST_MEASURED), measure);
  useEffect(measure, [library.games.length]);
  if (!averages) return <p class="note">{words.none}</p>;
  const { games, you, before, easy, fair } = averages;
  const marks = Object.entries({ you, before, easy, fair, master: 0 })
    .flatMap(([who, loss]) => (loss === null ? [] : { who, loss }))
    .sort((a, b) => b.loss - a.loss);
  const names: Record<string, string> = { ...levels, you: words.you, before: words.before };
  return (
    <section class="accuracy" data-progress>
      <h3>{words.title}</h3>
      <p>{words.measure({ count: games })}</p>
      <dl>
        {marks.map(({ who, loss }) => (
          <div key={who} class={who} style={{ "--share": `${loss / (marks[0]?.loss || 1)}` }}>
            <dt>{names[who]}</dt>
            <dd>{percent(texts.code, loss, 2)}</dd>
          </div>
        ))}
      </dl>
      <p class="note">{words.method}</p>
    </section>
  );
}
