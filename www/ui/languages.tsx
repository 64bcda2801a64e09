import type { JSX } from "preact";
import type { App } from "../app/app";
import { LANGUAGES, languageName } from "../locales";

export function Languages({ app }: { app: App }): JSX.Element {
  return (
    <fieldset class="languages" aria-label={app.t.language}>
      {LANGUAGES.map((lang) => (
        <button
          key={lang}
          type="button"
          lang={lang}
          aria-pressed={lang === app.language.code}
          onClick={() => app.choose({ lang })}
        >
          {languageName(lang)}
        </button>
      ))}
    </fieldset>
  );
}
