// Choosing a game, a preset and options, as a spec.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { infoOf, setupOf, withOption, withPreset } from "../../core/specs";
import type { GameInfo, OptionInfo, Setup } from "../../core/types";
import { GAME_NAMES } from "../../games";
import { firstSpec } from "../../state/openings";
import type { Texts } from "../../state/texts";
import { optionsOf } from "../../text/message";
import { Field, Segments, Select } from "./fields";

const MOST_SEGMENTS = 6;

export interface SpecProps {
  texts: Texts;
  setup: Setup;
  onChange(spec: string): void;
}

function useInfo({ game }: Setup): GameInfo {
  return useMemo(() => infoOf(game), [game]);
}

export function GameField({ texts, setup, onChange }: SpecProps): JSX.Element {
  return (
    <Segments
      label={texts.panels.setUp.game}
      value={setup.game}
      choices={GAME_NAMES.map((name) => [name, texts.game(name).name])}
      onChange={(game) => onChange(firstSpec(game))}
    />
  );
}

export function PresetField({ texts, setup, onChange }: SpecProps): JSX.Element {
  const info = useInfo(setup);
  const { presets } = texts.game(setup.game);
  return (
    <div class="field">
      <Segments
        label={texts.panels.setUp.preset}
        value={setup.preset}
        choices={info.presets.map(({ name }) => [name, presets[name]?.name ?? name])}
        onChange={(preset) => onChange(withPreset(setup.spec, preset))}
      />
      <p class="note">{presets[setup.preset]?.about}</p>
    </div>
  );
}

const valuesOf = ({ values }: OptionInfo): string[] =>
  values.type === "choice"
    ? values.words
    : Array.from({ length: values.max - values.min + 1 }, (_, index) => `${values.min + index}`);

interface OptionProps extends SpecProps {
  /** Without it, all are shown. */
  wanted?(option: { changesSeats: boolean }): boolean;
}

export function OptionFields({ texts, setup, onChange, wanted }: OptionProps): JSX.Element {
  const info = useInfo(setup);
  const now = optionsOf(setup);
  const options = useMemo(() => {
    const { seats } = setupOf(info.name);
    const changesSeats = (option: OptionInfo): boolean =>
      setupOf(withOption(info.name, option.key, valuesOf(option).at(-1) ?? "")).seats !== seats;
    return info.options.filter(
      (option) => wanted?.({ changesSeats: changesSeats(option) }) ?? true,
    );
  }, [info]);

  function choose(key: string, value: string): void {
    onChange(withOption(setup.spec, key, value));
  }

  return (
    <>
      {options.map((option) => {
        const { key } = option;
        const { label = key, values } = texts.gamePanels(setup.game).options[key] ?? {};
        const field = {
          label,
          value: `${now[key]}`,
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

export function FoldedOptions(props: OptionProps): JSX.Element {
  return (
    <details>
      <summary>{props.texts.panels.setUp.change}</summary>
      <div class="pairs">
        <OptionFields {...props} />
      </div>
    </details>
  );
}
