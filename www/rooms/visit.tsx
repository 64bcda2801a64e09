// From a room's address to its table on screen.
import { useLayoutEffect, useState } from "preact/hooks";
import type { App, Part } from "../app/app";
import { forgetLink } from "../app/lobby";
import { Problem } from "../app/problem";
import { Dialog } from "../panels/dialog";
import type { Player } from "../play/table";
import { addressOf } from "../share/address";
import { Connection } from "./connection";
import { leaving } from "./dialogs";
import { PROTOCOL, type Refusal, type Room, refusalProblem, type WholeRoom } from "./protocol";
import { RemoteTable } from "./remote-table";
import { RoomStrip } from "./strip";
import { keepToken, tokenFor } from "./tokens";

/** Trying again would not help. */
const FINAL = ["noRoom", "origin"];
/** A second click, or a friend who was quicker: the room's own news says all there is to say. */
const HARMLESS = ["stale", "notYourTurn"];

/** Tells who has come and gone, as the seats can't be seen by everyone. */
function tellChanges(app: App, table: RemoteTable, before: readonly Player[]): void {
  const { match } = app.lobby;
  const words = app.language.pages?.room;
  if (match?.table !== table || !words) return;
  for (const [seat, { absent, level }] of table.players.entries()) {
    const was = before[seat];
    if (seat === table.you || (was?.absent === absent && was?.level === level)) continue;
    if (level) match.remark((say) => words.botSeated(say.side(seat)));
    else if (!absent) match.remark((say) => words.joined(say.who(seat)));
  }
}

function seatTable(
  app: App,
  room: Room,
  connection: Connection,
  whole: WholeRoom,
  refused: (refusal: Refusal) => void,
): RemoteTable {
  const table: RemoteTable = new RemoteTable(connection, whole, {
    seated: (token) => keepToken(app.shelf, room, token),
    refused,
    changed({ players, online }) {
      if (table.online && !online) app.lobby.match?.announce(app.language.pages?.room.online ?? "");
      tellChanges(app, table, players);
    },
  });
  app.lobby.show(table, {
    room,
    linked: true,
    strip: (props) => <RoomStrip {...props} room={room} table={table} />,
    leave: leaving(room, table),
  });
  // The address bar is an invitation too, and brings this player back.
  const address = app.isSite && addressOf(app, { kind: "room", ...room });
  if (address) history.replaceState(history.state, "", new URL(address).hash);
  return table;
}

/** Resolves with the table, or without one once it is clear that it won't come at once. */
export function visit(app: App, room: Room): Promise<RemoteTable | null> {
  const { lobby } = app;
  const token = (): string | null => tokenFor(app.shelf, room);
  // A link can name any server, so a stranger's is only called when the visitor says so.
  const trusted = room.server === app.attributes.server || token() !== null;

  return new Promise((resolve) => {
    let trouble: Problem | null = null;

    function giveUp(problem: Problem): void {
      connection.close();
      app.show(null);
      if (app.isSite) forgetLink();
      lobby.showOwn();
      app.fail(problem);
    }

    function refused(refusal: Refusal): void {
      if (FINAL.includes(refusal.code)) giveUp(refusalProblem(refusal));
      else if (!HARMLESS.includes(refusal.code)) app.fail(refusalProblem(refusal));
    }

    const connection: Connection = new Connection(room, token, {
      heard(reply) {
        if (reply.type === "refused") {
          if (FINAL.includes(reply.code)) refused(reply);
          else trouble = refusalProblem(reply);
        } else if (reply.type !== "room") return;
        else if (reply.protocol !== PROTOCOL)
          giveUp(new Problem("room", (_, p) => p?.links.newer ?? ""));
        else {
          app.show(null);
          resolve(seatTable(app, room, connection, reply, refused));
        }
      },
      lost() {
        trouble ??= refusalProblem({ code: "unreachable", message: "" });
        app.update();
        resolve(null);
      },
    });

    const Connecting: Part = ({ t, p }) => {
      const [allowed, setAllowed] = useState(trusted);
      useLayoutEffect(() => {
        const open = new AbortController();
        if (allowed) connection.hold(open.signal);
        else resolve(null);
        return () => open.abort();
      }, [allowed]);
      return (
        <Dialog app={app} title={t.bar.invite}>
          <p role="status">
            {allowed
              ? (trouble?.say(t, p) ?? p.room.connecting)
              : p.room.elsewhere(new URL(room.server).host)}
          </p>
          {!allowed && (
            <button type="button" class="primary" onClick={() => setAllowed(true)}>
              {p.room.goThere}
            </button>
          )}
        </Dialog>
      );
    };
    app.show(Connecting);
    if (app.onPage.aborted) resolve(null);
  });
}
