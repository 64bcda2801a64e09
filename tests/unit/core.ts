// The built wasm, and games played on it from a seed.

import { readFileSync } from "node:fs";
import { games, initSync, Session, withPreset } from "../../www/core/generated/core.js";
import * as saves from "../../www/core/generated/saves.js";

initSync({ module: readFileSync("www/core/generated/core.wasm") });
saves.initSync({ module: readFileSync("www/core/generated/saves.wasm") });

export const PRESETS = games().flatMap((info) =>
  info.presets.map(({ name }) => withPreset(info.name, name)),
);

/** Plays at most `actions` actions, choosing among the moves by the seed. */
export function played(spec: string, seed: number, actions = Number.POSITIVE_INFINITY): Session {
  const game = new Session(spec, `${seed}`);
  for (let at = 0; at < actions; at++) {
    const { phase, moves } = game.view().state;
    if (phase === "over") break;
    if (phase === "move") game.act(`m${moves[(seed + at) % moves.length]}`);
    else game.throwDice();
  }
  return game;
}
