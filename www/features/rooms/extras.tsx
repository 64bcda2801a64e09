// What a room adds to the game screen.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Match } from "../../play/match";
import { isMove } from "../../play/steps";
import type { Room } from "../../state/route";
import { roomsTexts as catalogue } from "../../text/generated";
import { turnsOf } from "../../text/turns";
import { Toolbar as Usual } from "../../ui/game/toolbar";
import { type Extras, useShell } from "../../ui/shell";
import { useAttention } from "./attention";
import { Bubble } from "./bubble";
import type { RemoteTable } from "./remote-table";
import { RoomStrip } from "./strip";

/** In a slow game the last turn is this player's own throw, so the last move is told with it. */
function recap(match: Match): void {
  const { steps } = match.table;
  const moved = turnsOf(steps.slice(0, steps.findLastIndex(isMove) + 1)).at(-1);
  const turns = [moved, turnsOf(steps).at(-1)].filter((turn) => !!turn);
  if (moved) match.remark((say) => turns.map((turn) => say.turn(turn)).join(" "));
}

export function extrasOf(room: Room, table: RemoteTable): Extras {
  function Toolbar({ match }: { match: Match }): JSX.Element {
    const { router, settings, texts } = useShell();
    const speaks = table.you !== null && settings.now.phrases;
    const label = texts.of(catalogue).say;
    const onClick = (): void => router.open({ kind: "room", page: "say" });
    useLayoutEffect(() => void (table.isSlow && table.view.choices.length && recap(match)), []);
    return <Usual match={match} own={speaks && { icon: "say", label, onClick }} />;
  }

  function Strip(): JSX.Element {
    useAttention(table);
    return (
      <>
        <Bubble table={table} />
        <RoomStrip room={room} table={table} />
      </>
    );
  }

  return { Toolbar, Strip };
}
