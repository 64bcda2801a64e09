// The game on screen so far: its moves and its position.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Match } from "../../play/match";
import type { Texts } from "../../state/texts";
import { turnsOf } from "../../text/turns";
import { Dialog } from "../../ui/panel/dialog";
import { type PanelProps, useShell } from "../../ui/shell";

type Props = { match: Match; texts: Texts };

function Moves({ match, texts: { panels } }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.parentElement?.scrollTo(0, list.current.scrollHeight), []);
  const { say } = match;
  const turns = turnsOf(match.table.steps);
  return (
    <Dialog title={panels.menu.moves}>
      {turns.length ? (
        <ol class="list" ref={list}>
          {turns.map((turn) => (
            <li key={turn.events[0]}>{say.turn(turn)}</li>
          ))}
        </ol>
      ) : (
        <p>{panels.menu.noMoves}</p>
      )}
    </Dialog>
  );
}

function Position({ match, texts: { play, panels } }: Props): JSX.Element {
  const { say } = match;
  const { seats, bank, turn } = match.table.view.state;
  return (
    <Dialog title={panels.menu.position}>
      {seats.map((holding, seat) => (
        <p key={say.side(seat)}>
          <b>{say.who(seat)}:</b> {say.holding(holding)}.
        </p>
      ))}
      {bank !== undefined && <p>{say.bank(bank)}</p>}
      {turn !== null && <p>{play.prompts.turnOf({ who: say.who(turn) })}</p>}
    </Dialog>
  );
}

export function Panel({ panel }: PanelProps<"log">): JSX.Element | null {
  const { match, texts } = useShell();
  const Log = { moves: Moves, position: Position }[panel.of];
  return match && <Log match={match} texts={texts} />;
}
