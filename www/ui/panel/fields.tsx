// Labelled form controls.
import type { ComponentChildren, JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { cleanName } from "../../core/bindings";

interface Choosing<T> {
  label: string;
  value: T;
  onChange: (value: NoInfer<T>) => void;
}

type Among<T> = Choosing<T> & { choices: readonly (readonly [NoInfer<T>, string])[] };

/** A few choices, all in view. */
export function Segments<T extends string>(props: Among<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{props.label}</legend>
      <div class="segments">
        {props.choices.map(([value, text]) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              value={value}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select({ label, value, choices, onChange }: Among<string>): JSX.Element {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    >
      {choices.map(([choice, text]) => (
        <option key={choice} value={choice}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function Field(props: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the children are the control
    <label class="field">
      <span>{props.label}</span>
      {props.children}
    </label>
  );
}

export function Check({ label, value, onChange }: Choosing<boolean>): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      {label}
    </label>
  );
}

/** The core cuts a name to this too. */
const LONGEST_NAME = 24;

export function NameInput(props: Choosing<string> & { placeholder?: string }): JSX.Element {
  return (
    <input
      type="text"
      aria-label={props.label}
      placeholder={props.placeholder}
      maxLength={LONGEST_NAME}
      autocomplete="nickname"
      defaultValue={props.value}
      onInput={({ currentTarget }) => props.onChange(cleanName(currentTarget.value))}
    />
  );
}

export function FileButton(props: { label: string; onChange(file: File): void }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  function picked(input: HTMLInputElement): void {
    if (input.files?.[0]) props.onChange(input.files[0]);
    // The same file may be mended and chosen again.
    input.value = "";
  }
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        {props.label}
      </button>
      <input ref={picker} type="file" hidden onChange={(event) => picked(event.currentTarget)} />
    </>
  );
}
