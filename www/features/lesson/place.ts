// The learner's place in a lesson, which outlasts a reload but not leaving it.
import type { Shell } from "../../ui/shell";
import type { Answer, AnswerStore } from "./table";

/** A tab that was closed longer ago than this may have had another learner. */
const KEPT_MILLISECONDS = 3_600_000;

export function keeperOf({ config, storage }: Shell, game: string): AnswerStore {
  const key = `lesson:${game} ${config.page}`;
  return {
    read: () =>
      storage.read(key, ({ answers, changed }) =>
        Array.isArray(answers) && Date.now() - Number(changed) < KEPT_MILLISECONDS
          ? (answers as Answer[])
          : [],
      ) ?? [],
    write(answers) {
      if (answers.length) storage.write(key, { answers, changed: Date.now() });
      else storage.remove(key);
    },
  };
}
