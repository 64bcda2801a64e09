import type { Hint } from "../core/types";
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
