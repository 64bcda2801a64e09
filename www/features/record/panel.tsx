// A record as a text file, or as text to copy and paste.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { notesIn, openUnseeded } from "../../core/bindings";
import type { Refusal } from "../../core/types";
import { gameOf } from "../../games";
import { type Player, playersFor } from "../../play/players";
import { allowsRules } from "../../state/config";
import { newGame } from "../../state/route";
import { annotated } from "../../text/notes";
import { Problem, problemOf } from "../../text/problem";
import { Dialog } from "../../ui/panel/dialog";
import { Field, FileButton } from "../../ui/panel/fields";
import { download, isBinary, textOf } from "../../ui/panel/files";
import { SeatFields, seated } from "../../ui/panel/seat-fields";
import { useShell } from "../../ui/shell";
import { fileOf, playersIn } from "./file";

/** Enough for the core to see that a record is too large, in any encoding. */
const MOST_BYTES = 1 << 20;

interface Opened {
  record: string;
  players: readonly Player[];
}

export function Panel(): JSX.Element {
  const { host, library, navigator, problems, texts, match } = useShell();
  const { p } = texts;
  const table = match?.table;
  const whole = table ? annotated(table.wholeRecord, table.notes) : "";
  const file = table ? fileOf(whole, table.players) : "";
  const [text, setText] = useState(whole);
  const [problem, setProblem] = useState<Problem | null>(null);
  const [unseated, setUnseated] = useState<Opened | null>(null);
  const refuse = (error: unknown): void => setProblem(problemOf(error));

  function play({ record, players }: Opened): void {
    const game = newGame(host, record, seated(players));
    if (record.includes(" ")) library.keep(game.id, game.start);
    navigator.show(game);
  }

  function open(typed: string, from?: File): void {
    try {
      const game = openUnseeded(typed);
      const { record } = game;
      const { phase, seats } = game.view().state;
      const same = record === table?.wholeRecord ? table.players : undefined;
      const players = playersIn(typed, seats.length) ?? same;
      const notes = notesIn(typed);
      if (!allowsRules(host, game.setup().spec))
        throw new Problem("record", (_, p) => p.record.otherRules);
      if (phase === "over" || host.mode === "replay" || notes.some(Boolean)) {
        navigator.show({ kind: "replay", record, players, notes });
      } else if (players) play({ record, players });
      else setUnseated({ record, players: playersFor(seats.length, host.seats) });
    } catch (error) {
      const notText = from && isBinary(typed) && (error as { refusal?: Refusal }).refusal?.at === 0;
      refuse(
        notText ? new Problem("record", (_, p) => p.record.notText({ file: from.name })) : error,
      );
    }
  }

  if (unseated) {
    return (
      <Dialog title={p.menu.record}>
        <p role="status">{p.record.who}</p>
        <SeatFields
          game={gameOf(unseated.record)}
          players={unseated.players}
          onChange={(players) => setUnseated({ ...unseated, players })}
        />
        <button type="button" class="primary" data-start onClick={() => play(unseated)}>
          {p.record.playOn}
        </button>
      </Dialog>
    );
  }
  return (
    <Dialog title={p.menu.record}>
      <p>{p.record.intro}</p>
      <Field label={p.record.text}>
        <textarea
          rows={6}
          dir="ltr"
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </Field>
      {problem && (
        <p class="warning" role="alert">
          {problems.describe(problem)}
        </p>
      )}
      <div class="choices">
        {table && (
          <button type="button" onClick={() => download(table.setup.game, "txt", file)}>
            {p.record.save}
          </button>
        )}
        <FileButton
          label={p.record.openFile}
          onChange={(chosen) =>
            textOf(chosen, MOST_BYTES).then((read) => open(read, chosen), refuse)
          }
        />
        <button type="button" class="primary" onClick={() => open(text)}>
          {p.record.openText}
        </button>
      </div>
    </Dialog>
  );
}
