import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Session } from "../../core/bindings";
import { openUnseeded } from "../../core/bindings";
import { withPreset } from "../../core/specs";
import type { Challenge } from "../../core/types";
import { gameEntry } from "../../games";
import { canChallenge, strongestBot } from "../../play/against-bots";
import type { Match } from "../../play/match";
import { LEVELS } from "../../play/players";
import { isMove } from "../../play/steps";
import type { Table } from "../../play/table";
import { isReviewed, useShell } from "../shell";
import { playAgain, startGame } from "../start";
import { Token } from "../token";
import styles from "./ending.css?inline";
import { MatchScore, namesAt } from "./match-score";
import { ReviewButton } from "./review-button";
import { TurningPoints } from "./turning-points";
import { Wager } from "./wager";

const PETALS = 36;

/** The two results of a challenge, side by side. */
function Results({ table, challenge }: { table: Table; challenge: Challenge }): JSX.Element {
  const { texts } = useShell();
  const [{ ending }, { seats }] = [texts.lobby, texts.play];
  const [seat] = table.ownSeats;
  const result = (game: Session): string =>
    (game.view().state.winner === seat ? ending.wonIn : ending.lostIn)({
      throws: game.history().filter((step) => step.seat === seat && !isMove(step)).length,
    });
  return (
    <dl class="results">
      <div>
        <dt>{seats.you}</dt>
        <dd>{result(table.game)}</dd>
      </div>
      <div>
        <dt>
          <bdi>{challenge.name || ending.friend}</bdi>
        </dt>
        <dd>{result(openUnseeded(challenge.record))}</dd>
      </div>
    </dl>
  );
}

function Choices({ match }: { match: Match }): JSX.Element {
  const shell = useShell();
  const { config, router, texts } = shell;
  const { ending } = texts.lobby;
  const { table } = match;
  const { setup, players, ownSeats, view } = table;
  // A move that is being tried again leads back to its review, not to a new game.
  const local = router.route.screen.kind === "game";
  const ruined = ownSeats.some((seat) => view.state.seats[seat]?.out);
  const gentler =
    ruined &&
    local &&
    !config.hidden.includes("set-up") &&
    gameEntry(setup.game).gentler?.[setup.preset];
  // It replays the whole game, which is too much for every resize.
  const challenges = useMemo(() => canChallenge(table), [table, view, players]);
  const start = (spec: string): void => startGame(shell, spec, players);
  const again = (wager: boolean): void =>
    local ? playAgain(shell, table, wager) : table.request({ type: "rematch", wager });
  const beaten =
    local && isCelebrated(match) && !config.hidden.includes("set-up") && strongestBot(players);
  const level = setup.hasChoices && beaten && LEVELS[LEVELS.indexOf(beaten) + 1];
  return (
    <div class="choices">
      {level && (
        <button
          type="button"
          class="primary"
          data-level={level}
          onClick={() =>
            startGame(
              shell,
              setup.spec,
              players.map((one) => (one.level ? { name: "", level } : one)),
            )
          }
        >
          {ending.nextLevel({ level })}
        </button>
      )}
      {(local || table.can("rematch")) && (
        <button
          type="button"
          class={level ? "" : "primary"}
          data-again
          onClick={() => again(false)}
        >
          {ruined ? ending.returnMatch : local ? ending.again : ending.rematch}
        </button>
      )}
      {(local || table.can("wager")) && <Wager match={match} stake={() => again(true)} />}
      {gentler && (
        <button
          type="button"
          class="primary"
          onClick={() => start(withPreset(setup.spec, gentler))}
        >
          {ending.gentler}
        </button>
      )}
      <ReviewButton table={table} />
      {config.linksOut && !config.hidden.includes("share") && challenges && (
        <button type="button" onClick={() => router.open({ kind: "share", link: "challenge" })}>
          {ending.challenge}
        </button>
      )}
    </div>
  );
}

/** A win by someone at this screen is celebrated. */
const isCelebrated = ({ table: { ownSeats, view } }: Match): boolean =>
  ownSeats.some((seat) => seat === view.state.winner);

/** What goes with any ending, a feature's own too. */
export function Celebration({ match }: { match: Match }): JSX.Element | null {
  useShell().adopt(styles);
  if (!isCelebrated(match)) return null;
  return (
    <div class="petals">
      {Array.from({ length: PETALS }, (_, index) => (
        <i key={index} style={{ "--n": `${index}` }} />
      ))}
    </div>
  );
}

/** `children` stand in for the usual buttons. */
export function Ending({
  match,
  children,
}: {
  match: Match;
  children?: ComponentChildren;
}): JSX.Element {
  const shell = useShell();
  const { ending } = shell.texts.play;
  const { table, say, turns } = match;
  const { setup, ownSeats, view } = table;
  const winner = view.state.winner ?? 0;
  const loser = ownSeats.find((seat) => say.isYou(seat) && seat !== winner);
  const own = view.state.seats[loser ?? -1];
  const last = turns.value.at(-1);
  const isPlayed =
    ["game", "room", "by-link"].includes(shell.router.route.screen.kind) && !table.day;
  const won = say.isYou(winner) ? ending.youWon : ending.won({ who: say.who(winner) });
  return (
    <div class={isCelebrated(match) ? "ending won" : "ending"} data-status data-guarded>
      <h3 tabIndex={-1} data-lead>
        <Token game={setup.game} seat={loser ?? winner} />
        {own ? shell.texts.lobby.ending.youLost : won}
      </h3>
      <p>
        {own && won} {view.ending && say.ending(winner, view.ending)}
      </p>
      <p class="last">
        {last &&
          say.turn({
            ...last,
            events: last.events.filter(
              (event) =>
                (event.type === "paid" && event.why === "winnings") ||
                // With one rival, the line above has said it.
                (event.type === "out" && setup.seats > 2),
            ),
          })}
      </p>
      {isPlayed && (
        <MatchScore
          series={table.series}
          names={namesAt(match, shell.texts.play)}
          winner={winner}
        />
      )}
      {table.challenge && <Results table={table} challenge={table.challenge} />}
      {isReviewed(shell) && <TurningPoints match={match} />}
      {children ?? <Choices match={match} />}
    </div>
  );
}
