import type { JSX } from "preact";
import { named } from "../locales";
import { LocalTable } from "../play/local-table";
import type { GameProps } from "./game";
import { IconButton } from "./icons";
import { Languages } from "./languages";
import { invite, openMenu, openRules, openSetUp, openShare } from "./panels";

export function Toolbar({ app, match }: GameProps): JSX.Element {
  const { t, attributes, lobby } = app;
  const { table, say } = match;
  const { setup } = table;
  const local = table instanceof LocalTable ? table : null;
  const helps = local?.allowsHelp;
  const keep = helps ? local.undoPoint(app.settings.realDice) : -1;
  const { sound } = app.settings;
  const playsHere = attributes.mode !== "replay";

  function newGame(): void {
    if (lobby.showing.leave) lobby.showing.leave(app);
    else if (attributes.start) openSetUp(app, setup.spec);
    else lobby.show(null);
  }

  function undo(): void {
    match.announce(t.play.undone);
    local?.undo(keep);
  }

  return (
    <div class="toolbar">
      <h2>
        {say.game.name} <small>{named(say.game.presets, setup.preset).name}</small>
      </h2>
      {playsHere && <IconButton icon="plus" label={t.bar.newGame} onClick={newGame} />}
      {helps && (
        <>
          <IconButton icon="undo" label={t.bar.undo} disabled={keep < 0} onClick={undo} />
          <IconButton
            icon="hint"
            label={t.bar.hint}
            disabled={match.phase.kind !== "move"}
            onClick={() => match.hint()}
          />
        </>
      )}
      <IconButton icon="rules" label={t.bar.rules} onClick={() => openRules(app, setup.spec)} />
      {!app.isKiosk && (
        <IconButton icon="share" label={t.bar.share} data-share onClick={() => openShare(app)} />
      )}
      {app.offersRooms && (
        <IconButton icon="friends" label={t.bar.invite} data-invite onClick={() => invite(app)} />
      )}
      <IconButton
        icon={sound ? "sound" : "muted"}
        label={t.bar.sound}
        class="icon roomy"
        aria-pressed={sound}
        onClick={() => app.choose({ sound: !sound })}
      />
      <IconButton icon="menu" label={t.bar.menu} onClick={() => openMenu(app)} />
      {app.isKiosk && <Languages app={app} />}
    </div>
  );
}
