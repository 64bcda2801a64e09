// What the front end adds to the types of the room server's protocol.
import { cleanName } from "../../core/bindings";
import type { Player } from "../../play/players";
import { Problem } from "../../text/problem";
import type { Reply, RoomError, SeatHolder } from "./protocol.generated";
import { newToken } from "./tokens";

export const PROTOCOL = 1;
/** A second click, or a friend who was quicker: the room's own news says all there is to say. */
export const HARMLESS = ["stale", "notYourTurn"];

const PATIENCE_MILLISECONDS = 15_000;

export type WholeRoom = Extract<Reply, { type: "room" }>;

/** An action's place in the room's games, which makes a repeat harmless. */
export interface Revision {
  game: number;
  at: number;
}

/** A code that the texts don't know is told in the server's own words. */
export const roomProblem = ({ code, message = "" }: { code: string; message?: string }): Problem =>
  new Problem("room", ({ play, panels }) => {
    const known: Readonly<Record<string, string>> = panels.room.refusals;
    return Object.hasOwn(known, code)
      ? (known[code] ?? "")
      : play.problems.internal({ detail: message });
  });

/** A bot that stands in has the name of its absent player. */
export function playerOf(holder: SeatHolder): Player {
  if (holder.kind === "bot") return { name: cleanName(holder.name ?? ""), level: holder.level };
  if (holder.kind === "open") return { name: "", level: null, absent: "open" };
  return { name: cleanName(holder.name), level: null };
}

/** The server's answer, which may be a refusal, or `null` if none came. */
export const post = <Answer>(address: string, body: object): Promise<Answer | null> =>
  fetch(address, {
    method: "POST",
    credentials: "omit",
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
  })
    .then((response) => response.json())
    .catch(() => null);

/** The server's answer, known by having `field`. Anything else is thrown as a problem. */
export async function ask<Answer>(
  address: string,
  body: object,
  field: keyof Answer,
): Promise<Answer> {
  const answer = await post<Answer & Partial<RoomError>>(address, body);
  if (answer?.[field]) return answer;
  throw roomProblem({ code: answer?.code ?? "unreachable", message: answer?.message });
}

/** The last request that opened nothing, as far as this page heard. */
let unanswered: { request: string; token: string } | null = null;

/**
 * Opens a room or a group with a new token. Asking again for the same uses the same token, and so
 * gets the one whose answer was lost.
 */
export async function askOnce<Answer>(
  address: string,
  wanted: object,
  field: keyof Answer,
): Promise<[Answer, token: string]> {
  const request = JSON.stringify([address, wanted]);
  const token = unanswered?.request === request ? unanswered.token : newToken();
  unanswered = { request, token };
  const answer = await ask<Answer>(address, { ...wanted, token }, field);
  if (unanswered?.token === token) unanswered = null;
  return [answer, token];
}
