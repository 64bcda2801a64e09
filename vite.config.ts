// Three builds of the same code: the site, the single file and the npm package.
import { defineConfig, mergeConfig, type UserConfig } from "vite";
import { subsetFonts } from "./build/fonts.ts";
import { splitLocales } from "./build/locales.ts";
import { npmPackage } from "./build/package.ts";
import { singleFile } from "./build/single-file.ts";
import { site } from "./build/site.ts";

const BUILDS: Record<string, () => UserConfig> = { single: singleFile, package: npmPackage };

export default defineConfig(({ mode }) => {
  const shared: UserConfig = {
    base: "./",
    plugins: [splitLocales(), subsetFonts()],
    build: {
      target: "es2022",
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      rolldownOptions: { checks: { bundlerTimings: false } },
    },
    server: { watch: { ignored: ["**/target/**"] } },
  };
  return mergeConfig(shared, (BUILDS[mode] ?? site)());
});
