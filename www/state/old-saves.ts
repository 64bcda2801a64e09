// The first release kept one save for each element. Each becomes an entry in the library.
import { LocalTable, type Snapshot } from "../play/local-table";
import { continues } from "../play/steps";
import type { Config } from "./config";
import { checkedEntry, type Entry, entryOf, isRoom } from "./entry";
import type { Library } from "./library";
import { HOME, newId, type Room, type Screen } from "./route";
import type { Storage } from "./storage";

interface Save {
  /** The attributes that it was made under: `[game, start, seed]` as JSON. */
  origin: string;
  seats: Config["seats"];
  game: Snapshot | null;
  /** The room that the visitor was last in. */
  room: Room | null;
  /** The pages whose libraries have it. It stays, as a frame and the site may share one save. */
  takenBy?: string[];
}

/** A room is listed with no game until its server has been heard. */
const unheard = (room: Room): Entry => ({
  ...{ id: `${room.id}-unheard`, kind: "room", room, changed: Date.now(), players: [] },
  ...{ record: "", seed: "", game: "", preset: "", turn: 0, winner: null, you: null },
});

/**
 * Takes in the save under `key`, once, if `wanted` accepts its origin.
 * Returns it, with the screen that it would have opened.
 */
export function takeSave(
  storage: Storage,
  library: Library,
  page: string,
  key: string,
  wanted: (origin: string) => boolean,
): (Save & { screen: Screen }) | null {
  return storage.read(key, (stored) => {
    const save = stored as unknown as Save;
    const { origin, game, room, takenBy = [] } = save;
    if (!wanted(origin) || takenBy.includes(page)) return null;
    let screen = HOME;
    let kept = true;
    if (game) {
      const table = new LocalTable(game);
      // A tab that still runs the first release may save the same game again.
      const known = library.entries.find(
        ({ seed, record }) => seed === game.seed && continues(game.record, record),
      );
      const entry = checkedEntry(entryOf(known?.id ?? newId(), table, table.snapshot));
      if (table.steps.length) kept = library.put(entry);
      screen = { kind: "game", id: entry.id, start: game };
    }
    if (isRoom(room)) {
      library.put(unheard(room));
      screen = { kind: "room", room };
    }
    if (kept) storage.write(key, { ...save, takenBy: [...takenBy, page] });
    return { ...save, screen };
  });
}
