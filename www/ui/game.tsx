// The game screen: the board, and the few controls around it.
import type { JSX } from "preact";
import type { App } from "../app/app";
import { Stage } from "../board/stage";
import type { Match } from "../play/match";
import { ReplayTable } from "../play/replay-table";
import { Controls } from "./controls";
import { Ending } from "./ending";
import { ReplayControls } from "./replay-controls";
import { Lazy } from "./root";
import { Seats } from "./seats";
import { Status } from "./status";
import { Toolbar } from "./toolbar";

export interface GameProps {
  app: App;
  match: Match;
}

export function Game(props: GameProps): JSX.Element {
  const { app, match } = props;
  const { table, controller, phase } = match;
  const { strip, demonstration } = app.lobby.showing;
  const replay = table instanceof ReplayTable ? table : null;

  /** Any tap hurries what is being shown, unless it is on a control with a job of its own. */
  function onClickCapture({ target }: MouseEvent): void {
    const control = (target as Element).closest("button:not([aria-disabled=true]), input");
    if (!control && phase.kind === "showing") controller.send({ type: "hurry" });
  }

  return (
    <div class={demonstration ? "game demonstration" : "game"} onClickCapture={onClickCapture}>
      <Toolbar {...props} />
      <Seats {...props} />
      <Stage {...props} />
      {phase.kind === "over" && !replay ? (
        <Ending {...props} />
      ) : (
        <>
          <Status {...props} />
          {replay ? <ReplayControls app={app} table={replay} /> : <Controls {...props} />}
        </>
      )}
      <Lazy app={app} part={strip} />
    </div>
  );
}
