import { gameOf } from "../games";
import type { Player } from "../play/players";
import type { Table } from "../play/table";
import { newGame } from "../state/route";
import type { Shell } from "./shell";

/** Starts a game that the visitor chose. The first screen's Play offers the same next time. */
export function startGame(shell: Shell, spec: string, players?: readonly Player[]): void {
  const { config, router, settings } = shell;
  const game = newGame(config, spec, players);
  const others = settings.now.lastPlayed.filter((last) => gameOf(last.spec) !== gameOf(spec));
  settings.choose({ lastPlayed: [...others, { spec, players: game.start.players }] });
  router.show(game);
}

/** The next game of a match at this screen. A page that says who sits where is obeyed. */
export function playAgain({ config, router }: Shell, table: Table, staked = false): void {
  const [series, from] = table.game.nextInSeries(table.series, staked, config.seats.length > 0);
  const players = from.flatMap((seat) => table.players[seat] ?? []);
  const game = newGame(config, table.setup.spec, players);
  router.show({ ...game, start: { ...game.start, series } });
}
