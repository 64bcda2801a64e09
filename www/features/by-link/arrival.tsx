// What is asked before a link is taken: whose it is, or which of two games to keep.

import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { setupOf } from "../../core/specs";
import type { SavedGame, Seat, Turn } from "../../core/types";
import { peopleOf } from "../../play/players";
import { isolated } from "../../text/format";
import { byLinkTexts as catalogue } from "../../text/generated";
import { goalOf } from "../../text/message";
import { Dialog } from "../../ui/panel/dialog";
import { Field, NameInput } from "../../ui/panel/fields";
import { StillBoard } from "../../ui/sample";
import { useShell } from "../../ui/shell";
import { Token } from "../../ui/token";

interface ArrivalProps {
  record: string;
  /** How many actions the reader has seen. What came after is not given away. */
  at: number;
  children: ComponentChildren;
}

/** A question, beside the board that it is about. */
function Arrival({ record, at, children }: ArrivalProps): JSX.Element {
  return (
    <div class="arrival">
      <div class="sample" inert>
        <StillBoard record={record} at={at} />
      </div>
      {children}
    </div>
  );
}

interface WhoProps {
  turn: Turn;
  take(you: Seat, name?: string): void;
}

export function Who({ turn, take }: WhoProps): JSX.Element {
  const { router, settings, texts } = useShell();
  const words = texts.of(catalogue).arrival;
  const { record, players, from, to, seen, length } = turn;
  const setup = useMemo(() => setupOf(record), [record]);
  const game = texts.game(setup.game);
  const who = (seat: Seat): string =>
    isolated(texts.code, players[seat]?.name) || game.sides[seat] || "";
  const given = players[to]?.name ?? "";
  const asksName = !given && !seen[to];
  const [name, setName] = useState(asksName ? settings.now.name : given);
  const sender = players[from]?.name;

  function accept(): void {
    if (asksName) settings.choose({ name });
    take(to, name);
  }

  const other = (label: string, press: () => void): JSX.Element => (
    <button key={label} type="button" onClick={press}>
      {label}
    </button>
  );
  const foot = (
    <button type="button" class="primary" data-join onClick={accept}>
      {given ? words.iAm({ who: who(to) }) : words.iPlay({ side: who(to) })}
    </button>
  );
  return (
    <Arrival record={record} at={seen[to] ?? 0}>
      <Dialog title={game.name} foot={foot} onClose={() => router.leave()}>
        <ul class="sitters">
          {players.map(({ level }, seat) => (
            <li key={game.sides[seat]} aria-current={seat === to}>
              <Token game={setup.game} seat={seat} />
              <bdi>{level ? texts.play.levels[level] : who(seat)}</bdi>
            </li>
          ))}
        </ul>
        <p>
          {length
            ? words.goesOn({ who: who(from) })
            : `${sender ? words.invites({ who: who(from) }) : words.invited} ${goalOf(game, setup)}`}
        </p>
        <h3>{given ? words.areYou({ who: who(to) }) : words.doYouPlay({ side: who(to) })}</h3>
        {asksName && (
          <Field label={texts.panels.share.yourName}>
            <NameInput label={texts.panels.share.yourName} value={name} onChange={setName} />
          </Field>
        )}
        <div class="choices others">
          {peopleOf(players)
            .filter((seat) => seat !== to)
            .map((seat) => other(words.noIAm({ who: who(seat) }), () => take(seat)))}
          {length > 0 && other(words.watch, () => router.show({ kind: "replay", record, players }))}
        </div>
      </Dialog>
    </Arrival>
  );
}

interface ApartProps {
  /** The game as this player has seen it. */
  game: SavedGame;
  keepBoth(): void;
  keepMine(): void;
}

export function Apart(props: ApartProps): JSX.Element {
  const words = useShell().texts.of(catalogue).apart;
  const foot = (
    <>
      <button type="button" class="primary" onClick={props.keepBoth}>
        {words.keepBoth}
      </button>
      <button type="button" onClick={props.keepMine}>
        {words.keepMine}
      </button>
    </>
  );
  return (
    <Arrival record={props.game.record} at={props.game.length}>
      <Dialog title={words.title} foot={foot} onClose={props.keepMine}>
        <p>{words.why}</p>
      </Dialog>
    </Arrival>
  );
}
