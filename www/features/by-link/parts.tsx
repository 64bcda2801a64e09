// What a game by link adds to the game screen.

import type { JSX } from "preact";
import type { Match } from "../../play/match";
import type { LinkNotice } from "../../state/route";
import { byLinkTexts as catalogue } from "../../text/generated";
import { Controls as Usual } from "../../ui/game/controls";
import { Ending as UsualEnding } from "../../ui/game/ending";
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
    const { config, router, texts } = shell;
    const words = texts.of(catalogue).rest;
    const { players, turn } = table;
    const { seen, unsent } = table.saved.byLink;
    const due = endedAtOnce(table.game, turn) ? words.dueAtOnce : words.due;
    return (
      <UsualEnding match={match}>
        {unsent && <p role="status">{due(nextLink(shell, table))}</p>}
        <div class="choices">
          {!unsent && (
            <button
              type="button"
              class="primary"
              onClick={() => start(shell, table.setup.spec, players, turn.from)}
            >
              {words.returnGame}
            </button>
          )}
          {(unsent || seen[turn.from] === table.steps.length) && <SendButton table={table} />}
          {!config.hidden.includes("review") && (
            <button type="button" onClick={() => router.open({ kind: "review" })}>
              {texts.lobby.ending.review}
            </button>
          )}
        </div>
      </UsualEnding>
    );
  }

  function Notice(): JSX.Element | null {
    const shell = useShell();
    const { own, older } = shell.texts.of(catalogue).notices;
    if (!notice || notice.changed !== table.saved.changed) return null;
    return (
      <Strip>
        <p role="status">{notice.why === "own" ? own(nextLink(shell, table)) : older}</p>
      </Strip>
    );
  }

  return { Controls, Ending, Strip: Notice };
}
