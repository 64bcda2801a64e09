import type { Level, Player } from "../core/types";

export type { Player };

export const LEVELS: readonly Level[] = ["easy", "fair", "master"];

export const PERSON: Player = { name: "", level: null };

/** The bot that a word names, or `null` for a person. */
export const levelOf = (word: unknown): Level | null => LEVELS.find((one) => one === word) ?? null;

/** The players for a game of `count` seats: a person, then fair bots, unless `seats` says. */
export const playersFor = (count: number, seats: readonly (Level | null)[]): Player[] =>
  Array.from({ length: count }, (_, seat) => ({
    name: "",
    level: seat < seats.length ? (seats[seat] ?? null) : seat ? "fair" : null,
  }));

/** For what comes from storage. */
export const isPlayer = (player: Partial<Player> | null): boolean =>
  typeof player?.name === "string" && player.level === levelOf(player.level);

/** The seats that are not bots'. */
export const peopleOf = (players: readonly Player[]): number[] =>
  players.flatMap(({ level }, seat) => (level ? [] : [seat]));
