// The messages of the room server's protocol 1, as docs/hosting.md lists them.
import { Problem } from "../app/problem";
import type { Level, Seat } from "../core/types";

export const PROTOCOL = 1;

export interface Room {
  id: string;
  /** The server's address, ending in a slash. */
  server: string;
}

export type Sitter =
  | { kind: "open" }
  | { kind: "bot"; level: Level }
  | { kind: "person"; name: string; online: boolean; deserted: boolean };

/** An action's place in the room's games, which makes a repeat harmless. */
export interface Place {
  game: number;
  at: number;
}

export type Ask =
  | { type: "hello"; token: string | null }
  | { type: "join" | "name"; name: string }
  | ({ type: "throw" } & Place)
  | ({ type: "move"; from: number } & Place)
  | { type: "bot"; seat: Seat; level: Level }
  | { type: "rematch"; game: number }
  | { type: "leave" | "ping" };

export interface WholeRoom {
  type: "room";
  protocol: number;
  game: number;
  record: string;
  you: Seat | null;
  seats: Sitter[];
}

export interface Refusal {
  code: string;
  message: string;
}

export type Reply =
  | WholeRoom
  | { type: "seated"; seat: Seat; token: string }
  | ({ type: "action"; word: string } & Place)
  | { type: "seats"; seats: Sitter[] }
  | ({ type: "refused" } & Refusal)
  | { type: "pong" };

/** A code that the texts don't know is told in the server's own words. */
export const refusalProblem = ({ code, message }: Refusal): Problem =>
  new Problem("room", (t, p) => {
    const known: Readonly<Record<string, string>> = p?.room.refusals ?? {};
    return Object.hasOwn(known, code) ? (known[code] ?? "") : t.problems.internal(message);
  });
