import { batch, signal } from "@preact/signals";
import type { Catalogue } from "./catalogue";
import { BUILT_IN, DEFAULT_LANGUAGE, type Offer } from "./languages";

/** The texts in use. They change all at once, when those of the wanted language have arrived. */
export class Language {
  /** Where a page's own offer comes from, if it makes one. The next `load` follows a change. */
  readonly source = signal<(() => Promise<Offer>) | null>(null);
  readonly #offer = signal(BUILT_IN);
  readonly #code = signal(DEFAULT_LANGUAGE);
  readonly #loaded = signal(new Map<Catalogue<unknown>, unknown>());
  readonly #wishes: () => readonly string[];

  /** `wishes` are language tags, best first. They need not be on offer. */
  constructor(wishes: () => readonly string[]) {
    this.#wishes = wishes;
  }

  get code(): string {
    return this.#code.value;
  }

  get offer(): Offer {
    return this.#offer.value;
  }

  has(catalogue: Catalogue<unknown>): boolean {
    return this.#loaded.value.has(catalogue);
  }

  /** The texts of a catalogue that has been loaded. */
  of<T>(catalogue: Catalogue<T>): T {
    return this.#loaded.value.get(catalogue) as T;
  }

  /** Brings these catalogues, and all that were loaded before, into the wanted language. */
  async load(...more: Catalogue<unknown>[]): Promise<void> {
    const source = this.source.peek();
    const offer = source ? await source() : BUILT_IN;
    const wanted = (): string => this.#wishes().map(offer.match).find(Boolean) ?? offer.usual;
    const [code, before] = [wanted(), this.#loaded.peek()];
    const same = offer === this.#offer.peek() && code === this.#code.peek();
    if (same && more.every((one) => before.has(one))) return;
    const loaded = await Promise.all(
      [...before.keys(), ...more].map(async (one) => [one, await offer.load(one, code)] as const),
    );
    if (source !== this.source.peek() || code !== wanted() || before !== this.#loaded.peek())
      return this.load(...more);
    batch(() => {
      this.#offer.value = offer;
      this.#code.value = code;
      this.#loaded.value = new Map(loaded);
    });
  }
}
