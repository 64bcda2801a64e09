// A record as a text file, or as text to copy and paste.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { PartProps } from "../app/app";
import { playersFor } from "../app/attributes";
import { Problem, problemOf } from "../app/problem";
import { Session } from "../core/generated/core.js";
import { Dialog } from "../panels/dialog";
import { Field } from "../panels/fields";
import { replaceOwn, watch } from "./opening";

const HEADING = "# Sticks & Beans record, format 1";
/** Enough for the core to see that a record is too large, in any encoding. */
const MOST_BYTES = 1 << 20;

function download(record: string): void {
  const file = new Blob([`${HEADING}\n${record}\n`], { type: "text/plain" });
  const href = URL.createObjectURL(file);
  const name = `${/^\w+/.exec(record)}-${new Date().toISOString().slice(0, 10)}.txt`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** Windows saves text as UTF-16 too, and marks it so. */
async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}

export default function RecordPanel({ app, t, p }: PartProps): JSX.Element {
  const { lobby, attributes } = app;
  const record = lobby.table?.wholeRecord ?? "";
  const [text, setText] = useState(record);
  const [problem, setProblem] = useState<Problem | null>(null);
  const picker = useRef<HTMLInputElement>(null);

  function open(typed: string): void {
    try {
      const game = new Session(typed, attributes.seed);
      const players = playersFor(game.setup().seats, attributes.seats);
      if (game.view().state.phase === "over" || attributes.mode === "replay") {
        watch(app, game, false);
      } else replaceOwn(app, () => lobby.play(game, players));
    } catch (error) {
      setProblem(problemOf(error));
    }
  }

  function openFile(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (!file) return;
    textOf(file).then(open, () =>
      setProblem(new Problem("record", () => p.record.unreadable(file.name))),
    );
    // The same file may be mended and chosen again.
    input.value = "";
  }

  return (
    <Dialog app={app} title={p.menu.record}>
      <p>{p.record.intro}</p>
      <Field label={p.record.text}>
        <textarea
          rows={6}
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </Field>
      {problem && (
        <p class="warning" role="alert">
          {problem.say(t, p)}
        </p>
      )}
      <div class="choices">
        {record && (
          <button type="button" onClick={() => download(record)}>
            {p.record.save}
          </button>
        )}
        {!lobby.showing.room && (
          <>
            <button type="button" onClick={() => picker.current?.click()}>
              {p.record.openFile}
            </button>
            <button type="button" class="primary" onClick={() => open(text)}>
              {p.record.openText}
            </button>
          </>
        )}
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => openFile(currentTarget)}
      />
    </Dialog>
  );
}
