import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { study } from "../core/specs";
import { gameEntry } from "../games";
import { type Challenge, canChallenge, LocalTable } from "../play/local-table";
import { isMove, REMATCH, type Table } from "../play/table";
import type { GameProps } from "./game";
import { openReview, openShare } from "./panels";
import { Token } from "./seats";

/** The two results of a challenge, side by side. */
function Results({ app, match, challenge }: GameProps & { challenge: Challenge }): JSX.Element {
  const { ending, seats } = app.t;
  const { table } = match;
  const theirs = new LocalTable(study(challenge.record), table.players);
  const [seat] = table.ownSeats;
  const result = ({ view, steps }: Table): string =>
    (view.state.winner === seat ? ending.wonIn : ending.lostIn)(
      steps.filter((step) => step.seat === seat && !isMove(step)).length,
    );
  return (
    <dl class="results">
      <div>
        <dt>{seats.you}</dt>
        <dd>{result(table)}</dd>
      </div>
      <div>
        <dt>{challenge.name || ending.friend}</dt>
        <dd>{result(theirs)}</dd>
      </div>
    </dl>
  );
}

export function Ending({ app, match }: GameProps): JSX.Element {
  const { t, lobby } = app;
  const { table, say, turns } = match;
  const { setup, players, ownSeats, view } = table;
  const winner = view.state.winner ?? 0;
  // A move that is being tried again leads back to its review, not to a new game.
  const local = table === lobby.own ? lobby.own : null;
  const ruined = ownSeats.some((seat) => view.state.seats[seat]?.out);
  const gentler = ruined && local && gameEntry(setup.game).gentler?.(setup);
  // It replays the whole game, which is too much for every resize.
  const challenges = useMemo(() => canChallenge(table), [table, view, players]);
  const last = turns.at(-1);
  const again = (): void => (local ? lobby.start(setup.spec, players) : table.request(REMATCH));
  return (
    <div class="ending">
      <p class="last">
        {last && say.turn({ ...last, events: last.events.filter(({ type }) => type !== "won") })}
      </p>
      <h3 tabIndex={-1} data-lead>
        <Token app={app} match={match} seat={winner} />
        {say.isYou(winner) ? t.ending.youWon : t.ending.won(say.who(winner))}
      </h3>
      <p>
        {view.ending && t.ending.why[view.ending]} {ruined && t.ending.freedom}
      </p>
      {local?.challenge && <Results app={app} match={match} challenge={local.challenge} />}
      <div class="choices">
        {(local || (lobby.showing.room && ownSeats.length > 0)) && (
          <button type="button" class="primary" onClick={again}>
            {ruined ? t.ending.returnMatch : local ? t.ending.again : t.ending.rematch}
          </button>
        )}
        {gentler && (
          <button type="button" class="primary" onClick={() => lobby.start(gentler, players)}>
            {t.ending.gentler}
          </button>
        )}
        {!app.isKiosk && challenges && (
          <button type="button" onClick={() => openShare(app, "challenge")}>
            {t.ending.challenge}
          </button>
        )}
        <button type="button" onClick={() => openReview(app)}>
          {t.ending.review}
        </button>
      </div>
    </div>
  );
}
