// Has the master measure how well the player chose in their finished games.

import { lazily } from "../core/load";
import { loadSaves } from "../core/saves";
import { setupOf } from "../core/specs";
import type { SavedGame } from "../core/types";
import type { Bot } from "../play/bot";
import type { Library } from "./library";

/** Older games than these are not looked at. */
const LATEST_GAMES = 200;

export const latestGames = ({ games }: Library): SavedGame[] =>
  games.filter(({ you }) => you !== null).slice(0, LATEST_GAMES);

/** Measures up to `most` of those that count, the latest first. */
export async function measureAccuracy(library: Library, bot: Bot, most: number): Promise<void> {
  let games = latestGames(library);
  if (!games.some(({ winner }) => winner !== null)) return;
  const [core, { progressOf, keepProgress }] = await Promise.all([
    loadSaves(),
    lazily(import("./progress")),
  ]);
  for (let count = 0; count < most; count++) {
    const game = core.unmeasuredGame(progressOf(library), games);
    if (!game) return;
    games = games.filter(({ id }) => id !== game.id);
    const weights = weightsOf(game);
    if (weights === null) continue;
    const subject = { record: game.record, seed: "0", weights };
    await bot.study(subject);
    const givenAway = await bot.ask("givenAway", { ...subject, argument: game.you ?? 0 });
    keepProgress(library, core.noteAccuracy(progressOf(library), game, givenAway), game.id);
  }
}

/** `null` for a game of a later release's rules. */
function weightsOf({ record }: SavedGame): string | null {
  try {
    return setupOf(record).weights;
  } catch {
    return null;
  }
}
