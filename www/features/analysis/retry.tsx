// Leaving a game on the analysis board for another line of play, with the same dice to come.
import type { JSX } from "preact";
import { lengthOf, Session } from "../../core/bindings";
import { LocalTable } from "../../play/local-table";
import type { Screen } from "../../state/route";
import { Strip } from "../../ui/panel/strip";
import { type OpenScreen, useShell } from "../../ui/shell";
import { screenAt, useKeptInRoute } from "./hooks";
import type { AnalysisTable } from "./table";

/** With a `move`, the reader plays the side that makes it. */
export function retryOf(table: AnalysisTable, move?: number): Screen {
  const seat = (move === undefined ? table.screen.you : undefined) ?? table.view.state.turn;
  const game = new Session(table.wholeRecord);
  game.undo(table.steps.length);
  // The master plays on for the other people, and not under their names.
  const players = table.players.map(({ name, level }, other) =>
    other === seat ? { name, level: null } : { name: "", level: level ?? "master" },
  );
  const start = { record: game.record, seed: game.seed, undone: [...game.undone], players };
  return { kind: "retry", start, move, from: { screen: screenAt(table) } };
}

export const open: OpenScreen<"retry"> = (_, screen, show) => {
  const { start, now, move } = screen;
  const table = new LocalTable(now ?? start);
  table.fixed = lengthOf(start.record);
  function Trying(): JSX.Element {
    const { texts, router } = useShell();
    useKeptInRoute(() => ({ ...screen, now: table.start }), [table.view]);
    return (
      <Strip>
        <p>{texts.panels.review.trying}</p>
        <button type="button" onClick={() => router.back()}>
          {texts.panels.review.back}
        </button>
      </Strip>
    );
  }
  show({ table, Strip: Trying });
  if (!now && move !== undefined) table.request({ type: "move", from: move });
};
