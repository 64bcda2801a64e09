// Runs in the build: the first screen as a new visitor sees it, from the same parts as the live one.
import type { ComponentType } from "preact";
import { renderToString } from "preact-render-to-string";
import { Density } from "../../board/picture";
import { initSync } from "../../core/bindings";
import { open } from "../../features/home/home";
import { GAME_NAMES } from "../../games";
import type { Config } from "../../state/config";
import { Library } from "../../state/library";
import { Preferences } from "../../state/settings";
import { LocalStore } from "../../state/storage";
import { Texts } from "../../state/texts";
import { directionOf, listed } from "../../text/format";
import { DEFAULT_LANGUAGE, LANGUAGES } from "../../text/languages";
import base from "../../ui/base.css?inline";
import { type Shell, ShellContext } from "../../ui/shell";
import own from "./first-screen.css?inline";

export { FACES } from "../../ui/fonts";

const SITE: Partial<Config> = {
  mode: "play",
  linksOut: true,
  hidden: [],
  seats: [],
  page: "",
  history: true,
  query: "",
  folder: "./",
  // The styles hide what needs a server, unless one has named itself in the page.
  server: "./",
};

export interface Rendered {
  language: string;
  direction: string;
  title: string;
  description: string;
  html: string;
}

/** It adds the styles that it uses to `styles`. */
async function render(language: string, styles: Set<string>): Promise<Rendered> {
  const [config, storage] = [SITE as Config, new LocalStore(() => null)];
  const texts = new Texts(() => [language]);
  await texts.loadPlay();
  // The rest of a shell is used only by effects and presses, and a string has neither.
  const shell = {
    config,
    storage,
    texts,
    look: {},
    settings: new Preferences(storage),
    library: new Library(storage, config, { dropped() {}, full() {} }),
    adopt: (css: string): void => void styles.add(css),
  } as Shell;
  const Page = await new Promise<ComponentType>((resolve) =>
    open(shell, { kind: "home" }, (contents) => "Page" in contents && resolve(contents.Page)),
  );
  const html = renderToString(
    <ShellContext value={shell}>
      <div class="app" lang={language} dir={directionOf(language)}>
        <div class="frame">
          <div class="content">
            <div class="page">
              <Density value={1}>
                <Page />
              </Density>
            </div>
          </div>
        </div>
      </div>
    </ShellContext>,
  );
  const games = GAME_NAMES.map((game) => texts.game(game).name);
  const description = `${listed(language, games)}. ${texts.lobby.home.tagline}`;
  return { language, direction: directionOf(language), title: texts.play.title, description, html };
}

/** The default language comes first. */
export async function renderAll(
  wasm: BufferSource,
): Promise<{ versions: Rendered[]; css: string }> {
  initSync({ module: wasm });
  const styles = new Set([base]);
  const languages = [...new Set([DEFAULT_LANGUAGE, ...LANGUAGES])];
  const versions = await Promise.all(languages.map((language) => render(language, styles)));
  return { versions, css: [...styles, own].join("") };
}
