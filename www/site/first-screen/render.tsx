// Runs in the build: the first screen as a new visitor sees it, from the same parts as the live one.
import type { ComponentType } from "preact";
import { renderToString } from "preact-render-to-string";
import { Density } from "../../board/picture";
import { initSync } from "../../core/bindings";
import { open } from "../../features/home/home";
import type { Config } from "../../state/config";
import { Library } from "../../state/library";
import { Preferences } from "../../state/settings";
import { LocalStore } from "../../state/storage";
import { Texts } from "../../state/texts";
import { directionOf } from "../../text/format";
import base from "../../ui/base.css?inline";
import { type Shell, ShellContext } from "../../ui/shell";
import own from "./first-screen.css?inline";

export { DEFAULT_LANGUAGE, LANGUAGES } from "../../text/languages";
export { FACES } from "../../ui/fonts";

const SITE: Partial<Config> = {
  mode: "play",
  linksOut: true,
  hidden: [],
  seats: [],
  page: "",
  embedPage: "./embed.html",
};

export interface Rendered {
  html: string;
  css: string;
}

export async function render(language: string, wasm: BufferSource): Promise<Rendered> {
  initSync({ module: wasm });
  const styles = new Set([base]);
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
  return { html, css: [...styles, own].join("") };
}
