// The games by link in the library.
import { beginByLink } from "../../core/saves-bindings";
import type { SavedGame, Seat, Turn } from "../../core/types";
import type { Player } from "../../play/players";
import type { Library } from "../../state/library";
import type { Shell } from "../../ui/shell";

/** The games that a link may belong to, as they are stored this instant. */
export const gamesOf = (library: Library, { seed }: Turn): SavedGame[] =>
  library.games.flatMap((game) =>
    game.kind === "link" && game.seed === seed ? (library.read(game.id) ?? []) : [],
  );

/** Starts a game, and sends its first link. */
export function start(
  shell: Shell,
  spec: string,
  players: readonly Player[],
  you: Seat,
  series = "",
): void {
  const game = beginByLink(spec, players, you, series);
  shell.library.put(game);
  shell.router.navigate({ screen: { kind: "by-link", id: game.id }, panel: { kind: "send" } });
}
