import type { Catalogue } from "./catalogue";
import { LANGUAGES } from "./generated/languages";

export { LANGUAGES };
export const DEFAULT_LANGUAGE = "en";

/** The `es` of `es-MX`. */
export const primaryOf = (tag: string | null | undefined): string =>
  /^[a-z]*/.exec(tag?.toLowerCase() ?? "")?.[0] ?? "";

/** The language among `codes` for a tag such as `es-MX`. */
export const supported = (tag: string | null | undefined, codes = LANGUAGES): string | undefined =>
  codes.find((code) => code === tag) ?? codes.find((code) => primaryOf(code) === primaryOf(tag));

/** A language's name in itself. */
export function languageName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

/** The languages that a visitor may choose from, and where their texts come from. */
export interface AvailableLanguages {
  codes: readonly string[];
  /** For a visitor who asks for none of them. */
  usual: string;
  /** The one among `codes` for a tag such as `es-MX`, if any. */
  match(tag: string): string | undefined;
  name(code: string): string;
  load<T>(catalogue: Catalogue<T>, code: string): Promise<T>;
}

export const OUR_LANGUAGES: AvailableLanguages = {
  codes: LANGUAGES,
  usual: DEFAULT_LANGUAGE,
  match: (tag) => supported(tag),
  name: languageName,
  load: (catalogue, code) => catalogue.load(code),
};
