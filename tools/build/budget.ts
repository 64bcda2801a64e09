// What an embed fetches up to its first move, for each game and language.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin, Rolldown } from "vite";
import { chunksOf, contentsOf, ELEMENT_FILE, withImports } from "./bundle.ts";

/** In bytes. The build reports against the aim, and fails only above the limit. */
const AIM = 125_000;
const LIMIT = 140_000;
/** What a language may add to both. Arabic needs its typeface, and a Cyrillic letter takes two bytes. */
const ALLOWANCES: Record<string, number> = { ar: 35_000, ru: 2_000 };

/** The faces that a language needs from its first move on. */
const FACES: Record<string, string> = { ar: "arabic|latin" };

export const budgetFor = (language: string): number => LIMIT + (ALLOWANCES[language] ?? 0);

export interface Load {
  game: string;
  language: string;
  /** The gzipped size of each file. */
  files: Record<string, number>;
  total: number;
}

const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`.padStart(10);

function loadsOf(bundle: Rolldown.OutputBundle): Load[] {
  const holding = (module: RegExp): { name: string; files: string[]; code: string }[] =>
    chunksOf(bundle).flatMap(({ moduleIds, fileName, code }) => {
      const name = moduleIds.map((id) => module.exec(id)?.[1]).find(Boolean);
      return name ? [{ name, files: withImports(bundle, fileName), code }] : [];
    });
  const assets = (name: RegExp): string[] => Object.keys(bundle).filter((file) => name.test(file));
  const always = [
    ELEMENT_FILE,
    ...holding(/app\/(mount)\.ts$/).flatMap(({ files }) => files),
    ...assets(/\/core-.*\.wasm$/),
  ];
  return holding(/games\/(\w+)\/art\.ts$/).flatMap((art) =>
    holding(/text\/generated\/play\/(\w\w)\.ts$/).map((words) => {
      const faces = FACES[words.name];
      const font = faces ? assets(RegExp(`-(${faces})-.*\\.woff2$`)) : [];
      const names = [...always, ...art.files, ...words.files, ...font];
      const files = Object.fromEntries(
        Object.values(bundle)
          .filter(({ fileName }) => names.includes(fileName))
          .map((file) => [file.fileName, gzipSync(contentsOf(file)).length]),
      );
      const total = Object.values(files).reduce((sum, size) => sum + size, 0);
      return { game: art.name, language: words.name, files, total };
    }),
  );
}

/** The sizes as a table; throws if a load is over its language's budget. */
export function judge(loads: Load[]): string {
  const excess = ({ language, total }: Load): number => total - budgetFor(language);
  const [worst] = loads.toSorted((a, b) => excess(b) - excess(a));
  if (!worst) throw new Error("The build holds no game or no language.");
  const english = loads.filter(({ language }) => language === "en").map(({ total }) => total);
  const spare = AIM - Math.max(...english);
  const table = [
    "Fetched by an embed up to its first move, gzipped:",
    ...loads.map(({ game, language, total }) => `${kB(total)}  ${game}, ${language}`),
    `The tightest, ${worst.game} in ${worst.language}, against a budget of ${kB(budgetFor(worst.language)).trim()}:`,
    ...Object.entries(worst.files)
      .sort(([, a], [, b]) => b - a)
      .map(([name, size]) => `${kB(size)}  ${name}`),
    `English is ${kB(Math.abs(spare)).trim()} ${spare < 0 ? "over" : "under"} the aim of ${kB(AIM).trim()}.`,
  ].join("\n");
  if (excess(worst) <= 0) return table;
  throw new Error(`${table}\nThat is ${excess(worst)} bytes over the budget.`);
}

export const budget = (): Plugin => ({
  name: "budget",
  writeBundle({ dir = "" }, bundle) {
    if (withImports(bundle, ELEMENT_FILE).length > 1) {
      this.error(
        `${ELEMENT_FILE} must stand alone, to explain itself when other files are missing.`,
      );
    }
    const loads = loadsOf(bundle);
    writeFileSync(join(dir, "sizes.json"), JSON.stringify(loads, null, 2));
    console.log(judge(loads));
  },
});
