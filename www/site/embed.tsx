import "../element";
import { render } from "preact";
import { loadFonts } from "../app/fonts";
import { browserLanguage } from "../app/language";
import { Preferences } from "../app/preferences";
import { localShelf } from "../app/storage";
import { loadCore } from "../core/load";
import { loadPages, loadWords, supported } from "../locales";
import panels from "../panels/panels.css?inline";
import base from "../ui/base.css?inline";
import { sheetOf } from "../ui/sheets";
import own from "./embed.css?inline";
import { EmbedForm } from "./embed-form";
import { dressPage } from "./page";

async function show(): Promise<void> {
  const preferences = new Preferences(localShelf(() => {}));
  preferences.followPage({});
  const { theme, lang: chosen } = preferences.now;
  const lang = supported(chosen) ?? browserLanguage();
  const dark =
    theme === "auto" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
  const [t, p] = await Promise.all([loadWords(lang), loadPages(lang), loadCore()]);
  loadFonts();
  dressPage(lang, `${p.embed.title} · ${t.title}`, dark);
  document.adoptedStyleSheets = [base, panels, own].map(sheetOf);
  render(
    <div class="app" data-theme={dark ? "dark" : "light"}>
      <main>
        <a href="./">{p.embed.back}</a>
        <h1>{p.embed.title}</h1>
        <p>{p.embed.intro}</p>
        <EmbedForm t={t} p={p} lang={lang} />
      </main>
    </div>,
    document.body,
  );
}

// The element knows how to explain a file that won't load.
show().catch(() => document.body.append(document.createElement("ancient-game")));
