// What an element has before its game has loaded: storage, settings, texts, and a way to complain.
import { lazily, once } from "../core/load";
import { Problems } from "../state/problems";
import { Preferences, type Settings } from "../state/settings";
import { LocalStore } from "../state/storage";
import { Texts } from "../state/texts";
import type { AvailableLanguages } from "../text/languages";
import { Problem } from "../text/problem";
import { allowsStorage, isSite } from "./config";
import type { ErrorDetail } from "./contract";

/** The language tag of the nearest element that states one, looking out through shadow roots. */
function pageLanguage(element: Element): string {
  const stated = element.closest("[lang]:not([lang=''])");
  const root = element.getRootNode();
  if (stated) return stated.getAttribute("lang")?.trim() ?? "";
  return root instanceof ShadowRoot ? pageLanguage(root.host) : "";
}

export class Services {
  readonly storage: LocalStore;
  readonly settings: Preferences;
  readonly texts: Texts;
  readonly problems: Problems;
  readonly #element: HTMLElement;
  /** What the page last said of its languages and texts, as JSON. */
  #textsAsked = "";

  constructor(element: HTMLElement) {
    this.#element = element;
    this.storage = new LocalStore(
      () => (allowsStorage(element) ? localStorage : null),
      (key) => {
        if (!/^(save|game):/.test(key)) return;
        // It may be found while the screen is being drawn.
        queueMicrotask(() =>
          this.problems.report(new Problem("save", ({ play }) => play.problems.save)),
        );
      },
    );
    this.settings = new Preferences(this.storage);
    this.texts = new Texts(() => [
      this.settings.now.lang,
      ...(isSite(element) ? navigator.languages : []),
    ]);
    this.problems = new Problems(this.texts, ({ code }, message) => {
      if (code === "load" || code === "internal") console.error(message);
      // It doesn't bubble, as the page would take it for an uncaught script error.
      const detail: ErrorDetail = { code, message };
      element.dispatchEvent(new CustomEvent("error", { detail }));
    });
    this.followPage({});
  }

  /** Takes the settings that the attributes give, with the page's language and its own texts. */
  followPage(settings: Partial<Settings>): void {
    const element = this.#element;
    const lang = isSite(element) ? element.lang.trim() : pageLanguage(element);
    // Only the site falls back on the language that the visitor chose before.
    this.settings.followPage(lang || !isSite(element) ? { ...settings, lang } : settings);

    const texts = element.getAttribute("texts");
    const asked = { languages: element.getAttribute("languages"), texts, lang: texts && lang };
    if (this.#textsAsked === JSON.stringify(asked)) return;
    this.#textsAsked = JSON.stringify(asked);
    const source = once(async (): Promise<AvailableLanguages> => {
      const { loadPageLanguages } = await lazily(import("./page-languages"));
      return loadPageLanguages(this, { ...asked, base: element.baseURI }, source);
    });
    this.texts.pageLanguages.value = asked.languages || texts ? source : null;
  }
}
