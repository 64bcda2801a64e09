// What a game by link adds to the game screen.

import type { JSX } from "preact";
import type { Match } from "../../play/match";
import type { LinkNotice } from "../../state/route";
import { byLinkTexts as catalogue } from "../../text/generated";
import { Controls as Usual } from "../../ui/game/controls";
import { Ending as UsualEnding } from "../../ui/game/ending";
import { ReviewButton } from "../../ui/game/review-button";
import { Wager } from "../../ui/game/wager";
import { Strip } from "../../ui/panel/strip";
import { type Extras, useShell } from "../../ui/shell";
import { start } from "./games";
import { nextLink } from "./send";
import { endedAtOnce } from "./sentence";
import type { LinkTable } from "./table";

function SendButton({ table }: { table: LinkTable }): JSX.Element {
  const shell = useShell();
  const words = shell.texts.of(catalogue).rest;
  const { unsent } = table.saved.byLink;
  return (
    <button
      type="button"
      class={unsent ? "primary" : undefined}
      data-send
      data-lead
      onClick={() => shell.router.open({ kind: "send" })}
    >
      {unsent ? words.send(nextLink(shell, table)) : words.again}
    </button>
  );
}

export function partsOf(table: LinkTable, notice?: LinkNotice): Extras {
  function Controls({ match }: { match: Match }): JSX.Element {
    const shell = useShell();
    if (match.phase.kind !== "watching" || !table.isAtRest) return <Usual match={match} />;
    const { due, sent } = shell.texts.of(catalogue).rest;
    return (
      <div class="controls hand-over" data-guarded>
        <p role="status">{(table.saved.byLink.unsent ? due : sent)(nextLink(shell, table))}</p>
        <SendButton table={table} />
      </div>
    );
  }

  /** The friends must have the ending before they are asked to play again. */
  function Ending({ match }: { match: Match }): JSX.Element {
    const shell = useShell();
    const { texts } = shell;
    const words = texts.of(catalogue).rest;
    const { players, turn } = table;
    const { seen, unsent } = table.saved.byLink;
    const due = endedAtOnce(table.game, turn) ? words.dueAtOnce : words.due;

    function again(staked: boolean): void {
      const [series, from] = table.game.nextInSeries(table.series, staked, false);
      const seated = from.flatMap((seat) => players[seat] ?? []);
      start(shell, table.setup.spec, seated, from.indexOf(turn.from), series);
    }

    return (
      <UsualEnding match={match}>
        {unsent && <p role="status">{due(nextLink(shell, table))}</p>}
        <div class="choices">
          {!unsent && (
            <button type="button" class="primary" data-again onClick={() => again(false)}>
              {words.returnGame}
            </button>
          )}
          {!unsent && <Wager match={match} stake={() => again(true)} />}
          {(unsent || seen[turn.from] === table.steps.length) && <SendButton table={table} />}
          <ReviewButton table={table} />
        </div>
      </UsualEnding>
    );
  }

  function Notice(): JSX.Element | null {
    const shell = useShell();
    const { router, texts } = shell;
    const words = texts.of(catalogue).notices;
    const { id, changed, byLink } = table.saved;
    const { from } = table.turn;
    if (!notice) return null;
    // A seat may turn out to be the wrong one at any time up to its first link.
    const holds = notice.why === "seated" ? !byLink.seen[from] : notice.changed === changed;
    if (!holds) return null;
    const said = {
      own: words.own(nextLink(shell, table)),
      older: words.older,
      seated: words.seated({ who: texts.narrator(table).who(from) }),
    };
    const changeSeat = (): void =>
      router.show({ kind: "by-link", fragment: notice.link, leaves: id });
    return (
      <Strip>
        <p role="status">{said[notice.why]}</p>
        <button type="button" data-change-seat onClick={changeSeat}>
          {words.someoneElse}
        </button>
      </Strip>
    );
  }

  return { Controls, Ending, Strip: Notice };
}
