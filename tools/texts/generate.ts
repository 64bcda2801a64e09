// Compiles www/locales/ to www/text/generated/: a few lazy parts for each language, and an index.
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "../folders.ts";
import { compileTree } from "./compile.ts";
import { flatTexts, type Locale, PRIVATE_SECTION, publicTexts, readLocales } from "./locales.ts";
import { compileMessage, pluralHelper } from "./message.ts";

const HEADER = "// Compiled from www/locales/ by tools/texts. Edits here are lost.\n";

/** Every key that a release has had. A site's file may still name one that has gone. */
const RELEASED_KEYS = join(ROOT, "tools/texts/released-keys.txt");

/** The file that a section is fetched in, by its last name. Any other section is in `panels`. */
const PARTS: Record<string, string> = {
  play: "play",
  lobby: "play",
  diagram: "play",
  history: "history",
  [PRIVATE_SECTION]: "embed",
};

/** A group of texts that code asks for by name, such as `rooms` or `hounds.play`. */
interface Section {
  key: string;
  part: string;
  type: string;
  /** By language, in the order of the locales. */
  codes: string[];
}

/** Each top-level key is a section, except that a game's holds several. */
function sectionsOf(www: string, locales: [Locale, ...Locale[]]): Section[] {
  const paths = Object.entries(locales[0].texts).flatMap(([key, inner]) =>
    fs.existsSync(join(www, "games", key)) ? Object.keys(inner).map((own) => [key, own]) : [[key]],
  );
  return paths.map((path) => ({
    key: path.join("."),
    part: PARTS[path.at(-1) ?? ""] ?? "panels",
    ...compileTree(locales, path),
  }));
}

/** `hounds.play` is exported as `houndsPlayTexts`, and its type as `HoundsPlayTexts`. */
const nameOf = (key: string): string =>
  `${key.replace(/[-.](\w)/g, (_, letter) => letter.toUpperCase())}Texts`;
const typeOf = (key: string): string => nameOf(key).replace(/^\w/, (first) => first.toUpperCase());

function partModule(sections: Section[], language: string, index: number): string {
  const types = sections.map(({ key }) => `  "${key}": types.${typeOf(key)};\n`).join("");
  const codes = sections.map(({ key, codes }) => `  "${key}": ${codes[index]},\n`).join("");
  // Each module has its own copy of the helper: a shared one would cost a request.
  const helper = codes.includes("{plural(a.") ? `${pluralHelper(language)}\n\n` : "";
  return `import type * as types from "../index";

${helper}const texts: {\n${types}} = {\n${codes}};

export default texts;`;
}

function indexModule(sections: Section[], parts: string[], languages: string[]): string {
  const loaders = parts.map((part) => {
    const imports = languages.map((code) => `  "${code}": () => import("./${part}/${code}"),\n`);
    return `const ${part} = /* @__PURE__ */ part({\n${imports.join("")}});`;
  });
  const catalogues = sections.map(
    ({ key, part, type }) => `export type ${typeOf(key)} = ${type};
export const ${nameOf(key)} = /* @__PURE__ */ catalogue<${typeOf(key)}>("${key}", ${part});`,
  );
  return ['import { catalogue, part } from "../catalogue";', ...loaders, ...catalogues].join(
    "\n\n",
  );
}

/** What a site's file of texts is checked against. */
function signaturesModule(english: Locale): string {
  const signatures = Object.fromEntries(
    flatTexts(publicTexts(english)).map(([key, source]) => {
      const args = [...compileMessage(source, english.language).args];
      return [key, Object.fromEntries(args.map(([name, { cases }]) => [name, [...cases]]))];
    }),
  );
  const released = fs.readFileSync(RELEASED_KEYS, "utf8").trim().split(/\s+/);
  const all = flatTexts(english.texts).map(([key]) => key);
  const ignored = [...released, ...all].filter((key) => !Object.hasOwn(signatures, key));
  return `import type { Signature } from "../site/parse";

export const SIGNATURES: Record<string, Signature> = ${JSON.stringify(signatures)};

/** Keys that have gone, and the Embed page's. A file that was copied from ours may have them. */
export const IGNORED_KEYS: readonly string[] = ${JSON.stringify(ignored)};`;
}

/** Leaves an unchanged file alone, so that no watcher wakes. */
function write(file: string, source: string): void {
  const text = `${HEADER}${source}\n`;
  if (fs.existsSync(file) && fs.readFileSync(file, "utf8") === text) return;
  // Another build may be reading it, so it appears whole or not at all.
  const draft = `${file}.${randomUUID()}`;
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(draft, text);
  fs.renameSync(draft, file);
}

/** Throws at the first fault in any language. */
export function generate(www: string): void {
  const locales = readLocales(www);
  // The whole files come first, as a section can't be compiled where a language lacks it.
  compileTree(locales);
  const sections = sectionsOf(www, locales);
  const parts = [...new Set(sections.map(({ part }) => part))];
  const languages = locales.map(({ language }) => language).sort();
  const modules: Record<string, string> = {
    "index.ts": indexModule(sections, parts, languages),
    "languages.ts": `export const LANGUAGES: readonly string[] = ${JSON.stringify(languages)};`,
    "signatures.ts": signaturesModule(locales[0]),
  };
  for (const part of parts) {
    const inPart = sections.filter((section) => section.part === part);
    for (const [index, { language }] of locales.entries()) {
      modules[join(part, `${language}.ts`)] = partModule(inPart, language, index);
    }
  }
  const output = join(www, "text/generated");
  for (const [name, source] of Object.entries(modules)) write(join(output, name), source);
  for (const name of fs.readdirSync(output, { recursive: true, encoding: "utf8" })) {
    if (name.endsWith(".ts") && !modules[name]) fs.rmSync(join(output, name));
  }
}
