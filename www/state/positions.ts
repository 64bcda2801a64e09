// A game under way that came in a link or a record. It is for lazy code, after `loadSaves`.
import { lengthOf } from "../core/bindings";
import { idOfPosition } from "../core/saves-bindings";
import { LocalTable } from "../play/local-table";
import type { Player } from "../play/players";
import type { Config } from "./config";
import type { Library } from "./library";
import { newGame, type Screen } from "./route";

/** Lists it at once, as somebody has acted in it. Opening it twice lists it once. */
export function positionScreen(
  library: Library,
  config: Pick<Config, "seats" | "seed">,
  record: string,
  players: readonly Player[],
): Screen {
  const screen = newGame(config, record, players);
  if (!lengthOf(record)) return screen;
  const id = idOfPosition(record, players, library.games);
  if (!library.read(id)) library.put(new LocalTable(screen.start, id).saved);
  return { kind: "game", id };
}
