// What the room is waiting for, and what can be done about it.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { PartProps } from "../app/app";
import type { Seat } from "../core/types";
import { NameInput } from "../panels/fields";
import { Strip } from "../panels/strip";
import { Narrator } from "../play/narrator";
import { invitation, leaving } from "./dialogs";
import type { Room } from "./protocol";
import type { RemoteTable } from "./remote-table";

interface Props extends PartProps {
  room: Room;
  table: RemoteTable;
}

function Join({ app, p, table }: Props): JSX.Element {
  const [name, setName] = useState(app.settings.name);
  function join(): void {
    app.choose({ name });
    table.ask({ type: "join", name });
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
        label={p.share.yourName}
        placeholder={p.share.yourName}
        value={name}
        onChange={setName}
      />
      <button type="button" class="primary" data-join data-lead onClick={join}>
        {p.room.join}
      </button>
    </form>
  );
}

function news(props: Props): [text: string, offers?: ComponentChildren] {
  const { app, t, p, room, table } = props;
  const words = p.room;
  const { who } = new Narrator(t, table);
  const seats = (absent: string): Seat[] =>
    table.players.flatMap((player, seat) => (player.absent === absent ? [seat] : []));
  const offer = (label: string, press: () => void): JSX.Element => (
    <button key={label} type="button" onClick={press}>
      {label}
    </button>
  );
  const bot = (seat: Seat) => (): void => table.ask({ type: "bot", seat, level: "fair" });
  const leave = offer(words.leave, () => leaving(room, table)(app));
  const [open, [away], [deserted]] = [seats("open"), seats("away"), seats("deserted")];
  const lastOpen = open.at(-1);

  if (!table.online) return [words.offline];
  if (table.you === null)
    return open.length ? [words.invited, <Join key="join" {...props} />] : [words.watching];
  if (deserted !== undefined)
    return [words.deserted(who(deserted)), offer(words.standIn, bot(deserted))];
  if (lastOpen !== undefined) {
    const invite = offer(words.invitation, () => app.show(invitation(room, table)));
    return [words.waiting(open.length), [invite, offer(words.seatBot, bot(lastOpen))]];
  }
  return away === undefined ? [""] : [words.away(who(away)), leave];
}

export function RoomStrip(props: Props): JSX.Element {
  const [text, offers] = news(props);
  return (
    <>
      <p class="unseen" role="status">
        {text}
      </p>
      {text && (
        <Strip app={props.app}>
          <p aria-hidden="true">{text}</p>
          {offers}
        </Strip>
      )}
    </>
  );
}
