import type { JSX } from "preact";
import { useShell } from "./shell";

/** One line, or with `rows` a block for a narrow column. */
export function Languages({ rows }: { rows?: boolean }): JSX.Element | null {
  const { texts, settings } = useShell();
  const { codes, name } = texts.available;
  if (codes.length < 2) return null;
  return (
    <fieldset class={rows ? "languages rows" : "languages"} aria-label={texts.play.language}>
      {codes.map((lang) => (
        <button
          key={lang}
          type="button"
          lang={lang}
          aria-pressed={lang === texts.code}
          onClick={() => settings.choose({ lang })}
        >
          {name(lang)}
        </button>
      ))}
    </fieldset>
  );
}
