// What is asked before a link is taken: whose it is, or which of two games to keep.

import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { scoreOf } from "../../core/bindings";
import { setupOf } from "../../core/specs";
import type { SavedGame, Seat, Turn } from "../../core/types";
import { peopleOf } from "../../play/players";
import { isolated } from "../../text/format";
import { byLinkTexts as catalogue } from "../../text/generated";
import { goalOf } from "../../text/message";
import { MatchScore } from "../../ui/game/match-score";
import { termsOf } from "../../ui/game/wager";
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

/** Who the reader of a link says that they are. */
export interface Claim {
  seat: Seat;
  name?: string;
  refusesWager?: boolean;
}

export function Who({ turn, take }: { turn: Turn; take(claim: Claim): void }): JSX.Element {
  const { router, settings, texts } = useShell();
  const words = texts.of(catalogue).arrival;
  const { record, players, from, to, seen, length, series = "" } = turn;
  const setup = useMemo(() => setupOf(record), [record]);
  const game = texts.game(setup.game);
  const names = players.map(
    ({ name }, seat) => isolated(texts.code, name) || game.sides[seat] || "",
  );
  const who = (seat: Seat): string => names[seat] ?? "";
  const friends = peopleOf(players).filter((seat) => seat !== from);
  const isNew = (seat: Seat): boolean => !players[seat]?.name && !seen[seat] && seat !== from;
  const [name, setName] = useState(settings.now.name);
  const isStaked = !length && scoreOf(series, players.length).wager === from;

  function claim(seat: Seat, refusesWager = false): void {
    if (isNew(seat)) settings.choose({ name });
    take({ seat, name: isNew(seat) ? name : undefined, refusesWager });
  }

  function question(): string {
    if (friends.length > 1) return words.whichAreYou;
    return players[to]?.name ? words.areYou({ who: who(to) }) : words.doYouPlay({ side: who(to) });
  }

  function answer(seat: Seat): string {
    if (friends.length > 1) return words.thisOne({ who: who(seat) });
    if (isStaked) return texts.lobby.wager.accept;
    return players[seat]?.name ? words.iAm({ who: who(seat) }) : words.iPlay({ side: who(seat) });
  }

  const other = (label: string, press: () => void): JSX.Element => (
    <button type="button" onClick={press}>
      {label}
    </button>
  );
  // Everyone in a chat opens the same link, so no seat of several is the obvious one.
  const foot = friends.map((seat) => (
    <button
      key={seat}
      type="button"
      class={friends.length > 1 ? undefined : "primary"}
      data-join={seat}
      onClick={() => claim(seat)}
    >
      {answer(seat)}
    </button>
  ));
  const invitation = players[from]?.name ? words.invites({ who: who(from) }) : words.invited;
  const watch = (): void =>
    router.show({ kind: "replay", record, players, from: router.route.screen });
  return (
    <Arrival record={record} at={seen[to] ?? 0}>
      <Dialog title={game.name} foot={foot} onClose={() => router.leave()}>
        <ul class="sitters">
          {players.map(({ level }, seat) => (
            <li key={game.sides[seat]} aria-current={friends.length === 1 && seat === to}>
              <Token game={setup.game} seat={seat} />
              <bdi>{level ? texts.play.levels[level] : who(seat)}</bdi>
            </li>
          ))}
        </ul>
        <p>{length ? words.goesOn({ who: who(from) }) : `${invitation} ${goalOf(game, setup)}`}</p>
        <MatchScore series={series} names={names} />
        {isStaked && <p>{termsOf(texts, setup.game)}</p>}
        <h3>{question()}</h3>
        {friends.some(isNew) && (
          <Field label={texts.panels.share.yourName}>
            <NameInput label={texts.panels.share.yourName} value={name} onChange={setName} />
          </Field>
        )}
        <div class="choices others">
          {isStaked && other(texts.lobby.wager.refuse, () => claim(to, true))}
          {other((friends.length > 1 ? words.thisOne : words.noIAm)({ who: who(from) }), () =>
            claim(from),
          )}
          {length > 0 && other(words.watch, watch)}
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
  changeSeat(): void;
}

export function Apart(props: ApartProps): JSX.Element {
  const { apart: words, notices } = useShell().texts.of(catalogue);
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
        <div class="choices others">
          <button type="button" data-change-seat onClick={props.changeSeat}>
            {notices.someoneElse}
          </button>
        </div>
      </Dialog>
    </Arrival>
  );
}
