// The panel that hands a turn to a friend.

import type { JSX } from "preact";
import { peopleOf } from "../../play/players";
import { byLinkTexts as catalogue } from "../../text/generated";
import { Dialog } from "../../ui/panel/dialog";
import { LinkBox } from "../../ui/panel/link-box";
import { type Shell, useShell } from "../../ui/shell";
import { sentenceOf } from "./sentence";
import { LinkTable } from "./table";

/** What the next link is, and whom it is for. */
export function nextLink(
  { texts }: Shell,
  table: LinkTable,
): { what: "first" | "turn" | "last" | "lastToAll"; who: string } {
  const { to, length } = table.turn;
  const isGroup = peopleOf(table.players).length > 2;
  const isNamed = isGroup || table.players[to]?.name;
  const who = isNamed ? texts.narrator(table).who(to) : texts.of(catalogue).friend;
  if (table.view.state.phase !== "over") {
    return { what: length ? "turn" : "first", who };
  }
  return { what: isGroup ? "lastToAll" : "last", who };
}

function Send({ table }: { table: LinkTable }): JSX.Element {
  const shell = useShell();
  const { router, texts } = shell;
  const words = texts.of(catalogue);
  const { game } = table.setup;
  const { unsent } = table.saved.byLink;
  const { turn } = table;
  const sentence = sentenceOf(
    words,
    { ...texts.game(game), ...texts.gamePanels(game) },
    turn,
    texts.code,
  );
  const next = nextLink(shell, table);
  const done = !unsent && (
    <button type="button" onClick={router.back}>
      {words.send.done}
    </button>
  );
  return (
    <Dialog title={words.send.title(next)} foot={done}>
      <blockquote class="message">{sentence}</blockquote>
      <LinkBox
        link={{ kind: "turn", ...turn }}
        text={sentence}
        copied={words.send.copied(next)}
        sendAtOnce
        onSent={() => table.markSent()}
      />
      {table.view.state.phase !== "over" && <p class="note">{words.send.then}</p>}
    </Dialog>
  );
}

export function Panel(): JSX.Element | null {
  const { match, texts } = useShell();
  const table = match?.table;
  if (!(table instanceof LinkTable)) return null;
  if (table.isAtRest) return <Send table={table} />;
  return (
    <Dialog title={texts.play.bar.share}>
      <p>{texts.of(catalogue).send.notYet}</p>
    </Dialog>
  );
}
