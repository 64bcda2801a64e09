// The ways out of a lesson.

import { isFinished } from "../../core/saves";
import { setupOf, withPreset } from "../../core/specs";
import { gameEntry, gameOf, QUICK_PRESET } from "../../games";
import type { Shell } from "../../ui/shell";
import { startGame } from "../../ui/start";

export function remember({ settings }: Shell, game: string): void {
  const seen = settings.now.lessonsSeen;
  if (!seen.includes(game)) settings.choose({ lessonsSeen: [...seen, game] });
}

/** Starts a real game against the easy bot, by the page's rules if it has any for this game. */
export function play(shell: Shell, game: string): void {
  const { config } = shell;
  const preset = config.mode === "kiosk" ? QUICK_PRESET : gameEntry(game).first;
  const named = config.opening?.mode === "lesson" ? config.opening.spec : config.spec;
  const { spec, seats } = setupOf(
    named && gameOf(named) === game ? named : withPreset(game, preset),
  );
  const players = Array.from({ length: seats }, (_, seat) => ({
    name: "",
    level: seat ? ("easy" as const) : null,
  }));
  startGame(shell, spec, players);
}

/** Someone who came from a game under way goes back to it. */
export function skip(shell: Shell, game: string): void {
  const { router, library } = shell;
  const entry = router.own?.kind === "game" && library.get(router.own.id);
  remember(shell, game);
  if (entry && !isFinished(entry)) router.leave();
  else play(shell, game);
}
