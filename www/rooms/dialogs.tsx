import type { App, Part } from "../app/app";
import { Dialog } from "../panels/dialog";
import { Field, NameInput } from "../panels/fields";
import { LinkBox } from "../share/link-box";
import type { Room } from "./protocol";
import type { RemoteTable } from "./remote-table";

export const invitation =
  (room: Room, table: RemoteTable): Part =>
  (props) => {
    const { app, t, p } = props;
    function rename(name: string): void {
      app.choose({ name });
      table.ask({ type: "name", name });
    }
    return (
      <Dialog app={app} title={t.bar.invite}>
        <p>{p.share.kinds.room.about}</p>
        {table.you !== null && (
          <Field label={p.share.yourName}>
            <NameInput
              label={p.share.yourName}
              value={table.players[table.you]?.name ?? ""}
              onChange={rename}
            />
          </Field>
        )}
        <LinkBox {...props} link={{ kind: "room", ...room }} sendAtOnce />
      </Dialog>
    );
  };

const Leaving =
  (room: Room, table: RemoteTable): Part =>
  (props) => {
    const { app, p } = props;
    function leave(giveUp: boolean): void {
      if (giveUp) table.ask({ type: "leave" });
      app.show(null);
      app.lobby.showOwn();
    }
    return (
      <Dialog app={app} title={p.room.leave}>
        <p>{p.room.leaveWhy}</p>
        <div class="choices">
          <button type="button" onClick={() => leave(false)}>
            {p.room.keepSeat}
          </button>
          <button type="button" disabled={!table.online} onClick={() => leave(true)}>
            {p.room.giveUp}
          </button>
        </div>
        <LinkBox {...props} link={{ kind: "room", ...room }} />
      </Dialog>
    );
  };

/** Only someone with a seat has anything to decide. */
export const leaving =
  (room: Room, table: RemoteTable) =>
  (app: App): void =>
    table.you === null ? app.lobby.showOwn() : app.show(Leaving(room, table));
