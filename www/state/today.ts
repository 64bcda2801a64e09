// The game of the day. Dates are written 2031-03-09.
import { Session } from "../core/bindings";
import { dayId } from "../core/saves";
import { playersFor } from "../play/players";
import type { Screen } from "./route";

/** The date on this device's calendar. */
export const localDate = (time = Date.now()): string =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

export const gameOfDay = (date: string): Session => Session.ofDay(Date.parse(date) / 86_400_000);

/** It names the day's start. Opening it goes on as far as the attempt has got. */
export function dayScreen(date: string): Screen {
  const game = gameOfDay(date);
  const players = playersFor(game.setup().seats, [null, "master"]);
  const start = { record: game.record, seed: game.seed, players, day: date };
  return { kind: "game", id: dayId(date), start };
}
