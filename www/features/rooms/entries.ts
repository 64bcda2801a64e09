// A room's games in the library: one each, so that a rematch erases nothing.
import type { GameOf } from "../../core/saves";
import { closeRoomGame, hearRoom } from "../../core/saves-bindings";
import type { RoomNews } from "../../core/types";
import type { Library } from "../../state/library";
import type { Room } from "../../state/route";

export const entriesOf = (library: Library, { id, server }: Room): GameOf<"room">[] =>
  library.games.filter(
    (game): game is GameOf<"room"> =>
      game.kind === "room" && game.room.id === id && game.room.server === server,
  );

/** The first of the room's games whose ending the library may lack. */
export function firstWanted(library: Library, room: Room): number {
  const games = entriesOf(library, room);
  const cut = games.filter(({ winner }) => winner === null).map(({ number }) => number);
  return Math.min(...cut, Math.max(0, ...games.map(({ number }) => number + 1)));
}

/** Ends the room's games, other than the one of number `spared`. */
export function closeEntries(library: Library, room: Room, spared?: number): void {
  for (const game of entriesOf(library, room)) {
    // A room that was never heard has a row with no game, whatever its number.
    if (game.closed || (game.number === spared && game.game)) continue;
    const closed = closeRoomGame(game);
    if (closed) library.put(closed);
    else library.remove([game]);
  }
}

export function keepGame(library: Library, news: RoomNews): void {
  const game = hearRoom(entriesOf(library, news.room), news);
  if (game) library.put(game);
}

/** The same for the game that the room is at, which ends all before it. */
export function keepCurrent(library: Library, news: RoomNews): void {
  closeEntries(library, news.room, news.number);
  keepGame(library, news);
}
