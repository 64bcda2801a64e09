// The board alone, as a figure in a text.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Place } from "../../board/art";
import { Board } from "../../board/board";
import { stillFrame } from "../../board/choreography";
import { setupOf } from "../../core/specs";
import { artOf, loadArt } from "../../games";
import { openReplay } from "../../play/replay-table";
import type { Table } from "../../play/table";
import { isPageSpec } from "../../state/config";
import { listed } from "../../text/format";
import { diagramTexts as catalogue } from "../../text/generated";
import { everyPlace } from "../../ui/game/match-board";
import { type OpenScreen, useShell } from "../../ui/shell";

const NONE: readonly Place[] = [];

function Diagram({ table }: { table: Table }): JSX.Element {
  const { config, settings, texts, look } = useShell();
  const { setup } = table;
  const { pieces, pointed = NONE } = isPageSpec(config, setup.spec) ? config : {};
  const position = pieces ?? table.view.state;
  const numbered = settings.now.numbers;
  const frame = useMemo(
    () => ({
      ...stillFrame(position, null),
      pointed,
      numbers: numbered ? everyPlace(setup, 0) : [],
    }),
    [position, pointed, numbered],
  );
  const say = texts.narrator(table);
  const words = texts.of(catalogue);
  const remarks = position.seats.map((_, seat) => {
    const places = pointed.filter((one) => one.seat === seat).map((one) => one.place);
    return (
      places.length && words.pointed({ side: say.side(seat), places: listed(texts.code, places) })
    );
  });
  const label = [words.diagram({ game: say.game.name }), say.position(position), ...remarks];
  return (
    <div class="diagram" data-board>
      <Board
        art={artOf(setup.game)}
        setup={setup}
        look={look}
        frame={frame}
        label={label.filter(Boolean).join(" ")}
      />
    </div>
  );
}

export const open: OpenScreen<"diagram"> = async ({ texts }, screen, show) => {
  const game = setupOf(screen.record).game;
  await Promise.all([loadArt(game), texts.load(catalogue)]);
  const table = openReplay(screen);
  show({ table, Page: () => <Diagram table={table} /> });
};
