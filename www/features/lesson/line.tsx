import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Picture } from "../../board/picture";
import { artOf } from "../../games";
import { LEARNER, type LessonStep } from "../../games/lesson";
import { useShell } from "../../ui/shell";
import { Token } from "../../ui/token";

interface Props extends Pick<LessonStep, "picture"> {
  game: string;
  text: string;
}

/** A step's words, which are also said aloud, beside a picture of what they name. */
export function Line({ game, text, picture }: Props): JSX.Element {
  const { look, announce } = useShell();
  useLayoutEffect(() => announce(text), [text]);
  return (
    <div class="status lesson-line" data-status>
      <div key={text}>
        {picture === "piece" && <Token game={game} seat={LEARNER} />}
        {picture && picture !== "piece" && (
          <Picture
            of={[look.dark, look.finish]}
            draw={(pen, size) => artOf(game)?.drawMark(pen, size, picture, look)}
          />
        )}
        <p>{text}</p>
      </div>
    </div>
  );
}
