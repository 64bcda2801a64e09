// The first release kept one save for each element. Each becomes a game in the library.
import { continues } from "../core/bindings";
import { type GameStart, loadSaves } from "../core/saves";
import { LocalTable } from "../play/local-table";
import type { Config } from "./config";
import type { Library } from "./library";
import { HOME, newId, type Room, type Screen } from "./route";

interface Save {
  /** The attributes that it was made under: `[game, start, seed]` as JSON. */
  origin: string;
  seats: Config["seats"];
  game: GameStart | null;
  /** The room that the visitor was last in. */
  room: Room | null;
  /** The pages whose libraries have it. It stays, as a frame and the site may share one save. */
  takenBy?: string[];
}

/** A room is listed with no game until its server has been heard. */
async function listRoom(library: Library, room: Room): Promise<void> {
  const { readGame } = await loadSaves();
  const id = `${room.id}-unheard`;
  if (library.games.some((game) => game.kind === "room" && game.room.id === room.id)) return;
  library.put(readGame({ id, kind: "room", room, changed: Date.now(), turn: 0 }));
}

/**
 * Takes in the save under `key`, once, if `wanted` accepts its origin.
 * Returns it, with the screen that it would have opened.
 */
export function takeSave(
  library: Library,
  page: string,
  key: string,
  wanted: (origin: string) => boolean,
): (Save & { screen: Screen }) | null {
  const { storage } = library;
  return storage.read(key, (stored) => {
    const save = stored as unknown as Save;
    const { origin, game, room, takenBy = [] } = save;
    if (!wanted(origin) || takenBy.includes(page)) return null;
    const markTaken = (): boolean => storage.write(key, { ...save, takenBy: [...takenBy, page] });
    let screen = HOME;
    let kept = true;
    if (game) {
      // A tab that still runs the first release may save the same game again.
      const known = library.games.find(
        (one) =>
          one.kind === "local" && one.seed === game.seed && continues(game.record, one.record),
      );
      const { saved } = new LocalTable(game, known?.id ?? newId());
      if (saved.length) kept = library.put(saved);
      screen = { kind: "game", id: saved.id, start: game };
    }
    if (room && URL.canParse(room.server)) {
      listRoom(library, room).catch(() => {});
      screen = { kind: "room", room };
    }
    if (kept) markTaken();
    return { ...save, screen };
  });
}
