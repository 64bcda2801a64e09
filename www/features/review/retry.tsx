// A reviewed move, tried again with the same dice to come.
import type { JSX } from "preact";
import { Session } from "../../core/bindings";
import type { Moment } from "../../core/types";
import { LocalTable } from "../../play/local-table";
import type { Table } from "../../play/table";
import type { Route, Screen } from "../../state/route";
import { Strip } from "../../ui/panel/strip";
import { type OpenScreen, useShell } from "../../ui/shell";

export function retryOf(table: Table, record: string, { at, seat }: Moment, from: Route): Screen {
  const game = new Session(record, table.game.seed);
  game.undo(at);
  // The master plays on for the other people, and not under their names.
  const players = table.players.map(({ name, level }, other) =>
    other === seat ? { name, level: null } : { name: "", level: level ?? "master" },
  );
  const start = { record: game.record, seed: game.seed, undone: [...game.undone], players };
  return { kind: "retry", start, from };
}

export const open: OpenScreen<"retry"> = (_, { start, from }, show) => {
  function Trying(): JSX.Element {
    const { texts, router } = useShell();
    return (
      <Strip>
        <p>{texts.panels.review.trying}</p>
        <button type="button" onClick={() => router.navigate(from)}>
          {texts.panels.review.back}
        </button>
      </Strip>
    );
  }
  const table = new LocalTable(start);
  table.fixed = table.game.length;
  show({ table, Strip: Trying });
};
