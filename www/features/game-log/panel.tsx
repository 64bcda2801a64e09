// The game on screen so far: its moves, its throws and its position.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Seat } from "../../core/types";
import type { Match } from "../../play/match";
import type { Texts } from "../../state/texts";
import { percent } from "../../text/format";
import { weightOf } from "../../text/narrator";
import { turnsOf } from "../../text/turns";
import { Dialog } from "../../ui/panel/dialog";
import { Headings, WideTable } from "../../ui/panel/headings";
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

function Throws({ match, texts: { panels, code } }: Props): JSX.Element {
  const { table, say } = match;
  const { odds } = table.setup;
  const scoresOf = (seat: Seat): number[] =>
    table.steps.flatMap(({ beats: [first] }) =>
      first?.event.type === "threw" && first.event.seat === seat ? [first.event.score] : [],
    );
  const thrown = table.players.map((_, seat) => ({ seat, scores: scoresOf(seat) }));
  const cell = (count: number, all: number, counted: boolean): JSX.Element => (
    <>
      {counted && <small>{count} · </small>}
      {percent(code, count / (all || 1))}
      <i class="share-of" style={{ width: `${Math.min(100, (150 * count) / (all || 1))}%` }} />
    </>
  );
  return (
    <Dialog title={panels.menu.dice}>
      <WideTable>
        <Headings
          names={[panels.odds.score, panels.odds.odds, ...thrown.map(({ seat }) => say.who(seat))]}
        />
        <tbody>
          {odds.map(({ score, weight }) => (
            <tr key={score}>
              <th scope="row">{score}</th>
              <td>{cell(weight, weightOf(odds), false)}</td>
              {thrown.map(({ seat, scores }) => (
                <td key={seat}>
                  {cell(scores.filter((other) => other === score).length, scores.length, true)}
                </td>
              ))}
            </tr>
          ))}
          <tr>
            <th scope="row" colSpan={2}>
              {panels.odds.throws}
            </th>
            {thrown.map(({ seat, scores }) => (
              <td key={seat}>{scores.length}</td>
            ))}
          </tr>
        </tbody>
      </WideTable>
      <p class="note">{panels.odds.fair}</p>
    </Dialog>
  );
}

export function Panel({ panel }: PanelProps<"log">): JSX.Element | null {
  const { match, texts } = useShell();
  const Log = { moves: Moves, throws: Throws, position: Position }[panel.of];
  return match && <Log match={match} texts={texts} />;
}
