import { build, type Plugin } from "vite";
import { ROOT } from "../folders.ts";

/**
 * Writes `core.js`, the public API for pages without a bundler. It has a build of its own, so that
 * it loads none of the element's scripts. Its wasm and weights are the site's, by their hashes.
 */
export const coreModule = (plugins: Plugin[]): Plugin => ({
  name: "core-module",
  writeBundle: {
    // The service worker lists what this writes.
    sequential: true,
    async handler({ dir }) {
      await build({
        configFile: false,
        root: ROOT,
        base: "./",
        logLevel: "warn",
        publicDir: false,
        plugins,
        define: { "import.meta.env.INLINE": "false" },
        build: {
          outDir: dir,
          emptyOutDir: false,
          target: this.environment.config.build.target,
          lib: { entry: "www/package/core.ts", formats: ["es"], fileName: "core" },
          rolldownOptions: {
            output: { minify: true, assetFileNames: "assets/[name]-[hash][extname]" },
          },
        },
      });
    },
  },
});
