// The form's plainer parts: the game, the look and the controls.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { COLOURS } from "../../app/attribute-table";
import { FINISHES } from "../../board/art";
import { setupOf } from "../../core/specs";
import { LEVELS } from "../../play/players";
import { CONTROLS } from "../../state/config";
import { THEMES } from "../../state/settings";
import { Check, Field, Segments, Select } from "../../ui/panel/fields";
import { FoldedOptions, GameField, PresetField } from "../../ui/panel/spec-fields";
import { DIAGRAM_WIDTHS, type Draft, mayChoose, placesByHand, usesRecord, withGame } from "./draft";
import type { Editor } from "./editor";

const DEFAULT_COLOURS: Record<(typeof COLOURS)[number], string> = {
  background: "#ffffff",
  text: "#1c1c1c",
  accent: "#7a1f1f",
  "accent-text": "#ffffff",
};
const IDLE_SECONDS = [30, 60, 90, 120, 300];
/** A kiosk has no way out, so these are never in it. */
const WAYS_OUT = ["share", "print"];

function List(props: Parameters<typeof Select>[0]): JSX.Element {
  return (
    <Field label={props.label}>
      <Select {...props} />
    </Field>
  );
}

export function GameFields({ draft, change, texts, words }: Editor): JSX.Element {
  const { mode, visitorChooses, fromRecord } = draft;
  const setup = useMemo(() => setupOf(draft.spec), [draft.spec]);
  const fields = { texts, setup, onChange: (spec: string) => change({ spec }) };
  const named = mode !== "today" && !(mayChoose(draft) && visitorChooses);
  const sources = mode === "diagram" || mode === "puzzle" ? words.sources[mode] : null;
  return (
    <>
      {named && (
        <GameField {...fields} onChange={(spec) => change(withGame(draft, setupOf(spec).game))} />
      )}
      {mayChoose(draft) && (
        <Check
          label={words.visitorChooses}
          value={visitorChooses}
          onChange={(on) => change({ visitorChooses: on })}
        />
      )}
      {sources && (
        <Segments
          label={words.source}
          value={fromRecord ? "record" : "other"}
          choices={[
            ["other", sources],
            ["record", words.sources.record],
          ]}
          onChange={(source) => change({ fromRecord: source === "record" })}
        />
      )}
      {named && !usesRecord(draft) && (
        <>
          <PresetField {...fields} />
          <FoldedOptions {...fields} />
        </>
      )}
      {mayChoose(draft) && (
        <List
          label={words.opponent}
          value={draft.opponent || "fair"}
          choices={[...LEVELS, "human" as const].map((one) => [one, words.opponents[one]])}
          onChange={(one) => change({ opponent: one === "fair" ? "" : one })}
        />
      )}
      {mode === "kiosk" && (
        <List
          label={words.idle}
          value={draft.idle || "60"}
          choices={IDLE_SECONDS.map((count) => [`${count}`, words.seconds({ count })])}
          onChange={(idle) => change({ idle })}
        />
      )}
    </>
  );
}

export function DiagramFields({ draft, change, words }: Editor): JSX.Element {
  const places = (name: "pieces" | "highlight", placeholder: string): JSX.Element => (
    <Field label={words.diagram[name]}>
      <input
        type="text"
        dir="ltr"
        placeholder={placeholder}
        value={draft[name]}
        onInput={({ currentTarget }) => change({ [name]: currentTarget.value })}
      />
    </Field>
  );
  const widths = Object.keys(DIAGRAM_WIDTHS) as Draft["width"][];
  return (
    <>
      {placesByHand(draft) && places("pieces", "3 14 / 20")}
      {places("highlight", "6 20")}
      <Check
        label={words.diagram.numbers}
        value={draft.numbers}
        onChange={(numbers) => change({ numbers })}
      />
      <Segments
        label={words.diagram.width}
        value={draft.width}
        choices={widths.map((one) => [one, words.diagram.widths[one]])}
        onChange={(width) => change({ width })}
      />
    </>
  );
}

export function LookFields({ draft, change, texts, words }: Editor): JSX.Element {
  const { panels } = texts;
  const { colours, mode } = draft;
  const own = "text" in colours;
  const { finish: finishes } = texts.game(setupOf(draft.spec).game);
  return (
    <>
      {!own && (
        <Segments
          label={panels.settings.theme}
          value={draft.theme}
          choices={THEMES.map((one) => [one, panels.settings.themes[one]])}
          onChange={(theme) => change({ theme })}
        />
      )}
      <div>
        {mode !== "diagram" && (
          <Check
            label={panels.settings.sound}
            value={!draft.muted}
            onChange={(on) => change({ muted: !on })}
          />
        )}
        {finishes && (
          <Segments
            label={finishes.label}
            value={draft.finish}
            choices={FINISHES.map((finish) => [finish, finishes[finish]])}
            onChange={(finish) => change({ finish })}
          />
        )}
        <Check
          label={words.ownColours}
          value={own}
          onChange={(on) => change({ colours: on ? DEFAULT_COLOURS : {}, theme: "auto" })}
        />
      </div>
      {own && (
        <div class="entries">
          {Object.entries(colours).map(([name, value]) => (
            <Field key={name} label={words.colours[name as keyof typeof DEFAULT_COLOURS]}>
              <input
                type="color"
                value={value}
                onInput={({ currentTarget }) =>
                  change({ colours: { ...colours, [name]: currentTarget.value } })
                }
              />
            </Field>
          ))}
        </div>
      )}
    </>
  );
}

export function ControlFields({ draft, change, words }: Editor): JSX.Element {
  const { hide, mode } = draft;
  // A kiosk that is given its game keeps to its rules.
  const fixed = draft.visitorChooses ? WAYS_OUT : [...WAYS_OUT, "set-up"];
  return (
    <div>
      {CONTROLS.filter((control) => mode !== "kiosk" || !fixed.includes(control)).map((control) => (
        <Check
          key={control}
          label={words.controls[control]}
          value={!hide.includes(control)}
          onChange={(on) =>
            change({ hide: CONTROLS.filter((one) => (one === control ? !on : hide.includes(one))) })
          }
        />
      ))}
    </div>
  );
}
