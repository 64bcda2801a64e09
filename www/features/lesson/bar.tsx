// How far along the learner is, and the ways out.
import type { JSX } from "preact";
import { HOME } from "../../state/route";
import { lessonTexts as words } from "../../text/generated";
import { IconButton } from "../../ui/icons";
import { Languages } from "../../ui/languages";
import { useShell } from "../../ui/shell";
import { skip } from "./exits";
import type { Stage } from "./table";

interface Props {
  game: string;
  stage: Stage;
  ideas: number;
}

export function Bar({ game, stage, ideas }: Props): JSX.Element {
  const shell = useShell();
  const { config, router, texts } = shell;
  const lesson = texts.of(words);
  const done = stage.isLast ? ideas : stage.idea;
  const title = lesson.title({ game: texts.game(game).name });
  return (
    <div class="toolbar lesson-bar">
      <h2>{title}</h2>
      {config.firstScreen && (
        <IconButton
          icon="home"
          label={texts.play.bar.home}
          data-home
          onClick={() => router.show(HOME)}
        />
      )}
      {/* As a progress bar, it would have a screen reader call out percentages amid the lesson. */}
      <div
        class="lesson-progress"
        role="img"
        aria-label={lesson.progress({ at: stage.idea + 1, of: ideas })}
      >
        {Array.from({ length: ideas }, (_, idea) => (
          <i key={idea} class={idea < done ? "done" : idea === done ? "now" : ""} />
        ))}
      </div>
      <button type="button" class="lesson-skip" onClick={() => skip(shell, game)}>
        {lesson.skip}
      </button>
      {config.mode === "kiosk" && <Languages />}
    </div>
  );
}
