// After a game: what the dice did, what the choices did, and the moves to try again.
import type { JSX } from "preact";
import type { App, Part, PartProps } from "../app/app";
import { Session } from "../core/generated/core.js";
import type { Moment, Review } from "../core/types";
import { adviceOf } from "../play/advice";
import { LocalTable } from "../play/local-table";
import { Narrator } from "../play/narrator";
import type { Table } from "../play/table";
import { Dialog } from "./dialog";
import { Headings } from "./headings";
import { Chart, Key } from "./review-chart";
import { Strip } from "./strip";

interface Reviewed {
  table: Table;
  /** As it was reviewed: a room's table may since have gone on to a rematch. */
  record: string;
  review: Review;
}

const Thinking: Part = ({ app, t, p }) => (
  <Dialog app={app} title={t.ending.review}>
    <p role="status">{p.review.thinking}</p>
  </Dialog>
);

/** Opens the position before a move, with the same dice to come. Nothing of it is saved. */
function tryAgain(app: App, { table, record }: Reviewed, { at, seat }: Moment): void {
  const { lobby, panel } = app;
  const { showing } = lobby;
  const game = new Session(record, table.game.seed);
  game.undo(at);
  const players = table.players.map(({ name, level }, other) => ({
    name,
    level: other === seat ? null : (level ?? "master"),
  }));
  const back = (): void => {
    lobby.show(table, showing);
    app.show(panel);
  };
  const strip: Part = ({ p }) => (
    <Strip app={app}>
      <p>{p.review.trying}</p>
      <button type="button" onClick={back}>
        {p.review.back}
      </button>
    </Strip>
  );
  app.show(null);
  lobby.show(new LocalTable(game, players), { strip, linked: showing.linked });
}

function Report(props: PartProps & Reviewed): JSX.Element {
  const { app, t, p, table, review } = props;
  const words = p.review;
  const say = new Narrator(t, table);
  const points = (chance: number, signDisplay: "exceptZero" | "never"): string =>
    (100 * chance).toLocaleString(app.language.code, { maximumFractionDigits: 1, signDisplay });
  const people = table.players.flatMap(({ level }, seat) => (level ? [] : [seat]));
  const ofInterest = (seat: number): boolean => !people.length || people.includes(seat);
  const end = review.chances.at(-1) ?? [];
  const moments = review.moments.filter(({ seat }) => ofInterest(seat));
  return (
    <Dialog app={app} title={t.ending.review}>
      {review.seats.map(({ luck, skill }, seat) => {
        if (!end.includes(1) || end[seat] === 1 || !ofInterest(seat)) return null;
        const verdict = luck < skill ? words.byDice : words.byChoices;
        return <b key={say.side(seat)}>{verdict(say.who(seat))}</b>;
      })}
      <Chart {...props} review={{ ...review, moments }} say={say} />
      <table>
        <Headings names={[words.player, words.luck, words.skill, words.best]} />
        <tbody>
          {review.seats.map(({ luck, skill, best, choices }, seat) => (
            <tr key={say.side(seat)}>
              <th scope="row">
                <Key seat={seat} />
                {say.who(seat)}
              </th>
              <td>{points(luck, "exceptZero")}</td>
              <td>{points(skill, "exceptZero")}</td>
              <td>{words.outOf(best, choices)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">{words.method}</p>
      <h3>{words.moments}</h3>
      {!moments.length && <p>{words.noMoments}</p>}
      {moments.map((moment) => (
        <div key={moment.at} class="moment">
          <p>
            {words.moment(
              say.who(moment.seat),
              words.place(moment.played),
              points(moment.loss, "never"),
            )}{" "}
            {adviceOf(p, { from: moment.best, reason: moment.reason })}
          </p>
          <button
            type="button"
            data-moment={moment.at}
            onClick={() => tryAgain(app, props, moment)}
          >
            {words.tryAgain}
          </button>
        </div>
      ))}
    </Dialog>
  );
}

export async function review(app: App): Promise<void> {
  const { match } = app.lobby;
  if (!match) return;
  const { table } = match;
  const record = table.wholeRecord;
  app.show(Thinking);
  const asking = app.bot.ask("review", { ...match.subject, record });
  const result = await asking.catch(app.fail);
  if (app.panel !== Thinking) return;
  app.show(
    result ? (props) => <Report {...props} table={table} record={record} review={result} /> : null,
  );
}
