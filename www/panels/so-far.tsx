// The game on screen so far: its moves, its throws and its position.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PartProps } from "../app/app";
import type { Seat } from "../core/types";
import { percent } from "../locales/grammar";
import { turnsOf, weightOf } from "../play/narrator";
import { Dialog } from "./dialog";
import { Headings } from "./headings";

export function Moves({ app, p }: PartProps): JSX.Element | null {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.parentElement?.scrollTo(0, list.current.scrollHeight), []);
  const { match } = app.lobby;
  if (!match) return null;
  const { say } = match;
  const turns = turnsOf(match.table);
  return (
    <Dialog app={app} title={p.menu.moves}>
      {turns.length ? (
        <ol class="list" ref={list}>
          {turns.map((turn) => (
            <li key={turn.events[0]}>{say.turn(turn)}</li>
          ))}
        </ol>
      ) : (
        <p>{p.menu.noMoves}</p>
      )}
    </Dialog>
  );
}

export function Position({ app, t, p }: PartProps): JSX.Element | null {
  const { match } = app.lobby;
  if (!match) return null;
  const { say } = match;
  const { seats, bank, turn } = match.table.view.state;
  return (
    <Dialog app={app} title={p.menu.position}>
      {seats.map((holding, seat) => (
        <p key={say.side(seat)}>
          <b>{say.who(seat)}:</b> {say.holding(holding)}.
        </p>
      ))}
      {bank !== undefined && <p>{t.holding.bank(bank)}</p>}
      {turn !== null && <p>{t.prompts.turnOf(say.who(turn))}</p>}
    </Dialog>
  );
}

export function Throws({ app, p }: PartProps): JSX.Element | null {
  const { match } = app.lobby;
  if (!match) return null;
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
      {percent(app.language.code, count / (all || 1))}
      <i class="share-of" style={{ width: `${Math.min(100, (150 * count) / (all || 1))}%` }} />
    </>
  );
  return (
    <Dialog app={app} title={p.menu.dice}>
      <table>
        <Headings names={[p.odds.score, p.odds.odds, ...thrown.map(({ seat }) => say.who(seat))]} />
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
              {p.odds.throws}
            </th>
            {thrown.map(({ seat, scores }) => (
              <td key={seat}>{scores.length}</td>
            ))}
          </tr>
        </tbody>
      </table>
      <p class="note">{p.odds.fair}</p>
    </Dialog>
  );
}
