// The result of a day's game, as three lines for a chat.
import type { JSX } from "preact";
import type { Match } from "../../play/match";
import { dayName } from "../../text/format";
import { todayTexts as words } from "../../text/generated";
import { luckMark, MOST_LUCK } from "../../text/luck";
import { Dialog } from "../../ui/panel/dialog";
import { LinkBox } from "../../ui/panel/link-box";
import { useShell } from "../../ui/shell";
import { useResult } from "./result";

function Result({ match: { table, say } }: { match: Match }): JSX.Element {
  const { texts } = useShell();
  const own = texts.of(words);
  const { day: date = "" } = table;
  const result = useResult(table);
  const lines = result && [
    `${say.game.name}, ${dayName(texts.code, date)}`,
    (result.choices ? own.result : own.resultNoChoice)({
      outcome: say.isYou(table.view.state.winner) ? "won" : "lost",
      best: result.best,
      all: result.choices,
      luck: `${luckMark(result)}/${MOST_LUCK}`,
    }),
  ];
  const text = lines?.join("\n");
  return (
    <Dialog title={own.title}>
      <p>{own.sameDice}</p>
      {text ? (
        <>
          <blockquote class="day-message" data-result>
            {text}
          </blockquote>
          <LinkBox
            link={{ kind: "day", date }}
            text={text}
            copied={own.copied}
            label={own.share}
            sendAtOnce
          />
        </>
      ) : (
        <p role="status">{texts.panels.review.thinking}</p>
      )}
    </Dialog>
  );
}

export function Panel(): JSX.Element | null {
  const { match, texts } = useShell();
  // After a reload the panel may arrive before its game.
  return match?.table.day && texts.has(words) ? <Result match={match} /> : null;
}
