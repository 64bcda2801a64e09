// A language is one file in this folder, named by its code. Its two exports are bundled apart,
// so that the long `pages` are only fetched when one of them is opened.
import { lazily, once } from "../core/load";
import type { GameName } from "../games";
import type { pages, words } from "./en";

export type Words = typeof words;
export type Pages = typeof pages;

const WORDS = import.meta.glob<Words>("./??.ts", { import: "words", query: "?words" });
const PAGES = import.meta.glob<Pages>("./??.ts", { import: "pages", query: "?pages" });

export const DEFAULT_LANGUAGE = "en";
export const LANGUAGES: readonly string[] = Object.keys(WORDS).map((file) => file.slice(2, -3));

/** Our language for a tag such as `es-MX`. */
export const supported = (tag: string | null | undefined): string | undefined =>
  LANGUAGES.find((code) => code === tag?.toLowerCase().split(/[-_]/)[0]);

/** A language's name in itself. */
export function languageName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

const loader = <T>(files: Record<string, () => Promise<T>>): ((code: string) => Promise<T>) =>
  once((code) => lazily(files[`./${code}.ts`]?.() ?? Promise.reject(new Error(code))));

export const loadWords = loader(WORDS);
export const loadPages = loader(PAGES);

/** One game's part of a table of texts. */
export const ofGame = <T extends Record<GameName, unknown>>(texts: T, game: string): T[GameName] =>
  texts[game as GameName];

type ValueOf<T> = T extends unknown ? T[keyof T] : never;

/** Looks up a name that the core gave, such as a preset's. A test checks that none is missing. */
export const named = <T extends object>(texts: T, name: string): ValueOf<T> =>
  texts[name as keyof T] as ValueOf<T>;
