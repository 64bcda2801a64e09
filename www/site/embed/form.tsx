// The Embed page: choose, see it live, and take it away.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { newId } from "../../state/route";
import { LocalStore } from "../../state/storage";
import type { Texts } from "../../state/texts";
import { embedTexts as catalogue } from "../../text/generated";
import { problemOf } from "../../text/problem";
import { Segments } from "../../ui/panel/fields";
import {
  type Draft,
  EMPTY,
  type Embed,
  embedOf,
  OFFERED_MODES,
  usesRecord,
  withChange,
  withMode,
} from "./draft";
import type { Editor } from "./editor";
import { ControlFields, DiagramFields, GameFields, LookFields } from "./fields";
import { LanguageFields } from "./language-fields";
import { OwnWords } from "./own-words";
import { Preview } from "./preview";
import { RecordFields } from "./record-fields";
import { Result } from "./result";

const DRAFT_KEY = "embed-draft";
const tab = new LocalStore(() => sessionStorage);

/** The draft lasts as long as the tab, however the editor leaves this page and returns. */
const firstDraft = (): Draft => ({
  ...EMPTY,
  saveId: newId(),
  ...tab.read(DRAFT_KEY, (stored) => stored),
});

function check({ draft, texts, words }: Editor): [Embed | null, mistake: string] {
  try {
    const embed = embedOf(draft);
    if (draft.mode !== "puzzle") return [embed, ""];
    if (!embed.game.setup().hasChoices) return [null, words.record.noChoices];
    const noChoice = draft.fromRecord && embed.game.view().choices.length < 2;
    return noChoice ? [null, words.record.noChoice] : [embed, ""];
  } catch (error) {
    return [null, problemOf(error).say(texts)];
  }
}

function Step(props: { title: string; name: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class={`stack step ${props.name}`}>
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}

export function EmbedForm({ texts }: { texts: Texts }): JSX.Element {
  const [draft, setDraft] = useState(firstDraft);
  const [played, setPlayed] = useState("");
  const [looking, setLooking] = useState<number | null>(null);
  const words = texts.of(catalogue);
  const change = (part: Partial<Draft>): void => setDraft((old) => withChange(old, part));
  const editor = { draft, change, texts, words };
  const [embed, mistake] = useMemo(() => check(editor), [draft, words]);
  // A half-typed record leaves the preview as it last was.
  const shown = useRef<Embed | null>(null);
  shown.current = embed ?? shown.current;
  useLayoutEffect(() => void tab.write(DRAFT_KEY, draft), [draft]);
  const { mode } = draft;

  return (
    <div class="workshop">
      <Step name="what" title={words.steps.what}>
        <div class="field modes">
          <Segments
            label={words.mode}
            value={mode}
            choices={OFFERED_MODES.map((one) => [one, words.modes[one].name])}
            onChange={(one) => change(withMode(draft, one))}
          />
          <p class="note">{words.modes[mode].about}</p>
        </div>
        <GameFields {...editor} />
        {usesRecord(draft) && <RecordFields {...editor} played={played} onLook={setLooking} />}
        {mode === "diagram" && <DiagramFields {...editor} />}
      </Step>
      <div class="stage">
        <div class="stack">
          {mistake && (
            <p class="mistake" role="alert">
              {mistake}
            </p>
          )}
          {shown.current && (
            <Preview {...editor} embed={shown.current} looking={looking} onPlayed={setPlayed} />
          )}
        </div>
      </div>
      <Step name="own" title={words.steps.own}>
        <OwnWords {...editor} />
      </Step>
      <Step name="look" title={words.steps.look}>
        <LanguageFields {...editor} />
        <LookFields {...editor} />
        {mode !== "diagram" && (
          <details>
            <summary>{words.steps.controls}</summary>
            <ControlFields {...editor} />
          </details>
        )}
      </Step>
      <Step name="result" title={words.steps.result}>
        <Result {...editor} embed={embed} />
      </Step>
    </div>
  );
}
