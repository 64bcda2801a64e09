// After a game: what the dice did, what the choices did, and the moves to try again.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Frame } from "../../board/art";
import { Board } from "../../board/board";
import { stillFrame } from "../../board/choreography";
import { openUnseeded } from "../../core/bindings";
import type { Moment, Review } from "../../core/types";
import { artOf } from "../../games";
import { subjectOf } from "../../play/bot";
import type { Table } from "../../play/table";
import { adviceOf } from "../../text/advice";
import { percent } from "../../text/format";
import { luckMark, MOST_LUCK } from "../../text/luck";
import { Dialog } from "../../ui/panel/dialog";
import { Headings, WideTable } from "../../ui/panel/headings";
import { useShell } from "../../ui/shell";
import { Token } from "../../ui/token";
import { Chart, Key } from "./chart";
import { retryOf } from "./retry";

interface Reviewed {
  table: Table;
  /** As it was reviewed: a room's table may since have gone on to a rematch. */
  record: string;
  review: Review;
}

/** The board as it was before a move, with the places that the words name, and the best move. */
function Before({
  table,
  record,
  moment,
}: Omit<Reviewed, "review"> & { moment: Moment }): JSX.Element {
  const frame = useMemo((): Frame => {
    const { at, seat, played, best, reason } = moment;
    const game = openUnseeded(record);
    game.undo(at);
    const { state, choices } = game.view();
    const chosen = choices.find(({ from }) => from === best) ?? null;
    const named = [played, best, "place" in reason ? reason.place : 0].filter(Boolean);
    const numbers = named.map((place) => ({ seat, place }));
    return { ...stillFrame(state, seat), choices: chosen ? [chosen] : [], chosen, numbers };
  }, [record, moment]);
  const { setup } = table;
  return <Board art={artOf(setup.game)} setup={setup} look={useShell().look} frame={frame} />;
}

function Report({ table, record, review }: Reviewed): JSX.Element {
  const { texts, router } = useShell();
  const words = texts.panels.review;
  const say = texts.narrator(table);
  const people = table.players.flatMap(({ level }, seat) => (level ? [] : [seat]));
  const ofInterest = (seat: number): boolean => !people.length || people.includes(seat);
  const moments = review.moments.filter(({ seat }) => ofInterest(seat));
  return (
    <>
      {review.rough && <p class="note">{texts.play.rough}</p>}
      {review.seats.map(
        ({ verdict }, seat) =>
          ofInterest(seat) &&
          (people.length > 0 || verdict.startsWith("won")) && (
            <p key={say.side(seat)} class="verdict">
              <Token game={table.setup.game} seat={seat} />
              {words.verdicts[verdict]({ who: say.who(seat), you: say.isYou(seat) ? "yes" : "no" })}
            </p>
          ),
      )}
      <h3>{words.moments}</h3>
      {!moments.length && <p>{words.noMoments}</p>}
      {moments.map((moment) => (
        <div key={moment.at} class="moment">
          <Before table={table} record={record} moment={moment} />
          <div>
            <p>
              {words.moment({
                who: say.who(moment.seat),
                you: say.isYou(moment.seat) ? "yes" : "no",
                played: words.place({ from: moment.played }),
              })}{" "}
              {words.cost({ share: percent(texts.code, moment.loss) })}{" "}
              {adviceOf(say, texts.panels, { from: moment.best, reason: moment.reason })}
            </p>
            <button
              type="button"
              data-moment={moment.at}
              onClick={() => router.show(retryOf(table, record, moment, router.route))}
            >
              {words.tryAgain}
            </button>
          </div>
        </div>
      ))}
      <h3>{words.figures}</h3>
      <Chart review={{ ...review, moments }} say={say} />
      <WideTable>
        <Headings names={[words.player, words.luck, words.best, words.loss]} />
        <tbody>
          {review.seats.map(({ luck, skill, best, choices }, seat) => (
            <tr key={say.side(seat)}>
              <th scope="row">
                <Key seat={seat} />
                {say.who(seat)}
              </th>
              <td>{words.outOf({ best: luckMark({ luck }), all: MOST_LUCK })}</td>
              <td>{choices ? words.outOf({ best, all: choices }) : "–"}</td>
              <td>{choices ? percent(texts.code, Math.abs(skill) / choices, 1) : "–"}</td>
            </tr>
          ))}
        </tbody>
      </WideTable>
      <p class="note">{words.method}</p>
    </>
  );
}

export function Panel(): JSX.Element {
  const { match, bot, texts, router, track } = useShell();
  const [reviewed, setReviewed] = useState<Reviewed | null>(null);
  useLayoutEffect(() => {
    if (!match) return;
    const { table } = match;
    const { route } = router;
    const record = table.wholeRecord;
    const asking = bot.ask("review", { ...subjectOf(table), record });
    asking.catch(() => router.route === route && router.back());
    track(
      asking.then((review) => setReviewed({ table, record, review })),
      () => router.navigate(route),
    );
  }, []);
  return (
    <Dialog title={texts.lobby.ending.review}>
      {reviewed ? <Report {...reviewed} /> : <p role="status">{texts.panels.review.thinking}</p>}
    </Dialog>
  );
}
