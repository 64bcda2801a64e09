// What the analysis board says: of the whole game, and of the position on it.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Match } from "../../play/match";
import type { Texts } from "../../state/texts";
import { adviceOf } from "../../text/advice";
import { percent } from "../../text/format";
import { luckMark, MOST_LUCK } from "../../text/luck";
import { Headings, WideTable } from "../../ui/panel/headings";
import { useShell } from "../../ui/shell";
import type { AnalysisTable } from "./table";

type Props = { match: Match; table: AnalysisTable };

/** The reader's verdict, or else the winner's. It opens on everyone's figures. */
export function Verdict({ match: { say }, table }: Props): JSX.Element {
  const { panels, code } = useShell().texts;
  const words = panels.review;
  if (!table.review.value) return <p role="status">{words.thinking}</p>;
  const { seats } = table.review.value;
  const seat =
    table.screen.you ??
    Math.max(
      0,
      seats.findIndex(({ verdict }) => verdict.startsWith("won")),
    );
  const verdict = words.verdicts[seats[seat]?.verdict ?? "unfinished"];
  const columns = table.setup.hasChoices ? 4 : 2;
  return (
    <details>
      <summary>
        <span class="verdict" data-verdict>
          {verdict({ who: say.who(seat), you: say.isYou(seat) ? "yes" : "no" })}
        </span>{" "}
        <u>{words.figures}</u>
      </summary>
      <WideTable>
        <Headings names={[words.player, words.luck, words.best, words.loss].slice(0, columns)} />
        <tbody>
          {seats.map(({ luck, skill, best, choices }, one) => (
            <tr key={say.side(one)}>
              <th scope="row">{say.who(one)}</th>
              <td>{words.outOf({ best: luckMark({ luck }), all: MOST_LUCK })}</td>
              {columns > 2 && <td>{choices ? words.outOf({ best, all: choices }) : "–"}</td>}
              {columns > 2 && (
                <td>{choices ? percent(code, Math.abs(skill) / choices, 1) : "–"}</td>
              )}
            </tr>
          ))}
        </tbody>
      </WideTable>
      {columns > 2 && <small>{words.method}</small>}
    </details>
  );
}

/** At a choice: the move that was made, what it cost if it was a mistake, and the best one. */
function adviceAt({ panels, code }: Texts, { match: { say }, table }: Props): string[] {
  const { advice, played, steps, view } = table;
  const [best] = advice?.moves ?? [];
  if (!advice || !best) return [];
  const { review: words } = panels;
  const seat = view.state.turn ?? 0;
  const about = { who: say.who(seat), you: say.isYou(seat) ? "yes" : "no" };
  const made =
    played === undefined ? "" : words.moment({ ...about, played: words.place({ from: played }) });
  const isMistake = table.review.value?.mistakes.includes(steps.length);
  const cost = isMistake ? words.cost({ share: percent(code, table.lossAt(steps.length), 1) }) : "";
  return [`${made} ${cost}`, adviceOf(say, panels, { from: best.from, reason: advice.reason })];
}

export function Comment({ match, table }: Props): JSX.Element {
  const { texts, announce } = useShell();
  const { say, phase, turns, aside } = match;
  const last = turns.value.at(-1);
  const note = phase.kind === "showing" ? "" : table.note;
  const advice = phase.kind === "move" ? adviceAt(texts, { match, table }) : [];
  const [made = "", best] = advice;
  const turn = last ? say.turn(last) : say.goal;
  // A step that is played tells its own events, but a jump would be silent.
  useLayoutEffect(() => void (match.hasShown || announce(last ? turn : "")), [table.view]);
  useLayoutEffect(() => announce(note), [note]);
  useLayoutEffect(() => {
    if (!best) return;
    const worths = table.advice?.moves.map(
      ({ from, chance }) =>
        `${texts.panels.review.place({ from })}: ${percent(texts.code, chance, 1)}.`,
    );
    announce([...advice, ...(worths ?? [])].join(" "));
  }, [table.view, Boolean(best)]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div key={table.steps.length} class="comment" tabIndex={0} data-status>
      {note && (
        <p data-note dir="auto">
          {note}
        </p>
      )}
      <p>
        {aside.value?.text(say) ?? `${turn} ${made} `}
        {!aside.value && <b>{best}</b>}
      </p>
    </div>
  );
}
