// A replay: the page's own, or one that the visitor opened, with a way to play its rules.
import type { JSX } from "preact";
import { openReplay } from "../../play/replay-table";
import { allowsRules } from "../../state/config";
import { newGame } from "../../state/route";
import { Strip } from "../../ui/panel/strip";
import { type OpenScreen, useShell } from "../../ui/shell";
import { ReplayControls } from "./controls";
import styles from "./replay.css?inline";
import { ReplayStatus } from "./status";

export const open: OpenScreen<"replay"> = (shell, screen, show) => {
  const table = openReplay(screen);
  // A file opens as a replay for its notes' sake, and its game must not be lost by that.
  const unfinished = table.notes.length > 0 && table.view.state.phase !== "over";
  function Watching(): JSX.Element {
    const { config, router, texts } = useShell();
    return (
      <Strip>
        <p>{texts.panels.links.watching}</p>
        {!config.firstScreen && (
          <button type="button" onClick={() => router.leave()}>
            {texts.panels.links.back}
          </button>
        )}
        {unfinished && (
          <button
            type="button"
            onClick={() => router.show(newGame(config, screen.record, screen.players))}
          >
            {texts.panels.record.playOn}
          </button>
        )}
        {allowsRules(config, table.setup.spec) && (
          <button type="button" onClick={() => router.show(newGame(config, table.setup.spec))}>
            {texts.panels.links.playThese}
          </button>
        )}
      </Strip>
    );
  }
  shell.adopt(styles);
  const strip = shell.config.mode === "replay" ? undefined : Watching;
  show({ table, Strip: strip, Controls: ReplayControls, Status: ReplayStatus });
};
