// The site's pages: index.html, and those in www/site/, which are published beside it.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, normalizePath, type Plugin, type Rolldown } from "vite";
import { ROOT } from "../folders.ts";
import { chunksOf, withImports } from "./bundle.ts";
import { type FirstScreens, firstScreens, writeFirstScreens } from "./first-screen.ts";
import { withRoomServer } from "./room-server.ts";

const FOLDER = "www/site";
const SCRIPT = /(?<=<script type="module" )src="([^"]+)"/;

const inFolder = readdirSync(join(ROOT, FOLDER)).filter((file) => file.endsWith(".html"));
const PAGES = ["index.html", ...inFolder.map((file) => `${FOLDER}/${file}`)].map((file) => ({
  name: basename(file, ".html"),
  // Vite writes a page where it finds it, so each is offered as if it lay in the root.
  id: normalizePath(join(ROOT, basename(file))),
  html: readFileSync(join(ROOT, file), "utf8"),
}));

/** Each page's script, by the page's name. */
export const PAGE_SCRIPTS: Record<string, string> = Object.fromEntries(
  PAGES.map(({ name, html }) => [name, join(ROOT, SCRIPT.exec(html)?.[1] ?? "")]),
);

const SITE_STYLES = `${FOLDER}/site.css`;

/** The files of a script, its own first. */
function filesOf(entry: string, bundle: Rolldown.OutputBundle): string[] {
  const chunk = chunksOf(bundle).find(({ name, isEntry }) => isEntry && name === entry);
  if (!chunk) throw new Error(`The build has no script named ${entry}.`);
  return withImports(bundle, chunk.fileName);
}

/** Our own pages know that they will need the game, so they ask for it a round trip sooner. */
function withBuiltScript(html: string, page: string, bundle: Rolldown.OutputBundle): string {
  const [script, ...imports] = [page, "game"].flatMap((entry) => filesOf(entry, bundle));
  const preloads = [...new Set(imports)].map(
    (file) => `  <link rel="modulepreload" crossorigin href="./${file}" vite-ignore />\n  `,
  );
  return html
    .replace(SCRIPT, `crossorigin src="./${script}" vite-ignore`)
    .replace("</head>", `${preloads.join("")}</head>`);
}

/** Link previews and search engines need whole addresses, which only the publisher knows. */
function siteAddress(site = process.env.SITE_URL): string {
  if (!site) return "./";
  if (!/^https?:\/\//.test(site)) throw new Error(`SITE_URL is not a web address: ${site}`);
  return new URL(site.replace(/\/?$/, "/")).href;
}

const withPreview = (html: string): string =>
  html.replace('content="./preview.png"', () => `content="${siteAddress()}preview.png"`);

/**
 * All that the first screen needs goes in the page's head, in place of its style sheet. No font is
 * preloaded, as Chromium would hold the first paint back for it.
 */
function withFirstScreenHead(html: string, { versions, css, script }: FirstScreens): string {
  const alternate = (language: string, path: string): string =>
    `<link hreflang="${language}" rel="alternate" href="${siteAddress()}${path}" vite-ignore />`;
  const head = [
    alternate("x-default", ""),
    ...versions.map(({ language }) => alternate(language, `${language}/`)),
    `<script>${script}</script>`,
    `<style id="site-style">${readFileSync(join(ROOT, SITE_STYLES), "utf8")}${css}</style>`,
  ];
  return html.replace(/<link rel="stylesheet"[^>]*>/, () => head.join("\n    "));
}

function pagesAround(bundle: Rolldown.OutputBundle, first: FirstScreens): Plugin {
  const pageAt = (id: string) => PAGES.find((page) => page.id === id);
  return {
    name: "pages-around-scripts",
    enforce: "pre",
    resolveId: (id) => pageAt(id)?.id,
    // Vite puts the styles last, where they would queue behind the game while nothing can show.
    transformIndexHtml: {
      order: "post",
      handler: (html) => html.replace(/( *<script.*?)( *<link rel="stylesheet".*?\n)/s, "$2$1"),
    },
    load(id) {
      const page = pageAt(id);
      if (!page) return null;
      const html = withRoomServer(withPreview(withBuiltScript(page.html, page.name, bundle)));
      return page.name === "index" ? withFirstScreenHead(html, first) : html;
    },
  };
}

/** A library has no pages, so they get a build of their own once the scripts are written. */
export const pages = (): Plugin => ({
  name: "pages",
  writeBundle: {
    // The service worker lists what this writes.
    sequential: true,
    async handler({ dir = "" }, bundle) {
      const first = await firstScreens();
      await build({
        configFile: false,
        root: ROOT,
        base: "./",
        logLevel: "warn",
        publicDir: false,
        plugins: [pagesAround(bundle, first)],
        build: {
          outDir: dir,
          cssTarget: this.environment.config.build.cssTarget,
          emptyOutDir: false,
          assetsInlineLimit: 0,
          modulePreload: false,
          rolldownOptions: { input: PAGES.map(({ id }) => id) },
        },
      });
      writeFirstScreens(dir, first);
    },
  },
  configureServer({ middlewares }) {
    middlewares.use((request, _, next) => {
      const asked = inFolder.some((file) => request.url?.split("?")[0] === `/${file}`);
      if (asked) request.url = `/${FOLDER}${request.url}`;
      next();
    });
  },
});
