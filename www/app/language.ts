import {
  DEFAULT_LANGUAGE,
  loadPages,
  loadWords,
  type Pages,
  supported,
  type Words,
} from "../locales";

/** The texts in use. They change all at once, when those of the wanted language have arrived. */
export class Language {
  code = DEFAULT_LANGUAGE;
  words!: Words;
  /** `null` until something needs them. */
  pages: Pages | null = null;
  #needsPages = false;
  readonly #wanted: () => string;

  constructor(wanted: () => string) {
    this.#wanted = wanted;
  }

  async follow(): Promise<void> {
    const code = this.#wanted();
    const [words, pages] = await Promise.all([
      loadWords(code),
      this.#needsPages ? loadPages(code) : null,
    ]);
    if (code !== this.#wanted() || (this.#needsPages && !pages)) return this.follow();
    Object.assign(this, { code, words, pages });
  }

  withPages(): Promise<void> {
    this.#needsPages = true;
    return this.follow();
  }
}

/** The language of the nearest element that states one, looking out through shadow roots. */
export function pageLanguage(element: Element): string {
  const stated = element.closest("[lang]:not([lang=''])");
  const root = element.getRootNode();
  if (stated) return supported(stated.getAttribute("lang")) ?? DEFAULT_LANGUAGE;
  return root instanceof ShadowRoot ? pageLanguage(root.host) : DEFAULT_LANGUAGE;
}

export const browserLanguage = (): string =>
  navigator.languages.map(supported).find(Boolean) ?? DEFAULT_LANGUAGE;
