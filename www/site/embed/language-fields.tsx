// The language to open in, those to offer, and the editor's own file of texts.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { languageName } from "../../text/languages";
import { type Problem, problemOf } from "../../text/problem";
import { availableLanguages } from "../../text/site/available";
import { codeOf } from "../../text/site/code";
import { parseTextsFile } from "../../text/site/file";
import { Check, Field, FileButton, Select } from "../../ui/panel/fields";
import { type Embed, languagesOf, offeredBy } from "./draft";
import type { Editor } from "./editor";

const MOST_FAULTS = 3;

/** An address that holds the file itself. */
export function textsAddress(file: object): string {
  const bytes = new TextEncoder().encode(JSON.stringify(file));
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return `data:application/json;base64,${btoa(binary)}`;
}

/**
 * What is wrong with the file of texts, which a game keeps from its visitors. The file is checked
 * here, as the preview would tell its faults in the file's language and not in the editor's.
 */
export function TextFaults({
  texts,
  embed,
}: Pick<Editor, "texts"> & { embed: Embed }): JSX.Element {
  const [faults, setFaults] = useState<Problem[]>([]);
  const [file, lang, languages] = ["texts", "lang", "languages"].map((name) =>
    String(embed.attributes[name] ?? ""),
  );
  useEffect(() => {
    const found: Problem[] = [];
    let current = true;
    setFaults([]);
    void availableLanguages({ texts: file, lang, languages, base: location.href }, (fault) =>
      found.push(fault),
    ).then(() => current && setFaults(found.slice(0, MOST_FAULTS)));
    return () => {
      current = false;
    };
  }, [file, lang, languages]);
  return (
    <>
      {faults.map((fault) => (
        <p key={fault} class="warning" role="alert">
          {fault.detail(texts)}
        </p>
      ))}
    </>
  );
}

function OwnTexts({ draft, change, texts, words }: Editor): JSX.Element {
  const own = words.languages;
  const inside = draft.texts.startsWith("data:");
  const mistyped = draft.added.trim() && !codeOf(draft.added.trim());
  const start = `texts/${draft.lang && texts.available.codes.includes(draft.lang) ? draft.lang : "en"}.json`;
  const [refusal, setRefusal] = useState<Problem | null>(null);
  function use(address: string): void {
    setRefusal(null);
    change({ texts: address });
  }
  async function choose(file: File): Promise<void> {
    try {
      use(textsAddress(parseTextsFile(new Uint8Array(await file.arrayBuffer()), file.name)));
    } catch (error) {
      setRefusal(problemOf(error));
    }
  }
  return (
    <>
      <p class="note">
        {own.about}{" "}
        <a href={`./${start}`} download>
          {own.start}
        </a>
      </p>
      {!inside && (
        <Field label={own.address}>
          <input
            type="text"
            dir="ltr"
            inputMode="url"
            defaultValue={draft.texts}
            // Not at each letter, as the preview fetches it.
            onChange={({ currentTarget }) => use(currentTarget.value.trim())}
          />
        </Field>
      )}
      <div class="choices">
        <FileButton label={own.choose} onChange={choose} />
        {inside && (
          <button type="button" onClick={() => use("")}>
            {words.own.remove}
          </button>
        )}
      </div>
      {refusal && (
        <p class="warning" role="alert">
          {refusal.say(texts)}
        </p>
      )}
      {inside && <p class="note">{own.inside}</p>}
      {draft.texts && (
        <Field label={own.added}>
          <input
            type="text"
            dir="ltr"
            autocapitalize="none"
            aria-invalid={!!mistyped}
            value={draft.added}
            onInput={({ currentTarget }) => change({ added: currentTarget.value })}
          />
        </Field>
      )}
      {draft.texts && mistyped && <p class="warning">{own.notCode}</p>}
    </>
  );
}

export function LanguageFields(props: Editor): JSX.Element {
  const { draft, change, texts, words } = props;
  const offered = offeredBy(draft);
  // A frame or a file can't see a page around it.
  const alone = draft.form === "frame" || draft.mode === "kiosk";
  function offer(code: string, on: boolean): void {
    const others = draft.leftOut.filter((one) => one !== code);
    // The last one stays.
    change({ leftOut: on || offered.length < 2 ? others : [...others, code] });
  }
  return (
    <>
      <Field label={texts.play.language}>
        <Select
          label={texts.play.language}
          value={offered.includes(draft.lang) ? draft.lang : ""}
          choices={[
            ["", alone ? words.visitorLanguage : words.pageLanguage],
            ...offered.map((code) => [code, languageName(code)] as const),
          ]}
          onChange={(lang) => change({ lang })}
        />
      </Field>
      <details>
        <summary>{words.languages.title}</summary>
        <div class="stack">
          <fieldset class="field offered">
            <legend>{words.languages.offered}</legend>
            {languagesOf(draft).map((code) => (
              <Check
                key={code}
                label={languageName(code)}
                value={offered.includes(code)}
                onChange={(on) => offer(code, on)}
              />
            ))}
          </fieldset>
          <OwnTexts {...props} />
        </div>
      </details>
    </>
  );
}
