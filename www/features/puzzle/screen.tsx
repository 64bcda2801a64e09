// Opens a puzzle, or finds one, and leads on to the next.

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import type { Pointed } from "../../board/art";
import { lengthOf } from "../../core/bindings";
import { loadSaves } from "../../core/saves";
import { answerPuzzle, writeLink } from "../../core/saves-bindings";
import { setupOf } from "../../core/specs";
import type { Puzzle } from "../../core/types";
import type { Match } from "../../play/match";
import { keepProgress, progressOf } from "../../state/progress";
import { type Screen, sameScreen } from "../../state/route";
import { tagsOf } from "../../text/advice";
import { puzzleTexts as words } from "../../text/generated";
import { Problem } from "../../text/problem";
import type { Contents, OpenScreen, Shell } from "../../ui/shell";
import { Controls, Status, Waiting } from "./parts";
import styles from "./puzzle.css?inline";
import { type Found, nextPuzzle, puzzleAt } from "./source";
import { PuzzleTable } from "./table";

type Props = { match: Match };
type PuzzleScreen = Screen & { kind: "puzzle" };

/** The puzzle that the route is about to name, so that it is not worked out twice. */
let coming: Puzzle | undefined;

/** A page that asks for puzzles keeps to the rules that it names. */
function rulesOf({ config }: Shell): string | undefined {
  return config.mode === "puzzle" && config.start ? setupOf(config.start).spec : undefined;
}

function goTo(shell: Shell, from: PuzzleScreen, found: Found | null): void {
  const { router, texts } = shell;
  if (!sameScreen(router.route.screen, from)) return;
  if (!found) throw new Problem("record", () => texts.of(words).noneFound);
  const { puzzle, own } = found;
  const screen = { kind: "puzzle", record: puzzle.record, own } as const;
  coming = puzzle;
  router.show(screen);
  loadSaves().then(
    () => showLink(shell, screen),
    () => {},
  );
}

/** The site's address is the puzzle's link. The puzzle itself doesn't wait for that. */
function showLink({ config, router }: Shell, screen: PuzzleScreen & { record: string }): void {
  if (!config.history || !sameScreen(router.route.screen, screen)) return;
  const fragment = `#${writeLink({ kind: "puzzle", record: screen.record })}`;
  router.navigate({ ...router.route, screen: { ...screen, fragment } });
}

/** What each move is worth, and the place further on that the best one's reason names. */
function explained({ match, texts }: Shell, table: PuzzleTable): Pointed[] {
  if (!table.answer.value || table.isTrying) return [];
  const { mover: seat, puzzle } = table;
  const { moves, reason } = puzzle;
  const tags = tagsOf(texts.code, seat, moves);
  const { from, to } = match?.chosen ?? {};
  const named = "place" in reason && from === moves[0]?.from && to !== reason.place;
  return named ? [...tags, { seat, place: reason.place }] : tags;
}

function contentsOf(shell: Shell, screen: PuzzleScreen, puzzle: Puzzle): Contents {
  const { library, track } = shell;
  let next: Promise<Found | null> | null = null;

  /** It is looked for while the answer is being read. */
  function findNext(): Promise<Found | null> {
    next ??= nextPuzzle(shell, rulesOf(shell));
    next.catch(() => (next = null));
    return next;
  }

  async function keep(solves: boolean): Promise<void> {
    await loadSaves();
    keepProgress(library, answerPuzzle(progressOf(library), puzzle.record, solves));
    next = null;
    findNext();
  }

  const table = new PuzzleTable(puzzle, ({ solves }) => track(keep(solves)));

  function goOn(): void {
    const going = findNext().then((found) => goTo(shell, screen, found));
    track(going, goOn);
  }

  const status = (props: Props): JSX.Element => (
    <Status {...props} table={table} own={screen.own} />
  );
  const controls = (props: Props): JSX.Element => <Controls {...props} table={table} goOn={goOn} />;
  return {
    table,
    Status: status,
    Controls: controls,
    task: () => shell.texts.of(words).task({ score: table.view.state.throw ?? 0 }),
    // A move that wins is only tried, like any other.
    Ending: (props) => (
      <>
        {status(props)}
        {controls(props)}
      </>
    ),
    pointed: computed(() => explained(shell, table)),
  };
}

/** The page's own mistake stays in view, as any wrong attribute's does. */
function noChoice({ config, texts }: Shell, record: string): Problem {
  const why = (): string => texts.of(words).noChoice;
  if (record !== config.start) return new Problem("record", why);
  return new Problem("attribute", ({ play }) =>
    play.problems.attribute({ name: "record", why: why() }),
  );
}

export const open: OpenScreen<"puzzle"> = async (shell, screen, show) => {
  const { texts, problems, track } = shell;
  const { record } = screen;

  async function attempt(): Promise<void> {
    await texts.load(words);
    let puzzle = coming?.record === record ? coming : null;
    if (!puzzle) show({ Page: Waiting });
    // Rules alone are no position, but say which puzzles to find.
    const isPosition = record && lengthOf(record) > 0;
    if (record && isPosition) puzzle ??= await puzzleAt(shell, record);
    if (puzzle) return show(contentsOf(shell, screen, puzzle));
    const found = await nextPuzzle(shell, record && setupOf(record).spec);
    try {
      goTo(shell, screen, found);
    } finally {
      if (record && isPosition) problems.report(noChoice(shell, record));
    }
  }

  const run = (): void =>
    track(
      attempt().catch((error) =>
        error instanceof Problem ? problems.report(error) : Promise.reject(error),
      ),
      run,
    );
  shell.adopt(styles);
  run();
};
