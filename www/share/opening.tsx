// Putting someone else's game on screen without losing the visitor's own.
import type { App, Part } from "../app/app";
import type { Session } from "../core/generated/core.js";
import { ofGame } from "../locales";
import { Dialog } from "../panels/dialog";
import { Strip } from "../panels/strip";
import { ReplayTable } from "../play/replay-table";
import type { Player } from "../play/table";

/** Calls `open`, after asking if that would end a game in progress. */
export function replaceOwn(app: App, open: () => void): void {
  const { own } = app.lobby;
  if (!own?.isUnderWay) {
    open();
    return;
  }
  app.show(({ t, p }) => (
    <Dialog app={app} title={p.links.replace}>
      <p>{p.links.replaceWhy(ofGame(t.games, own.setup.game).name)}</p>
      <div class="choices">
        <button type="button" onClick={() => app.show(null)}>
          {p.links.keep}
        </button>
        <button type="button" class="primary" onClick={open}>
          {p.links.open}
        </button>
      </div>
    </Dialog>
  ));
}

/** The visitor's own game waits behind a replay. */
export function watch(app: App, game: Session, linked: boolean, players?: readonly Player[]): void {
  const { lobby } = app;
  const table = new ReplayTable(game, players);
  const strip: Part = ({ t, p }) => {
    const { own } = lobby;
    return (
      <Strip app={app}>
        <p>{p.links.watching}</p>
        {own?.isUnderWay ? (
          <button type="button" onClick={() => lobby.show(own)}>
            {t.home.resume(ofGame(t.games, own.setup.game).name)}
          </button>
        ) : (
          <button type="button" onClick={() => app.load(table.setup.spec)}>
            {p.links.playThese}
          </button>
        )}
      </Strip>
    );
  };
  app.show(null);
  lobby.show(table, { linked, ...(app.attributes.mode === "play" && { strip }) });
}
