// A record as a text file, or as text to copy and paste.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { writeRecordFile } from "../../core/saves-bindings";
import { setupOf } from "../../core/specs";
import { type Player, playersFor } from "../../play/players";
import { positionScreen } from "../../state/positions";
import { type Problem, problemOf } from "../../text/problem";
import { Dialog } from "../../ui/panel/dialog";
import { Field, FileButton } from "../../ui/panel/fields";
import { download } from "../../ui/panel/files";
import { SeatFields, seated } from "../../ui/panel/seat-fields";
import { type PanelProps, useShell } from "../../ui/shell";
import { open } from "./open";

/** For a record that doesn't say who plays. */
function Seating({ record }: { record: string }): JSX.Element {
  const { config, library, router, texts } = useShell();
  const { panels } = texts;
  const { game, seats } = setupOf(record);
  const [players, setPlayers] = useState<readonly Player[]>(playersFor(seats, config.seats));
  const play = (): void => router.show(positionScreen(library, config, record, seated(players)));
  return (
    <Dialog title={panels.menu.record}>
      <p role="status">{panels.record.who}</p>
      <SeatFields game={game} players={players} onChange={setPlayers} />
      <button type="button" class="primary" data-start onClick={play}>
        {panels.record.playOn}
      </button>
    </Dialog>
  );
}

function Record(): JSX.Element {
  const shell = useShell();
  const { problems, texts, match } = shell;
  const { panels } = texts;
  const table = match?.table;
  const written = (players: readonly Player[] | null): string =>
    table ? writeRecordFile(table.wholeRecord, table.notes, players) : "";
  const [text, setText] = useState(() => written(null));
  const [notice, setNotice] = useState<string | Problem>("");

  function take(source: File | string): void {
    open(shell, source, setNotice).catch((error) => setNotice(problemOf(error)));
  }

  return (
    <Dialog title={panels.menu.record}>
      <p>{panels.record.intro}</p>
      <Field label={panels.record.text}>
        <textarea
          rows={6}
          dir="ltr"
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </Field>
      {typeof notice === "string" ? (
        <p role="status">{notice}</p>
      ) : (
        <p class="warning" role="alert">
          {problems.describe(notice)}
        </p>
      )}
      <div class="choices">
        {table && (
          <button
            type="button"
            onClick={() => download(table.setup.game, "txt", written(table.players))}
          >
            {panels.record.save}
          </button>
        )}
        <FileButton label={panels.record.openFile} onChange={take} />
        <button type="button" class="primary" onClick={() => take(text)}>
          {panels.record.openText}
        </button>
      </div>
    </Dialog>
  );
}

export function Panel({ panel: { unseated } }: PanelProps<"record">): JSX.Element {
  return unseated ? <Seating record={unseated} /> : <Record />;
}
