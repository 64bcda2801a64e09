import type { JSX } from "preact";
import type { PartProps } from "../app/app";
import { Languages } from "../ui/languages";
import { openHistory, openSetUp } from "../ui/panels";
import { Dialog } from "./dialog";
import { Settings } from "./settings";
import { Moves, Position, Throws } from "./so-far";

export default function Menu(props: PartProps): JSX.Element {
  const { app, t, p } = props;
  const { table, showing } = app.lobby;
  const { mode } = app.attributes;
  const entry = (label: string, open: () => void): JSX.Element => (
    <button type="button" onClick={open}>
      {label}
    </button>
  );
  const print = (spec?: string): void =>
    app.use(import("../print/panel"), ({ print }) => app.show(print(spec)));
  return (
    <Dialog app={app} title={t.bar.menu}>
      <div class="entries">
        {table && (
          <>
            {entry(p.menu.moves, () => app.show(Moves))}
            {entry(p.menu.dice, () => app.show(Throws))}
            {entry(p.menu.position, () => app.show(Position))}
            {entry(t.home.history, () => openHistory(app, table.setup.game))}
            {mode !== "replay" &&
              !showing.room &&
              entry(p.menu.setUp, () => openSetUp(app, table.setup.spec))}
          </>
        )}
        {!app.isKiosk && (
          <>
            {entry(p.menu.record, () => app.open(import("../share/record-panel")))}
            {entry(p.menu.print, () => print(table?.setup.spec))}
          </>
        )}
      </div>
      <h3>{p.settings.title}</h3>
      <Languages app={app} />
      <Settings {...props} />
    </Dialog>
  );
}
