// What the room is waiting for, and what can be done about it.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { cleanName } from "../../core/bindings";
import type { Seat } from "../../core/types";
import type { Panel, Room } from "../../state/route";
import { roomsTexts as catalogue } from "../../text/generated";
import { termsOf } from "../../ui/game/wager";
import { NameInput } from "../../ui/panel/fields";
import { Strip } from "../../ui/panel/strip";
import { type Shell, useShell } from "../../ui/shell";
import type { RemoteTable } from "./remote-table";
import { keepToken, newToken, tokenFor } from "./tokens";

type Props = { room: Room; table: RemoteTable };
type News = [text: string, offers?: ComponentChildren];

function Join({ room, table }: Props): JSX.Element {
  const shell = useShell();
  const { settings, storage, texts } = shell;
  const { panels } = texts;
  const [name, setName] = useState(cleanName(settings.now.name));
  function join(): void {
    settings.choose({ name });
    const token = tokenFor(storage, room) ?? newToken();
    keepToken(shell, room, token);
    table.join(name, token);
  }
  return (
    // A sandboxed frame may forbid forms, so Enter is handled here.
    <form
      onKeyDown={(event) => {
        if (event.key !== "Enter" || event.isComposing) return;
        event.preventDefault();
        join();
      }}
    >
      <NameInput
        label={panels.share.yourName}
        placeholder={panels.share.yourName}
        value={name}
        onChange={setName}
      />
      <button
        type="button"
        class="primary"
        data-join
        data-lead
        aria-disabled={table.isJoining}
        onClick={join}
      >
        {panels.room.join}
      </button>
    </form>
  );
}

const offer = (label: string, press: () => void, look?: "primary"): JSX.Element => (
  <button key={label} type="button" class={look} onClick={press}>
    {label}
  </button>
);

/** The friend whose turn it is, or who has yet to answer an offer. */
export function awaited({ view, players, offers, you }: RemoteTable): Seat | null {
  const { turn } = view.state;
  const owes = (seat: Seat): boolean =>
    turn === null ? offers.length > 0 && !offers.includes(seat) : seat === turn;
  const seat = players.findIndex(({ level }, at) => !level && at !== you && owes(at));
  return seat < 0 ? null : seat;
}

function afterGame({ texts, router }: Shell, table: RemoteTable, you: Seat): News {
  const { rematch: words, nudge } = texts.of(catalogue);
  const { who } = texts.narrator(table);
  const [first] = table.offers;
  const decline = (): void => table.ask({ type: "decline", game: table.number });
  if (first === undefined) return [table.declined.value ? words.off : ""];
  if (!table.offers.includes(you)) {
    const isStaked = table.wager !== undefined;
    const accept = (wager: boolean) => (): void => table.request({ type: "rematch", wager });
    return [
      `${words.offered({ who: who(first) })} ${isStaked ? termsOf(texts, table.setup.game) : ""}`.trim(),
      <div key="answers" class="answers">
        {isStaked && offer(texts.lobby.wager.accept, accept(true), "primary")}
        <button type="button" class={isStaked ? "" : "primary"} data-again onClick={accept(false)}>
          {isStaked ? texts.lobby.wager.refuse : words.accept}
        </button>
        {offer(words.decline, decline)}
      </div>,
    ];
  }
  const gone = table.players.findIndex(({ absent }) => absent === "deserted");
  if (gone >= 0) {
    const { deserted, standIn } = texts.panels.room;
    const seatBot = (): void => table.ask({ type: "bot", seat: gone, level: "fair" });
    return [
      deserted({ who: who(gone) }),
      [offer(standIn, seatBot), offer(words.withdraw, decline)],
    ];
  }
  const remind = offer(nudge.button, () => router.open({ kind: "room", page: "nudge" }));
  const text = words.waiting({ who: who(awaited(table) ?? you) });
  return [text, [remind, offer(words.withdraw, decline)]];
}

/** The bot that this player last asked for from here, and the count of actions at the time. */
type AskedBot = { seat: Seat; at: number } | null;

function duringGame(
  { texts, router }: Shell,
  table: RemoteTable,
  [asked, setAsked]: [AskedBot, (asked: AskedBot) => void],
): News {
  const [words, own] = [texts.panels.room, texts.of(catalogue)];
  const { who } = texts.narrator(table);
  const seats = (absent: string): Seat[] =>
    table.players.flatMap((player, seat) => (player.absent === absent ? [seat] : []));
  const opens = (label: string, panel: Panel): JSX.Element =>
    offer(label, () => router.open(panel));
  const bot = (seat: Seat) => (): void => {
    setAsked({ seat, at: table.steps.length });
    table.ask({ type: "bot", seat, level: "fair" });
  };
  const nudge = opens(own.nudge.button, { kind: "room", page: "nudge" });
  const [open, [away], [deserted]] = [seats("open"), seats("away"), seats("deserted")];
  const [lastOpen, friend] = [open.at(-1), awaited(table)];

  if (deserted !== undefined)
    return [words.deserted({ who: who(deserted) }), offer(words.standIn, bot(deserted))];
  if (lastOpen !== undefined) {
    const invite = opens(words.invitation, { kind: "invite" });
    return [words.waiting({ count: open.length }), [invite, offer(words.seatBot, bot(lastOpen))]];
  }
  if (away !== undefined) {
    const leave = opens(words.leave, { kind: "leave" });
    return [words.away({ who: who(away) }), [away === friend && nudge, leave]];
  }
  if (table.isSlow && friend !== null && table.view.choices.length > 1)
    return [own.slow({ who: who(friend) }), nudge];
  const justSeated =
    asked &&
    table.players[asked.seat]?.level &&
    !table.steps.slice(asked.at).some(({ seat }) => seat === table.you);
  return justSeated ? [own.botSeated, opens(own.change, { kind: "invite" })] : [""];
}

export function RoomStrip({ room, table }: Props): JSX.Element {
  const shell = useShell();
  const askedBot = useState<AskedBot>(null);
  const [words, own] = [shell.texts.panels.room, shell.texts.of(catalogue)];
  function news(): News {
    const { you } = table;
    if (table.isLeaving) return [words.givingUp];
    if (!table.online) return [words.offline];
    if (you === null && table.isFull) return [words.watching];
    if (you === null) {
      return [
        table.isSlow ? own.invitedSlow : words.invited,
        <Join key="join" room={room} table={table} />,
      ];
    }
    return table.view.state.phase === "over"
      ? afterGame(shell, table, you)
      : duringGame(shell, table, askedBot);
  }
  const [text, offers] = news();
  return (
    <>
      <p class="unseen" role="status">
        {text}
      </p>
      {text && (
        <Strip>
          <p aria-hidden="true">{text}</p>
          {offers}
        </Strip>
      )}
    </>
  );
}
