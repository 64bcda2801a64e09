import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import subsetFont from "subset-font";
import { normalizePath, type Plugin } from "vite";
import { ROOT, WWW } from "../folders.ts";
import { localeFiles } from "../texts/locales.ts";

const CACHE = join(ROOT, "node_modules/.cache/fonts");
const FEATURES = ["kern", "lnum"];
/** These join Arabic letters, and place their dots and vowels. */
const SHAPING = ["kern", "ccmp", "locl", "isol", "init", "medi", "fina", "rlig", "mark", "mkmk"];
const OPTIONS = { targetFormat: "woff2", noHinting: true } as const;

const range = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, step) => first + step));

/** The letters of our texts, and the plain alphabets for players' names. */
async function characters(): Promise<string> {
  const texts = await Promise.all(localeFiles(WWW).map((file) => readFile(file, "utf8")));
  const all = [
    range(0x20, 0x7a),
    range(0x410, 0x44f),
    range(0x621, 0x63a),
    range(0x640, 0x652),
    ...texts,
  ].join("");
  return [...new Set(all.replace(/[#$%*<=>@[\\\]^_`{|}~]/g, ""))].sort().join("");
}

async function subset(file: string): Promise<string> {
  const [font, text] = await Promise.all([readFile(file), characters()]);
  const name = basename(file);
  const options = { ...OPTIONS, keepFeatures: name.includes("arabic") ? SHAPING : FEATURES };
  const hash = createHash("sha256")
    .update(font)
    .update(JSON.stringify([text, options]));
  const cached = join(CACHE, hash.digest("hex").slice(0, 16), name);
  if (!existsSync(cached)) {
    // Another build may be reading it, so it appears whole or not at all.
    const draft = `${cached}.${randomUUID()}`;
    await mkdir(dirname(cached), { recursive: true });
    await writeFile(draft, await subsetFont(font, text, options));
    await rename(draft, cached);
  }
  return cached;
}

/** Cuts each imported font down to the characters that headings use. */
export const subsetFonts = (): Plugin => ({
  name: "subset-fonts",
  enforce: "pre",
  resolveId: {
    filter: { id: /^@fontsource\/.*\.woff2\?url$/ },
    async handler(id, importer) {
      const whole = await this.resolve(id.replace(/\?.*/, ""), importer);
      return whole && `${normalizePath(await subset(whole.id))}?url`;
    },
  },
});
