// What the game of the day adds to the game screen.
import type { LocalTable } from "../../play/local-table";
import { dayId, localDate, noteAttempt, resumeAttempt } from "../../state/days";
import { dayName } from "../../text/format";
import { todayTexts as words } from "../../text/generated";
import { lobbyTexts } from "../../text/texts";
import type { Extras, Shell } from "../../ui/shell";
import { DayEnding } from "./ending";
import styles from "./today.css?inline";

/** Follows the attempt until `opened` ends. */
export async function dayExtras(
  shell: Shell,
  id: string,
  table: LocalTable,
  opened: AbortSignal,
): Promise<Extras> {
  const { texts } = shell;
  const { day = "" } = table;
  // Midnight during play changes nothing.
  const openedOn = localDate();
  // Two tabs that move differently at once leave a copy, which is an ordinary game.
  if (id !== dayId(day)) return {};
  await texts.load(words, lobbyTexts);
  shell.adopt(styles);
  resumeAttempt(shell, day, table);
  const note = (): void => noteAttempt(shell, day, table, openedOn);
  if (table.steps.length) note();
  table.listen(note, opened);
  return {
    Ending: DayEnding,
    occasion() {
      const own = texts.of(words);
      const { home, library } = texts.lobby;
      const title = day === openedOn ? home.today : library.day({ date: dayName(texts.code, day) });
      if (table.steps.length) return title;
      return `${title}. ${day === openedOn ? own.oneTry : own.noStreak}`;
    },
  };
}
