// A record, where it opens, and a note beside each of its moves.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { notesIn } from "../../core/bindings";
import { writeRecordFile } from "../../core/saves-bindings";
import { openReplay } from "../../play/replay-table";
import { isMove, isPass } from "../../play/steps";
import type { Table } from "../../play/table";
import { problemOf } from "../../text/problem";
import { Field, FileButton } from "../../ui/panel/fields";
import { textOf } from "../../ui/panel/files";
import { atOf, withRecord } from "./draft";
import type { Editor } from "./editor";

/** A long game's moves are listed this many at a time. */
const PAGE = 100;

interface Props extends Editor {
  /** The game last played in the preview. */
  played: string;
  onLook(at: number | null): void;
}

function tableOf(record: string): Table | null {
  try {
    return openReplay({ record, notes: notesIn(record) });
  } catch {
    return null;
  }
}

function Notes({ table, change, texts, words, onLook }: Props & { table: Table }): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  // The record holds a note without its outer spaces, which are still being typed.
  const [typed, setTyped] = useState<[at: number, text: string] | null>(null);
  const say = texts.narrator(table);
  const rows = [
    { at: 0, told: words.record.beginning },
    ...table.steps.flatMap((step, index) => {
      const at = index + 1;
      if (!isMove(step) && !isPass(step) && !table.notes[at] && typed?.[0] !== at) return [];
      const events = step.beats.map(({ event }) => event);
      return { at, told: say.turn({ seat: step.seat, events }) };
    }),
  ];
  function write(at: number, text: string): void {
    setTyped([at, text]);
    const notes = Array.from(Object.assign([...table.notes], { [at]: text }), (note) => note ?? "");
    change({
      record: writeRecordFile(table.wholeRecord, notes, null),
    });
  }
  function leave(): void {
    setTyped(null);
    onLook(null);
  }
  return (
    <fieldset class="field">
      <legend>{words.record.notes}</legend>
      <div class="moves">
        {rows.slice(0, shown).map(({ at, told }) => (
          <Field key={at} label={told}>
            <textarea
              rows={1}
              dir="auto"
              data-note-at={at}
              placeholder={words.record.note}
              value={typed?.[0] === at ? typed[1] : (table.notes[at] ?? "")}
              onFocus={() => onLook(at)}
              onBlur={leave}
              onInput={({ currentTarget }) => write(at, currentTarget.value)}
            />
          </Field>
        ))}
        {rows.length > shown && (
          <button type="button" onClick={() => setShown(shown + PAGE)}>
            {words.record.more}
          </button>
        )}
      </div>
    </fieldset>
  );
}

export function RecordFields(props: Props): JSX.Element {
  const { draft, change, texts, words, played } = props;
  const { panels } = texts;
  const [unread, setUnread] = useState("");
  const table = useMemo(() => tableOf(draft.record), [draft.record]);
  const end = table?.steps.length ?? 0;
  const at = atOf(draft, end);
  function take(record: string): void {
    setUnread("");
    change(withRecord(draft, record));
  }
  const open = (file: File): Promise<void> =>
    textOf(file).then(take, (error) => setUnread(problemOf(error).say(texts)));
  return (
    <>
      <Field label={panels.record.text}>
        <textarea
          class="code"
          dir="ltr"
          rows={3}
          spellcheck={false}
          autocapitalize="off"
          value={draft.record}
          onInput={({ currentTarget }) => take(currentTarget.value)}
        />
      </Field>
      <p class="note">{words.record.how}</p>
      <div class="choices">
        <FileButton label={panels.record.openFile} onChange={open} />
        {played.includes(" ") && (
          <button type="button" onClick={() => take(played)}>
            {words.record.played}
          </button>
        )}
      </div>
      {unread && (
        <p class="warning" role="alert">
          {unread}
        </p>
      )}
      {end > 0 && (
        <Field label={words.record.at({ at, end })}>
          <input
            type="range"
            max={end}
            value={at}
            onInput={({ currentTarget }) => change({ at: currentTarget.valueAsNumber })}
          />
        </Field>
      )}
      {table && draft.mode === "replay" && <Notes {...props} table={table} />}
    </>
  );
}
