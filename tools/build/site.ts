// The site and the embeddable element: one build, as they share every file.
import { existsSync, readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { normalizePath, type Plugin, type Rolldown, type UserConfig } from "vite";
import { DIST, ROOT, WWW } from "../folders.ts";
import { budget } from "./budget.ts";
import { ELEMENT_FILE } from "./bundle.ts";
import { coreModule } from "./core-module.ts";
import { hoistImports } from "./hoist-imports.ts";
import { notices } from "./notices.ts";
import { PAGE_SCRIPTS, pages } from "./pages.ts";
import { serviceWorker } from "./service-worker.ts";
import { textFiles } from "./text-files.ts";
import { wordpress } from "./wordpress.ts";

/** As an entry, a game's art needs none of the bundler's helpers, which cost a round trip. */
const ART: Record<string, string> = Object.fromEntries(
  readdirSync(join(ROOT, "www/games"))
    .map((game) => [`art-${game}`, normalizePath(join(ROOT, "www/games", game, "art.ts"))] as const)
    .filter(([, file]) => existsSync(file)),
);

const COMPILE_HINT = "//# allFunctionsCalledOnLoad";

const MOUNT = normalizePath(join(ROOT, "www/app/mount.ts"));

/**
 * The files that load when they are wanted, by the paths in www/ that each is made for. What two
 * of them need goes in the earlier one, so that there are few files, and no tiny ones.
 */
const LAZY_FILES: Record<string, RegExp> = {
  lobby: /^(features\/home|ui\/game\/ending)/,
  master: /^(play\/master|core\/advice)/,
  "own-texts": /^(app\/page-languages|text\/site\/available)/,
  panels: /^features\/(menu|game-log|set-up|rules|analysis)/,
  saves:
    /^(core\/(generated\/)?saves(-bindings|\.js)|state\/(merging|progress|positions)|features\/share\/follow)/,
  // Apart from the saves, which would otherwise wait for the lobby and the panels.
  today: /^features\/today\/(extras|ending|result)/,
  friends: /^features\/(share|rooms|by-link|library|today)/,
  lessons: /^(features\/lesson|games\/\w+\/lesson)/,
  history: /^(features\/history|games\/\w+\/history)/,
  print: /^(features\/print|games\/\w+\/print)/,
};

/** A module, and all that import it. */
function usersOf(id: string, modules: Rolldown.ChunkingContext): Set<string> {
  const users = new Set([id]);
  for (const user of users) {
    for (const importer of modules.getModuleInfo(user)?.importers ?? []) users.add(importer);
  }
  return users;
}

/** Whether a module is part of more than one game's art. */
function isSharedArt(id: string, modules: Rolldown.ChunkingContext): boolean {
  const users = usersOf(id, modules);
  return Object.values(ART).filter((file) => users.has(file)).length > 1;
}

/** A library's files would become `data:` addresses, which a strict policy refuses. */
const separateFiles = (): Plugin => ({
  name: "separate-files",
  apply: "build",
  enforce: "pre",
  resolveId: {
    order: "pre",
    filter: { id: /\?url\b/ },
    async handler(id, importer) {
      const file = await this.resolve(id, importer);
      return file && `${file.id}&no-inline`;
    },
  },
});

export const site = (): UserConfig => ({
  plugins: [
    separateFiles(),
    hoistImports(),
    pages(),
    notices(),
    textFiles(),
    coreModule([separateFiles()]),
    serviceWorker(),
    budget(),
    wordpress(),
  ],
  define: { "import.meta.env.INLINE": "false" },
  build: {
    outDir: DIST,
    emptyOutDir: true,
    // Only in a library is `import()` left plain. In an app, Vite's helper for it is one more file
    // to wait for, writes in the host's `<head>` and sends events to the host's window.
    lib: {
      entry: {
        "ancient-game": "www/app/element.ts",
        game: "www/app/mount.ts",
        ...ART,
        ...PAGE_SCRIPTS,
      },
      formats: ["es"],
    },
    rolldownOptions: {
      preserveEntrySignatures: "allow-extension",
      output: {
        minify: true,
        comments: false,
        // Chromium then compiles these as they arrive, on another thread, not a function at a time.
        postBanner: ({ name }) => (name === "game" || name in ART ? COMPILE_HINT : ""),
        entryFileNames: ({ name }) =>
          name === "ancient-game" ? ELEMENT_FILE : "assets/[name]-[hash].js",
        chunkFileNames: "assets/[name]-[hash].js",
        assetFileNames: "assets/[name]-[hash][extname]",
        // All that every game needs is one file, and so is each game's art: never a chain of them.
        codeSplitting: {
          groups: [
            {
              name: (id, modules) => (id === MOUNT || isSharedArt(id, modules) ? "game" : null),
              priority: 1,
            },
            ...Object.entries(ART).map(([name, file]) => ({
              name,
              test: (id: string) => id === file,
            })),
            ...Object.entries(LAZY_FILES).map(([name, paths]) => ({
              name,
              test: (id: string) => paths.test(normalizePath(relative(WWW, id))),
            })),
          ],
        },
      },
    },
  },
});
