// Games of one person against bots.
import type { Level } from "../core/types";
import { LEVELS, type Player } from "./players";
import type { Table } from "./table";

/** The strongest opponent, where one person plays bots alone. */
export const strongestBot = (players: readonly Player[]): Level | undefined =>
  players.filter(({ level }) => !level).length === 1
    ? LEVELS.findLast((one) => players.some(({ level }) => level === one))
    : undefined;

/** A finished game of one person against bots, on the seed's own dice, can be set to a friend. */
export function canChallenge(table: Table): boolean {
  const isOver = table.view.state.phase === "over";
  if (!isOver || !table.setup.hasChoices) return false;
  return table.can("enter") && table.ownSeats.length === 1 && table.game.followsSeed();
}
