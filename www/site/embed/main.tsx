import { loadSaves } from "../../core/saves";
import "../../app/element";
import { signal } from "@preact/signals";
import { type JSX, render } from "preact";
import { updateDocument } from "../../app/document";
import { loadCore } from "../../core/load";
import { Preferences } from "../../state/settings";
import { LocalStore } from "../../state/storage";
import { Texts } from "../../state/texts";
import { embedTexts as catalogue } from "../../text/generated";
import { LANGUAGES, languageName, supported } from "../../text/languages";
import base from "../../ui/base.css?inline";
import { addFonts } from "../../ui/fonts";
import { survivePageTranslation } from "../../ui/page-translation";
import panels from "../../ui/panel/panels.css?inline";
import { sheetOf } from "../../ui/sheets";
import { keepOffline } from "../offline";
import own from "./embed.css?inline";
import { EmbedForm } from "./form";

const stored = new Preferences(new LocalStore(() => localStorage)).now;
const lang = signal(supported(new URLSearchParams(location.search).get("lang")) ?? stored.lang);
const texts = new Texts(() => [lang.value, ...navigator.languages]);
const dark =
  stored.theme === "auto"
    ? matchMedia("(prefers-color-scheme: dark)").matches
    : stored.theme === "dark";

function speak(code: string): void {
  lang.value = code;
  history.replaceState(null, "", `?lang=${code}`);
  // Without the network, the page stays in the language that it has.
  texts.load().catch(() => {});
}

function Page(): JSX.Element {
  const { play, code } = texts;
  const words = texts.of(catalogue);
  updateDocument(code, `${words.title} · ${play.title}`, dark);
  return (
    <div class="app" data-theme={dark ? "dark" : "light"}>
      <main>
        <div class="top">
          <a href={`./${location.search && `?lang=${code}`}`}>{words.back}</a>
          <fieldset class="languages rows" aria-label={words.ownLanguage}>
            {LANGUAGES.map((one) => (
              <button
                key={one}
                type="button"
                lang={one}
                aria-pressed={one === code}
                onClick={() => speak(one)}
              >
                {languageName(one)}
              </button>
            ))}
          </fieldset>
        </div>
        <h1>{words.title}</h1>
        <p>
          {words.intro} <a href="./article.html">{words.example}</a>
        </p>
        <EmbedForm texts={texts} />
      </main>
    </div>
  );
}

async function show(): Promise<void> {
  await Promise.all([texts.loadPanels(), texts.load(catalogue), loadCore(), loadSaves()]);
  addFonts();
  document.adoptedStyleSheets = [base, panels, own].map(sheetOf);
  render(<Page />, document.body);
  survivePageTranslation(document.body);
  const preview = document.querySelector("ancient-game");
  if (import.meta.env.PROD && preview) keepOffline(preview);
}

// The element knows how to explain a file that won't load.
show().catch(() => document.body.append(document.createElement("ancient-game")));
