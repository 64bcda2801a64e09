// The licences of all that reaches the browser: ours, the npm packages', the crates' and the fonts'.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";
import { ROOT } from "../folders.ts";
import { chunksOf } from "./bundle.ts";
import { filesIn } from "./files.ts";

export const NOTICES_FILE = "licences.txt";
const FONTS = ["@fontsource/alegreya", "@fontsource/noto-naskh-arabic"];
const WASM = "wasm32-unknown-unknown";

type Part = [name: string, folder: string];

const cargo = (words: string): string =>
  execFileSync("cargo", words.split(" "), { cwd: ROOT, encoding: "utf8", maxBuffer: 1e8 });

function crates(): Part[] {
  const linked = cargo(
    `tree --quiet --locked --package sticks-and-beans --features wasm --target ${WASM} ` +
      "--edges normal,no-proc-macro --prefix none",
  ).split(/\r?\n/);
  const { packages }: { packages: { name: string; version: string; manifest_path: string }[] } =
    JSON.parse(
      cargo(
        `metadata --quiet --locked --format-version 1 --all-features --filter-platform ${WASM}`,
      ),
    );
  return packages
    .filter(({ name, version }) => linked.includes(`${name} v${version}`))
    .map(({ name, manifest_path }) => [name, dirname(manifest_path)]);
}

/** Where there is a choice of licences, we take the MIT one. */
function notice([name, folder]: Part): string {
  // Some keep them in a folder, LICENSES.
  const files = readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => /^licen[cs]e/i.test(name))
    .flatMap((found) =>
      found.isDirectory()
        ? filesIn(join(folder, found.name)).map((file) => join(found.name, file))
        : found.name,
    );
  const file = files.find((found) => /mit/i.test(found)) ?? files[0];
  if (!file) throw new Error(`${name} comes with no licence file.`);
  return `${name}\n${"=".repeat(name.length)}\n\n${readFileSync(join(folder, file), "utf8").trim()}\n`;
}

export const notices = (): Plugin => ({
  name: "notices",
  generateBundle(_, bundle) {
    const modules = chunksOf(bundle).flatMap(({ moduleIds }) => moduleIds);
    const names = modules.flatMap(
      (id) => /.*node_modules\/((@[^/]+\/)?\w[^/]*)/.exec(id)?.[1] ?? [],
    );
    const parts: Part[] = [
      ["Sticks & Beans (MIT or Apache-2.0, as you choose)", ROOT],
      ...[...new Set([...FONTS, ...names])].map(
        (name): Part => [name, join(ROOT, "node_modules", name)],
      ),
      ...crates(),
    ];
    this.emitFile({
      type: "asset",
      fileName: NOTICES_FILE,
      source: parts.map(notice).join("\n\n"),
    });
  },
});
