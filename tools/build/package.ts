// The npm package's code. Its files are inside its scripts, so that every bundler can move them.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plugin, UserConfig } from "vite";
import { LIB, ROOT } from "../folders.ts";
import { inlineFiles } from "./inline.ts";

const GENERATED = "core/generated/advice.d.ts";
/** The two entries, and all that their types refer to. */
const PUBLIC = ["app/element", "app/contract", "package/core", "core/public-types"].map(
  (name) => `${name}.d.ts`,
);

function write(name: string, text: string): void {
  const file = join(LIB, "types", name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

const types = (): Plugin => ({
  name: "types",
  writeBundle() {
    const all = join(LIB, "all-types");
    const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
    const options = ["--project", "tools/build/tsconfig.package.json", "--outDir", all];
    execFileSync(process.execPath, [tsc, ...options], { cwd: ROOT, stdio: "inherit" });
    for (const name of PUBLIC) write(name, readFileSync(join(all, name), "utf8"));
    rmSync(all, { recursive: true });
    const generated = readFileSync(join(ROOT, "www", GENERATED), "utf8");
    write(GENERATED, `/// <reference lib="esnext.disposable" />\n${generated}`);
  },
});

export const npmPackage = (): UserConfig => ({
  plugins: [inlineFiles(), types()],
  build: {
    outDir: LIB,
    emptyOutDir: true,
    lib: {
      entry: {
        element: "www/app/element.ts",
        core: "www/package/core.ts",
        cli: "www/package/cli.ts",
      },
      formats: ["es"],
    },
    rolldownOptions: {
      external: [/^node:/, "sirv"],
      output: { chunkFileNames: "parts/[name]-[hash].js" },
    },
  },
});
