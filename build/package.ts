// The npm package's code. Its files are inside its scripts, so that every bundler can move them.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Plugin, UserConfig } from "vite";
import { LIB, ROOT } from "./folders.ts";
import { inlineFiles } from "./inline.ts";

const GENERATED_TYPES = "core/generated/core.d.ts";

const types = (): Plugin => ({
  name: "types",
  writeBundle() {
    const folder = join(LIB, "types");
    const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
    const options = ["--project", "tsconfig.package.json", "--outDir", folder];
    execFileSync(process.execPath, [tsc, ...options], { cwd: ROOT, stdio: "inherit" });
    mkdirSync(join(folder, GENERATED_TYPES, ".."), { recursive: true });
    copyFileSync(join(ROOT, "www", GENERATED_TYPES), join(folder, GENERATED_TYPES));
  },
});

export const npmPackage = (): UserConfig => ({
  plugins: [inlineFiles(), types()],
  build: {
    outDir: LIB,
    emptyOutDir: true,
    lib: {
      entry: { element: "www/element.ts", core: "www/package/core.ts", cli: "www/package/cli.ts" },
      formats: ["es"],
    },
    rolldownOptions: {
      external: [/^node:/, "sirv"],
      output: { chunkFileNames: "parts/[name]-[hash].js" },
    },
  },
});
