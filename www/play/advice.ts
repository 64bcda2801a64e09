import type { Hint } from "../core/types";
import type { Pages } from "../locales";

/** The best move, and why it is. */
export function adviceOf({ review }: Pages, { from, reason }: Hint): string {
  const why = review.reasons[reason.code]("place" in reason ? reason.place : 0);
  return review.hint(review.place(from), why);
}
