import type { App } from "../app/app";
import type { Seat } from "../core/types";
import { invitation } from "./dialogs";
import { type Refusal, type Room, refusalProblem } from "./protocol";
import { RemoteTable } from "./remote-table";
import { keepToken } from "./tokens";
import { visit } from "./visit";

const PATIENCE_MILLISECONDS = 15_000;

/** So that an impatient second press opens no second room. */
const opening = new WeakSet<App>();

async function openRoom(
  app: App,
  server: string,
  record: string,
  seat: Seat,
  name: string,
): Promise<Room> {
  const answer: { room: string; token: string } | Refusal | null = await fetch(
    `${server}api/rooms`,
    {
      method: "POST",
      credentials: "omit",
      body: JSON.stringify({ record, seat, name }),
      signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
    },
  )
    .then((response) => response.json())
    .catch(() => null);
  if (!answer || !("room" in answer)) {
    throw refusalProblem(answer?.code ? answer : { code: "unreachable", message: "" });
  }
  const room = { id: answer.room, server };
  keepToken(app.shelf, room, answer.token);
  return room;
}

/** Opens a room for `spec`, or else for the game on screen, and shows its invitation. */
export async function invite(app: App, spec?: string): Promise<void> {
  const { table, showing } = app.lobby;
  const { server } = app.attributes;
  if (showing.room && table instanceof RemoteTable && !spec) {
    return app.show(invitation(showing.room, table));
  }
  if (!server || opening.has(app)) return;
  const carried = !spec && table?.view.state.phase !== "over" ? table : undefined;
  const seat = carried?.ownSeats[0] ?? 0;
  const record = spec ?? carried?.game.record ?? table?.setup.spec ?? "";
  const name = carried?.players[seat]?.name || app.settings.name;
  opening.add(app);
  const room = await openRoom(app, server, record, seat, name).finally(() => opening.delete(app));
  const remote = await visit(app, room);
  if (remote) app.show(invitation(room, remote));
}
