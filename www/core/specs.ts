import { games, openUnseeded } from "./bindings";
import type { GameInfo, Setup } from "./types";

export { withOption, withPreset } from "./bindings";

/** The rules of a spec, or of a record. */
export const setupOf = (spec: string): Setup => openUnseeded(spec).setup();

export const infoOf = (game: string): GameInfo =>
  games().find(({ name }) => name === game) as GameInfo;

/** The words of a record, for real dice and for a lesson's script. */
export const throwWord = (score: number): string => `t${score}`;
export const moveWord = (from: number): string => `m${from}`;
