// Reads www/locales/CODE.json, the texts of each language.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

export const REFERENCE = "en";

/** The Embed page's own section, which a site can't reword. */
export const PRIVATE_SECTION = "embed";

export interface Tree {
  [key: string]: Tree | string;
}

export interface Locale {
  language: string;
  file: string;
  texts: Tree;
}

export const isLocaleFile = (www: string, file: string): boolean =>
  dirname(file) === join(www, "locales") && file.endsWith(".json");

export const localeFiles = (www: string): string[] =>
  readdirSync(join(www, "locales"))
    .map((name) => join(www, "locales", name))
    .filter((file) => isLocaleFile(www, file))
    .sort();

function readLocale(file: string): Locale {
  try {
    const texts = JSON.parse(readFileSync(file, "utf8"));
    return { language: basename(file, ".json"), file, texts };
  } catch (error) {
    throw new Error(`${file}: ${(error as Error).message}`);
  }
}

/** Every language, with the reference first. */
export function readLocales(www: string): [Locale, ...Locale[]] {
  const reference = join(www, "locales", `${REFERENCE}.json`);
  const others = localeFiles(www).filter((file) => file !== reference);
  return [readLocale(reference), ...others.map(readLocale)];
}

/** The texts that a site may replace. */
export function publicTexts({ texts }: Locale): Tree {
  return Object.fromEntries(Object.entries(texts).filter(([key]) => key !== PRIVATE_SECTION));
}

/** Each text under its dotted key. */
export const flatTexts = (tree: Tree, prefix = ""): [key: string, text: string][] =>
  Object.entries(tree).flatMap(([key, inner]): [string, string][] =>
    typeof inner === "string" ? [[prefix + key, inner]] : flatTexts(inner, `${prefix}${key}.`),
  );
