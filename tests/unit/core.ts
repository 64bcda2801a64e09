// The built wasm, and games played on it from a seed.
import { readFileSync } from "node:fs";
import { vi } from "vitest";
import { games, initSync, Session, withPreset } from "../../www/core/generated/core.js";
import { loadSaves } from "../../www/core/saves.ts";

initSync({ module: readFileSync("www/core/generated/core.wasm") });
vi.stubGlobal("fetch", async () => new Response(readFileSync("www/core/generated/saves.wasm")));
await loadSaves();
vi.unstubAllGlobals();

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
