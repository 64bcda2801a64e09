// For a page that asks for a lesson but names no game.
import type { JSX } from "preact";
import { GAME_NAMES } from "../../games";
import { HOME } from "../../state/route";
import { lessonTexts as words } from "../../text/generated";
import { SampleBoard } from "../../ui/sample";
import { useShell } from "../../ui/shell";

export function Chooser(): JSX.Element {
  const { router, texts } = useShell();
  const lesson = texts.of(words);
  return (
    <div class="lessons">
      <h2 tabIndex={-1} data-lead>
        {lesson.choose}
      </h2>
      <ul>
        {GAME_NAMES.map((game) => (
          <li key={game}>
            <SampleBoard game={game} />
            <button
              type="button"
              class="primary"
              data-next={game}
              onClick={() => router.show({ kind: "lesson", game })}
            >
              {texts.game(game).name}
            </button>
          </li>
        ))}
      </ul>
      <button type="button" class="lesson-skip" data-home onClick={() => router.show(HOME)}>
        {lesson.skip}
      </button>
    </div>
  );
}
