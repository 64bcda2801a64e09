// `npm run benchmark`: how long each first use takes on a slow phone.
import type { Page } from "@playwright/test";
import { report, type Timing } from "./phone.ts";
import { reviewOfOpenedGame, reviewOfPlayedGame } from "./review.ts";

const CHOICE = "hounds:carter t1 t2 m0 t3 m0 t2";
const THINKING_MILLISECONDS = 2000;

/** Runs in the page: the time of the frame after the one that draws a match of the selector. */
async function timeToShow(selector: string): Promise<number> {
  const frame = (): Promise<number> => new Promise(requestAnimationFrame);
  const roots = () => [document, document.querySelector("ancient-game")?.shadowRoot];
  while (!roots().some((root) => root?.querySelector(selector)?.checkVisibility())) await frame();
  await frame();
  await frame();
  return performance.now();
}

/** Runs in the page, before its scripts: notes the frame after the last one that draws on a canvas. */
function watchCanvases(): void {
  let drawing = false;
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const { restore } = prototype;
    prototype.restore = function () {
      if (!drawing) {
        requestAnimationFrame(() =>
          requestAnimationFrame(() => {
            drawing = false;
            performance.mark("drawn");
          }),
        );
      }
      drawing = true;
      restore.call(this);
    };
  }
}

async function open(page: Page, url: string, selector: string): Promise<number> {
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(timeToShow, selector);
}

const onSite =
  (query: string, selector: string): Timing =>
  (page, { site }) =>
    open(page, site.url + query, selector);

const embedded =
  (game: string): Timing =>
  (page, { host }) =>
    open(page, host.page(`<ancient-game game="${game}"></ancient-game>`), "[data-throw]");

const wholeBoard =
  (game: string): Timing =>
  async (page, { site }) => {
    await page.addInitScript(watchCanvases);
    await open(page, `${site.url}?game=${game}&seats=human,human`, "[data-throw]");
    await page.waitForTimeout(1500);
    return page.evaluate(() => performance.getEntriesByName("drawn").at(-1)?.startTime ?? NaN);
  };

const hint: Timing = async (page, { site }) => {
  await open(page, `${site.url}?record=${CHOICE}&seats=human,human`, "[data-piece]");
  await page.waitForTimeout(THINKING_MILLISECONDS);
  const button = page.getByRole("button", { name: "Hint" });
  const pressed = await button.evaluate((button: HTMLElement) => {
    button.click();
    return performance.now();
  });
  return (await page.evaluate(timeToShow, "[data-target]")) - pressed;
};

/** From the address to a board, for a visitor who presses Play as soon as it shows. */
const playAtOnce: Timing = async (page, { site }) => {
  const play = "#first-screen.shown .primary, [data-play]";
  await open(page, site.url, play);
  const origin = () => page.evaluate(() => performance.timeOrigin);
  const start = await origin();
  await page.locator(play).first().dispatchEvent("click");
  // Before the script has come, Play is a plain link, and the clock starts again on its page.
  const shown = await page.waitForFunction(timeToShow, "[data-throw]");
  return (await shown.jsonValue()) + (await origin()) - start;
};

await report({
  "first screen": onSite("", "#first-screen.shown, [data-play]"),
  "first screen, to a board": playAtOnce,
  "whole board, hounds": wholeBoard("hounds"),
  "whole board, patolli": wholeBoard("patolli"),
  "embed, hounds": embedded("hounds"),
  "embed, patolli": embedded("patolli"),
  lesson: onSite("?mode=lesson&game=hounds", "[data-next], [data-throw]"),
  puzzle: onSite("?mode=puzzle&seed=1", "[data-piece]"),
  hint,
  "review, game played": reviewOfPlayedGame,
  "review, game opened": reviewOfOpenedGame,
});
