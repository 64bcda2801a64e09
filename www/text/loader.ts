import { batch, signal } from "@preact/signals";
import type { Catalogue } from "./catalogue";
import { type AvailableLanguages, DEFAULT_LANGUAGE, OUR_LANGUAGES } from "./languages";

/** The texts in use. They change all at once, when those of the wanted language have arrived. */
export class TextLoader {
  /** Loads the page's own choice of languages, if it makes one. The next `load` follows a change. */
  readonly pageLanguages = signal<(() => Promise<AvailableLanguages>) | null>(null);
  readonly #available = signal(OUR_LANGUAGES);
  readonly #code = signal(DEFAULT_LANGUAGE);
  readonly #loaded = signal(new Map<Catalogue<unknown>, unknown>());
  readonly #preferred: () => readonly string[];

  /** `preferred` gives language tags, best first, which need not be available. */
  constructor(preferred: () => readonly string[]) {
    this.#preferred = preferred;
  }

  get code(): string {
    return this.#code.value;
  }

  get available(): AvailableLanguages {
    return this.#available.value;
  }

  has(catalogue: Catalogue<unknown>): boolean {
    return this.#loaded.value.has(catalogue);
  }

  /** The texts of a catalogue that has been loaded. */
  of<T>(catalogue: Catalogue<T>): T {
    return this.#loaded.value.get(catalogue) as T;
  }

  #wantedAmong({ match, usual }: AvailableLanguages): string {
    return this.#preferred().map(match).find(Boolean) ?? usual;
  }

  /** Brings these catalogues, and all that were loaded before, into the wanted language. */
  async load(...more: Catalogue<unknown>[]): Promise<void> {
    const pageLanguages = this.pageLanguages.peek();
    const available = pageLanguages ? await pageLanguages() : OUR_LANGUAGES;
    const code = this.#wantedAmong(available);
    const before = this.#loaded.peek();
    const same = available === this.#available.peek() && code === this.#code.peek();
    if (same && more.every((one) => before.has(one))) return;
    const loaded = await Promise.all(
      [...before.keys(), ...more].map(
        async (one) => [one, await available.load(one, code)] as const,
      ),
    );
    // While these were fetched, the page or the visitor may have chosen again, or another load ended.
    const outdated =
      pageLanguages !== this.pageLanguages.peek() ||
      code !== this.#wantedAmong(available) ||
      before !== this.#loaded.peek();
    if (outdated) return this.load(...more);
    batch(() => {
      this.#available.value = available;
      this.#code.value = code;
      this.#loaded.value = new Map(loaded);
    });
  }
}
