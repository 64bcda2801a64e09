// What the game of the day adds to the game screen.
import { dayGame, noteOnTime } from "../../core/saves-bindings";
import type { LocalTable } from "../../play/local-table";
import { keepProgress, progressOf } from "../../state/progress";
import { localDate } from "../../state/today";
import { dayName } from "../../text/format";
import { todayTexts } from "../../text/generated";
import type { Extras, Shell } from "../../ui/shell";
import { DayEnding } from "./ending";
import styles from "./today.css?inline";

/** Takes the table on as far as its attempt has got, and follows it until `opened` ends. */
export async function dayExtras(
  shell: Shell,
  table: LocalTable,
  opened: AbortSignal,
): Promise<Extras> {
  const { library, texts } = shell;
  const { day = "" } = table;
  // Midnight during play changes nothing.
  const isToday = day === localDate();
  await texts.load(todayTexts);
  shell.adopt(styles);
  const listed = library.read(table.saved.id);
  table.follow(dayGame(progressOf(library), day, listed ? [listed] : []));

  let isNoted = !isToday;
  function note(): void {
    if (isNoted || !table.steps.length) return;
    isNoted = true;
    keepProgress(library, noteOnTime(progressOf(library), day));
  }
  note();
  table.listen(note, opened);
  return {
    Ending: DayEnding,
    occasion() {
      const own = texts.of(todayTexts);
      const { home, library } = texts.lobby;
      const title = isToday ? home.today : library.day({ date: dayName(texts.code, day) });
      if (table.steps.length) return title;
      return `${title}. ${isToday ? own.oneTry : own.noStreak}`;
    },
  };
}
