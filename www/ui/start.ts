import { gameOf } from "../games";
import type { Player } from "../play/players";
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
