// A game's lesson, on the game screen.
import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Frame } from "../../board/art";
import { lazily } from "../../core/load";
import { gameEntry, isGame, loadArt } from "../../games";
import type { Lesson } from "../../games/lesson";
import { lessonTexts as words } from "../../text/generated";
import type { Contents, OpenScreen, Shell } from "../../ui/shell";
import { Bar } from "./bar";
import { Chooser } from "./chooser";
import { Controls } from "./controls";
import { play, remember } from "./exits";
import styles from "./lesson.css?inline";
import { Line } from "./line";
import { keeperOf } from "./place";
import { drawRoute } from "./route";
import { LessonTable } from "./table";

function contentsOf(shell: Shell, game: string, lesson: Lesson): Contents {
  const table = new LessonTable(lesson, keeperOf(shell, game));
  const stage = computed(() => table.stage(shell.match?.controller.playing?.step));
  const trace = signal<Frame["trace"]>(undefined);
  const task = (): string => shell.texts.of(lesson.texts)[stage.value.line] ?? "";

  function Status(): JSX.Element {
    const { line, picture, route, isLast } = stage.value;
    useLayoutEffect(() => {
      if (isLast) remember(shell, game);
      return route && drawRoute(trace, route, shell.reducedMotion);
    }, [line]);
    return <Line game={game} text={task()} picture={picture} />;
  }

  return {
    table,
    trace,
    Status,
    task,
    pointed: computed(() => {
      const { pointed = [] } = stage.value;
      return pointed === "dice" ? [] : pointed;
    }),
    Toolbar: () => <Bar game={game} stage={stage.value} ideas={lesson.ideas.length} />,
    Controls: ({ match }) => (
      <Controls
        match={match}
        stage={stage.value}
        goOn={() => (stage.value.isLast ? play(shell, game) : table.next())}
      />
    ),
  };
}

export const open: OpenScreen<"lesson"> = async (shell, { game = "" }, show) => {
  const { texts } = shell;
  shell.adopt(styles);
  if (!isGame(game)) return texts.load(words).then(() => show({ Page: Chooser }));
  const loading = lazily(gameEntry(game).loadLesson());
  const [{ lesson }] = await Promise.all([loading, texts.load(words), loadArt(game)]);
  await texts.load(lesson.texts);
  show(contentsOf(shell, game, lesson));
};
