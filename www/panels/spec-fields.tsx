// Choosing a game, a preset and options, as a spec.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { games } from "../core/generated/core.js";
import { setupOf, specOf } from "../core/specs";
import type { GameInfo, OptionInfo, Setup } from "../core/types";
import { gameEntry } from "../games";
import { named, ofGame, type Pages, type Words } from "../locales";
import { optionsOf } from "../locales/shapes";
import { Field, Segments, Select } from "./fields";

const MOST_SEGMENTS = 6;

interface Props {
  t: Words;
  p: Pages;
  setup: Setup;
  onChange(spec: string): void;
}

interface OptionWords {
  label: string;
  values?: Readonly<Record<string, string>>;
}

function useInfo({ game }: Setup): GameInfo {
  return useMemo(() => games().find(({ name }) => name === game) as GameInfo, [game]);
}

export function GameField({ t, p, setup, onChange }: Props): JSX.Element {
  const catalog = useMemo(games, []);
  return (
    <Segments
      label={p.setUp.game}
      value={setup.game}
      choices={catalog.map(({ name }) => [name, ofGame(t.games, name).name])}
      onChange={(game) => onChange(`${game}:${gameEntry(game).first}`)}
    />
  );
}

export function PresetField({ t, p, setup, onChange }: Props): JSX.Element {
  const info = useInfo(setup);
  const { presets } = ofGame(t.games, setup.game);
  return (
    <div class="field">
      <Segments
        label={p.setUp.preset}
        value={setup.preset}
        choices={info.presets.map(({ name }) => [name, named(presets, name).name])}
        onChange={(preset) => onChange(specOf(info, preset))}
      />
      <p class="note">{named(presets, setup.preset).about}</p>
    </div>
  );
}

const valuesOf = ({ values }: OptionInfo): string[] =>
  values.type === "choice"
    ? values.words
    : Array.from({ length: values.max - values.min + 1 }, (_, index) => `${values.min + index}`);

export function OptionFields({ p, setup, onChange }: Props): JSX.Element {
  const info = useInfo(setup);
  const now = optionsOf(setup);

  /** The spec names only what differs from the preset. */
  function choose(key: string, value: string): void {
    const usual = optionsOf(setupOf(specOf(info, setup.preset)));
    const changed = Object.entries({ ...now, [key]: value }).filter(([k, v]) => usual[k] !== v);
    const parts = changed.map((part) => part.join("="));
    onChange(specOf(info, setup.preset, parts));
  }

  return (
    <>
      {info.options.map((option) => {
        const { key } = option;
        const { label, values }: OptionWords = named(ofGame(p.games, setup.game).options, key);
        const field = {
          label,
          value: now[key] ?? "",
          choices: valuesOf(option).map((value) => [value, values?.[value] ?? value] as const),
          onChange: (value: string) => choose(key, value),
        };
        return field.choices.length > MOST_SEGMENTS ? (
          <Field key={key} label={label}>
            <Select {...field} />
          </Field>
        ) : (
          <Segments key={key} {...field} />
        );
      })}
    </>
  );
}

export function FoldedOptions(props: Props): JSX.Element {
  return (
    <details>
      <summary>{props.p.setUp.change}</summary>
      <div class="stack">
        <OptionFields {...props} />
      </div>
    </details>
  );
}
