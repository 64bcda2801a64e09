// The site's first screen as a page in each language, which shows before any other file has come.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type HTMLElement, parse } from "node-html-parser";
import { createServer, minifySync, transformWithOxc } from "vite";
import type * as Renderer from "../../www/site/first-screen/render.tsx";
import type { Face } from "../../www/ui/fonts.ts";
import { ROOT, WWW } from "../folders.ts";
import { subsetFonts } from "./fonts.ts";

const FOLDER = join(WWW, "site/first-screen");

/** Where home.css lays the boards side by side, wider than they are tall. */
const WIDE = "(width >= 44em) and (height >= 34em) and (aspect-ratio > 1)";
const NIGHT = "(prefers-color-scheme: dark)";
const PICTURES = { "-wide-night": `${WIDE} and ${NIGHT}`, "-wide": WIDE, "-night": NIGHT };

export interface FirstScreens {
  /** The first is the root's. */
  versions: Renderer.Rendered[];
  css: string;
  script: string;
}

const ruleOf = ([family, url, unicodeRange, weight, sizeAdjust]: Face): string => `@font-face {
  font-family: "${family}"; src: url("${url}"); unicode-range: ${unicodeRange};
  font-weight: ${weight}; size-adjust: ${sizeAdjust}; font-display: swap;
}`;

/** The element sets its theme by script. Without one, the device's has to be asked for in CSS. */
function nightByDevice(css: string): string {
  const colours = /&\[data-theme="dark"\]\s*\{([^}]*--ground[^}]*)\}/.exec(css)?.[1];
  if (!colours) throw new Error("The night's colours were not found in base.css.");
  return `@media ${NIGHT} { .app { ${colours} } }`;
}

async function inlineScript(file: string): Promise<string> {
  const { code } = await transformWithOxc(readFileSync(file, "utf8"), file);
  return minifySync("inline.js", `(() => {${code.replace("export {};", "")}})()`).code;
}

/** The front end's modules need Vite to run. This server listens on no port. */
export async function firstScreens(): Promise<FirstScreens> {
  const vite = await createServer({
    configFile: false,
    root: ROOT,
    logLevel: "warn",
    plugins: [subsetFonts()],
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, watch: null, ws: false },
  });
  try {
    const renderer = await vite.ssrLoadModule(join(FOLDER, "render.tsx"));
    const { renderAll, FACES } = renderer as typeof Renderer;
    const { versions, css } = await renderAll(readFileSync(join(WWW, "core/generated/core.wasm")));
    return {
      versions,
      // `:where` leaves the rules their weights, as some are nested in themselves.
      css: `${FACES.map(ruleOf).join("")} :where(#first-screen) { ${css} ${nightByDevice(css)} }`,
      script: await inlineScript(join(FOLDER, "choose.ts")),
    };
  } finally {
    await vite.close();
  }
}

/** Pictures stand in for the canvases, and what depends on the date is left blank. */
function still(html: string): HTMLElement {
  const screen = parse(`<div id="first-screen">${html}</div>`);
  for (const card of screen.querySelectorAll(".card")) {
    const game = card.querySelector("[data-play]")?.getAttribute("data-play");
    const name = `./pictures/first-screen/${game}`;
    const sources = Object.entries(PICTURES).map(
      ([ending, media]) => `<source media="${media}" srcset="${name}${ending}.avif">`,
    );
    // Lazy, so that a visitor who is shown another screen fetches none.
    const picture = `<img src="${name}.avif" alt="" loading="lazy">`;
    card.querySelector(".sample")?.set_content(`<picture>${sources.join("")}${picture}</picture>`);
  }
  for (const dated of screen.querySelectorAll("[data-today] .date, [data-today] small")) {
    dated.set_content("&nbsp;");
  }
  return screen;
}

function pageOf(shell: string, version: Renderer.Rendered, isRoot: boolean): string {
  const { language, direction, title, description } = version;
  const page = parse(shell);
  const set = (selector: string, name: string, value: string): void => {
    for (const element of page.querySelectorAll(selector)) element.setAttribute(name, value);
  };
  set("html", "lang", language);
  set("html", "dir", direction);
  set('[property="og:title"]', "content", title);
  set('[name="description"], [property="og:description"]', "content", description);
  for (const heading of page.querySelectorAll("title, h1")) heading.textContent = title;
  const screen = still(version.html);
  // It would otherwise lie hidden under the screen.
  screen.querySelector(".frame")?.prepend(...page.querySelectorAll("noscript"));
  page.querySelector("ancient-game")?.before(screen);
  if (isRoot) return page.toString();
  set("html", "data-root", "../");
  // As text, since the parser would rewrite the tag, and servers look for its beginning.
  const stated = page.toString().replace(/<ancient-game[^>]*/, `$& lang="${language}"`);
  return stated.replace(/(?<=["(])\.\//g, "../");
}

/** Fills the built `index.html`, and writes each language's copy in a folder of its own. */
export function writeFirstScreens(folder: string, { versions }: FirstScreens): void {
  const shell = readFileSync(join(folder, "index.html"), "utf8");
  for (const [index, version] of versions.entries()) {
    if (!index) writeFileSync(join(folder, "index.html"), pageOf(shell, version, true));
    mkdirSync(join(folder, version.language), { recursive: true });
    writeFileSync(join(folder, version.language, "index.html"), pageOf(shell, version, false));
  }
}
