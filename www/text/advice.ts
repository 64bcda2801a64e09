import type { Hint, Seat, Worth } from "../core/types";
import { percent } from "./format";
import { fill, type Message } from "./message";
import type { Narrator } from "./narrator";
import type { PanelTexts } from "./texts";

/** The best move, and why it is. */
export function adviceOf(
  { game }: Narrator,
  { review }: PanelTexts,
  { from, reason }: Pick<Hint, "from" | "reason">,
): string {
  const reasons: Record<string, Message> = { ...review.reasons, ...game.reasons };
  const why = fill(reasons[reason.code] ?? review.reasons.bestChance, reason);
  return review.hint({ from: review.place({ from }), reason: why });
}

/** Each move's chance, to stand by its piece. The best is the first. */
export const tagsOf = (
  language: string,
  seat: Seat,
  moves: readonly Worth[],
): { seat: Seat; place: number; tag: { chance: number; text: string; strong: boolean } }[] =>
  moves.map(({ from, chance }, rank) => ({
    seat,
    place: from,
    tag: { chance, text: percent(language, chance, 1), strong: rank === 0 },
  }));
