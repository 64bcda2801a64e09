// What a puzzle puts under the board.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { realClock } from "../../play/clock";
import type { Match } from "../../play/match";
import { HOME } from "../../state/route";
import { adviceOf } from "../../text/advice";
import { percent } from "../../text/format";
import { puzzleTexts as words } from "../../text/generated";
import { Tray } from "../../ui/game/dice";
import { type Shell, useShell } from "../../ui/shell";
import type { PuzzleTable } from "./table";

/** The core rates puzzles from 1 to this. */
const HARDEST = 4;

/** How long a move's outcome stays on the board before it is taken back. */
const OUTCOME_MILLISECONDS = 700;

interface Props {
  match: Match;
  table: PuzzleTable;
}

export function Waiting(): JSX.Element {
  const { config, router, texts } = useShell();
  return (
    <div class="puzzle-waiting">
      <h2 tabIndex={-1} data-lead>
        {texts.of(words).finding}
      </h2>
      {config.firstScreen && (
        <button type="button" data-home onClick={() => router.show(HOME)}>
          {texts.play.bar.home}
        </button>
      )}
    </div>
  );
}

/** Takes a move back once it has been seen, and shows the best one's way. */
function useTakeBack({ settings }: Shell, { match, table }: Props): void {
  const seen = table.isTrying && match.phase.kind !== "showing";
  useLayoutEffect(() => {
    if (!seen) return;
    const waiting = new AbortController();
    realClock.after(
      settings.now.pace === "instant" ? 0 : OUTCOME_MILLISECONDS,
      waiting.signal,
      () => {
        table.takeBack();
        match.controller.send({ type: "choose", from: table.puzzle.moves[0]?.from ?? null });
      },
    );
    return () => waiting.abort();
  }, [seen, table]);
}

function Question({ match, table, own }: Props & { own?: boolean }): JSX.Element {
  const { texts, announce } = useShell();
  const text = texts.of(words);
  const { say, chosen, aside } = match;
  const { difficulty } = table.puzzle;
  const task = text.task({ score: table.view.state.throw ?? 0 });
  useLayoutEffect(() => announce(task), [table, task]);
  return (
    <>
      <p class="occasion">
        {own ? text.own : text.puzzle}{" "}
        <span
          class="pips"
          role="img"
          aria-label={text.difficulty({ difficulty, hardest: HARDEST })}
        >
          {Array.from({ length: HARDEST }, (_, pip) => (
            <i key={pip} class={pip < difficulty ? "full" : ""} />
          ))}
        </span>
      </p>
      <p class="prompt">{task}</p>
      <p>{aside.value?.text(say) ?? (chosen ? `${say.choice(chosen)}.` : text.how)}</p>
    </>
  );
}

function Answer({ match, table }: Props): JSX.Element {
  const { texts, announce } = useShell();
  const text = texts.of(words);
  const { say, chosen, aside } = match;
  const { moves, reason } = table.puzzle;
  const [best] = moves;
  const answer = table.answer.value;
  const chance = (from?: number): string =>
    percent(texts.code, moves.find((move) => move.from === from)?.chance ?? 0);
  const verdict = answer?.solves ? text.solved : text.missed;
  const advice = adviceOf(say, texts.panels, { from: best?.from ?? 0, reason });
  const why = table.puzzle.rough ? `${advice} ${texts.play.rough}` : advice;
  const worth = (from: number): string =>
    text.worth({ from: texts.panels.review.place({ from }), chance: chance(from) });
  const compared = answer?.solves
    ? text.leaves({ chance: chance(answer.from) })
    : text.compared({ best: chance(best?.from), yours: chance(answer?.from) });
  useLayoutEffect(
    () => announce([verdict, why, ...moves.map(({ from }) => worth(from))].join(" ")),
    [table],
  );
  const other = chosen && chosen.from !== best?.from ? chosen : null;
  return (
    <>
      <h3 class={answer?.solves ? "prompt solved" : "prompt"} tabIndex={-1} data-lead>
        {verdict}
      </h3>
      <p>
        {aside.value?.text(say) ??
          (other
            ? `${say.choice(other)}. ${text.leaves({ chance: chance(other.from) })}`
            : `${why} ${compared}`)}
      </p>
    </>
  );
}

export function Status(props: Props & { own?: boolean }): JSX.Element {
  useTakeBack(useShell(), props);
  return (
    <div class="status puzzle-status" data-status>
      {props.table.answer.value ? <Answer {...props} /> : <Question {...props} />}
    </div>
  );
}

export function Controls({ match, table, goOn }: Props & { goOn(): void }): JSX.Element {
  const { texts } = useShell();
  const { controller, chosen } = match;
  return (
    // A tap that was meant to hurry the move must not skip its answer.
    <div class="controls" data-guarded>
      <Tray match={match} press={() => {}} />
      {table.answer.value ? (
        <button key="next" type="button" class="primary main" data-next onClick={goOn}>
          {texts.of(words).next}
        </button>
      ) : (
        <button
          type="button"
          class="primary main"
          data-throw
          disabled={!chosen}
          aria-disabled={!chosen}
          onClick={() => chosen && controller.send({ type: "move", ...chosen })}
        >
          {texts.play.play.move}
        </button>
      )}
    </div>
  );
}
