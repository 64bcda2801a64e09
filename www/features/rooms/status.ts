// Brings the library's rooms up to date without visiting them.
import { type GameOf, isFinished, mayGoOn } from "../../core/saves";
import type { RoomNews, Waits } from "../../core/types";
import type { Room } from "../../state/route";
import type { Shell } from "../../ui/shell";
import { closeEntries, entriesOf, firstWanted, keepCurrent, keepGame } from "./entries";
import { playerOf, post } from "./protocol";
import type { RoomGame, RoomStatus, StatusReply, StatusRequest } from "./protocol.generated";
import { tokenFor } from "./tokens";

const MOST_AT_ONCE = 50;
const EVERY_MILLISECONDS = 30_000;

type Stores = Pick<Shell, "library" | "storage">;

/** Why a finished game's room is worth a visit. */
function waitsFor(status: RoomStatus, known: GameOf<"room"> | undefined): Waits | undefined {
  if (status.turn !== null) return undefined;
  if (status.waiting) return "rematch";
  return !known || !isFinished(known) || known.waits === "ending" ? "ending" : undefined;
}

function take({ library }: Stores, room: Room, status: RoomStatus): void {
  function newsOf({ game: number, record, you, seats }: RoomGame): RoomNews {
    return { room, number, record, you, players: seats.map(playerOf) };
  }
  for (const game of status.finished) keepGame(library, newsOf(game));
  const known = entriesOf(library, room).find(({ number }) => number === status.game);
  keepCurrent(library, {
    ...newsOf(status),
    waits: waitsFor(status, known),
    series: status.series,
  });
}

/** The rooms are all on one server. If it is out of reach, their rows say so. */
export async function refresh(stores: Stores, rooms: readonly Room[]): Promise<void> {
  const { library, storage } = stores;
  const asked = rooms.map((room) => {
    return [room.id, { token: tokenFor(storage, room), since: firstWanted(library, room) }];
  });
  const request: StatusRequest = { rooms: Object.fromEntries(asked) };
  const server = rooms[0]?.server ?? "";
  const answer = await post<Partial<StatusReply>>(`${server}api/status`, request);
  const others = library.unreachable.value.filter((other) => other !== server);
  library.unreachable.value = answer?.rooms ? others : [...others, server];
  for (const room of rooms) {
    const status = answer?.rooms?.[room.id];
    if (status) take(stores, room, status);
    else if (status === null) closeEntries(library, room);
  }
}

function refreshAll(shell: Shell): void {
  const { config, library, storage } = shell;
  const servers = new Map<string, Map<string, Room>>();
  for (const game of library.games) {
    if (game.kind !== "room" || !mayGoOn(game) || !tokenFor(storage, game.room)) continue;
    const { room } = game;
    // A host's page may allow no other server.
    if (!config.ownsPage && room.server !== config.server) continue;
    servers.set(room.server, new Map(servers.get(room.server)).set(room.id, room));
  }
  for (const rooms of servers.values()) {
    const all = [...rooms.values()];
    // A list is no worse for an answer that makes no sense.
    while (all.length) refresh(shell, all.splice(0, MOST_AT_ONCE)).catch(() => {});
  }
}

/** Asks now, whenever the page comes into view, and now and then while it stays there. */
export function followRooms(shell: Shell, signal: AbortSignal): void {
  if (signal.aborted) return;
  const ask = (): unknown => document.hidden || refreshAll(shell);
  const timer = setInterval(ask, EVERY_MILLISECONDS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", ask, { signal });
  ask();
}
