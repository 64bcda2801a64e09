// The analysis board. Until its numbers are asked for, it is a plain replay that gives nothing away.
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import type { Match } from "../../play/match";
import { allowsRules } from "../../state/config";
import { newGame } from "../../state/route";
import { tagsOf } from "../../text/advice";
import { ReviewButton } from "../../ui/game/review-button";
import { IconButton } from "../../ui/icons";
import panelStyles from "../../ui/panel/panels.css?inline";
import { type OpenScreen, useShell } from "../../ui/shell";
import styles from "./analysis.css?inline";
import { Chart } from "./chart";
import { Playback } from "./controls";
import { useAddress, useNumbers } from "./hooks";
import { Moves } from "./moves";
import { retryOf } from "./retry";
import { AnalysisTable } from "./table";
import { Comment, Verdict } from "./words";

type Props = { match: Match; table: AnalysisTable };

function Heading({ match, table }: Props): JSX.Element | null {
  const { config, router, texts } = useShell();
  const { links, record } = texts.panels;
  const { screen, setup, analysed } = table;
  const isPages = config.mode === "replay";
  if (isPages && !analysed.value) return null;
  // A file opens as a replay for its notes' sake, and its game must not be lost by that.
  const playsOn = table.notes.some(Boolean) && !table.isFinished;
  const offer = (label: string, ...game: [string, typeof screen.players?]): JSX.Element => (
    <button type="button" onClick={() => router.show(newGame(config, ...game))}>
      {label}
    </button>
  );
  return (
    <header>
      {(screen.from || !(isPages || config.firstScreen)) && (
        <IconButton
          icon="undo"
          label={links.back}
          onClick={() => (screen.from ? router.back() : router.leave())}
        />
      )}
      {analysed.value ? (
        <Verdict match={match} table={table} />
      ) : (
        <>
          <p>{links.watching}</p>
          {playsOn && offer(record.playOn, screen.record, screen.players)}
          {allowsRules(config, setup.spec) && offer(links.playThese, setup.spec)}
        </>
      )}
    </header>
  );
}

/** It goes through the reader's mistakes, or else everyone's, from the costliest down. */
function NextMistake({ table }: { table: AnalysisTable }): JSX.Element | null {
  const words = useShell().texts.panels.review;
  const { you } = table.screen;
  const mistakes = (table.review.value?.mistakes ?? [])
    .filter((at) => you === undefined || table.whole[at]?.seat === you)
    .sort((a, b) => table.lossAt(b) - table.lossAt(a));
  const place = (mistakes.indexOf(table.steps.length) + 1) % mistakes.length;
  const next = mistakes[place];
  if (next === undefined) return null;
  return (
    <button type="button" class="extra" data-moment={next} onClick={() => table.seek(next)}>
      {place ? words.nextMistake : words.worstMistake}
    </button>
  );
}

function Analysis({ match, table }: Props): JSX.Element {
  const { router, texts } = useShell();
  const analysed = table.analysed.value;
  useNumbers(match, table);
  useAddress(table);
  return (
    <div class={table.notes.some(Boolean) ? "analysis noted" : "analysis"}>
      <Heading match={match} table={table} />
      <div class="position">
        <Comment match={match} table={table} />
        {analysed && table.setup.hasChoices && table.view.state.phase !== "over" && (
          <button type="button" class="extra" onClick={() => router.show(retryOf(table))}>
            {texts.panels.review.tryHere}
          </button>
        )}
      </div>
      <Chart table={table} />
      {table.whole.length > 0 && <Moves table={table} />}
      <Playback match={match} table={table}>
        {analysed ? (
          <NextMistake table={table} />
        ) : (
          <ReviewButton
            table={table}
            class="extra"
            disabled={!table.whole.length}
            onClick={() => table.analyse()}
          />
        )}
      </Playback>
    </div>
  );
}

export const open: OpenScreen<"replay"> = (shell, screen, show) => {
  const { config, router, texts } = shell;
  const table: AnalysisTable = new AnalysisTable(screen, (move) =>
    router.show(retryOf(table, move)),
  );
  const { at, analysed } = { ...screen, ...screen.now };
  if (at !== undefined) table.seek(at);
  if (analysed && !config.hidden.includes("review")) table.analyse();
  const tags = computed(() =>
    shell.match?.phase.kind === "move" && table.advice
      ? tagsOf(texts.code, table.view.state.turn ?? 0, table.advice.moves)
      : undefined,
  );
  for (const css of [panelStyles, styles]) shell.adopt(css);
  show({
    table,
    Status: () => null,
    Controls: ({ match }) => <Analysis match={match} table={table} />,
    pointed: tags,
  });
};
