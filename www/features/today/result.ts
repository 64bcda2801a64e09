// How a day's game went, as the master sees it.
import { useLayoutEffect, useState } from "preact/hooks";
import type { SeatReview } from "../../core/types";
import { subjectOf } from "../../play/bot";
import type { Table } from "../../play/table";
import { useShell } from "../../ui/shell";

const results = new WeakMap<Table, SeatReview>();

/** The player's part of the review of a finished game, once it has been made. */
export function useResult(table: Table): SeatReview | undefined {
  const { bot, track } = useShell();
  const [, redraw] = useState<unknown>();
  useLayoutEffect(() => {
    const review = async (): Promise<void> => {
      const [own] = (await bot.review(subjectOf(table))).seats;
      if (own) results.set(table, own);
      redraw(own);
    };
    const ask = (): void => track(review(), ask);
    if (!results.has(table)) ask();
  }, [table]);
  return results.get(table);
}
