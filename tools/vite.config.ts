// Three builds of the same code: the site, the single file and the npm package.
// Vitest reads this too. Paths are from the root, where vite.config.ts passes it on.
import { defineConfig, mergeConfig, type UserConfig } from "vite";
import type { ViteUserConfig } from "vitest/config";
import { subsetFonts } from "./build/fonts.ts";
import { outlines } from "./build/outlines.ts";
import { npmPackage } from "./build/package.ts";
import { singleFile } from "./build/single-file.ts";
import { site } from "./build/site.ts";
import { compileTexts } from "./texts/plugin.ts";

const unitTests = (): ViteUserConfig => ({
  test: { include: ["tests/unit/**/*.test.{ts,tsx}"], testTimeout: 60_000 },
});

const MODES: Record<string, () => UserConfig> = {
  single: singleFile,
  package: npmPackage,
  test: unitTests,
};

export default defineConfig(({ mode }) => {
  const shared: UserConfig = {
    base: "./",
    publicDir: "www/site/public",
    plugins: [compileTexts(), subsetFonts(), outlines()],
    build: {
      target: "es2022",
      // These read nested rules, which are shorter.
      cssTarget: ["chrome120", "firefox121", "safari17.2"],
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      rolldownOptions: { checks: { bundlerTimings: false } },
    },
    server: { watch: { ignored: ["**/target/**"] } },
  };
  return mergeConfig(shared, (MODES[mode] ?? site)());
});
