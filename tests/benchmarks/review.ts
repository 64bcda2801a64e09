// From the press of "Luck or skill?" to the verdict, for a long game. It drives earlier builds too.
import type { Page } from "@playwright/test";
import { played } from "../unit/core.ts";
import type { Timing } from "./phone.ts";

const [SPEC, SEED] = ["patolli:gentle", 3];
const WHOLE = played(SPEC, SEED);
/** The last few actions of a game take longer than this to play. */
const PLAYING_MILLISECONDS = 4000;

/** Runs in the page: presses the button as soon as it is there, and waits for the verdict's frame. */
async function pressAndWait(): Promise<number> {
  const frame = (): Promise<number> => new Promise(requestAnimationFrame);
  const all = (selector: string): HTMLElement[] => [
    ...(document
      .querySelector("ancient-game")
      ?.shadowRoot?.querySelectorAll<HTMLElement>(selector) ?? []),
  ];
  const button = () =>
    all(".game:not(.guarded) button").find((one) => one.textContent === "Luck or skill?");
  while (!button()) await frame();
  const pressed = performance.now();
  button()?.click();
  while (!all(".verdict").length) await frame();
  await frame();
  await frame();
  return performance.now() - pressed;
}

const open = (page: Page, url: string, record: string): Promise<unknown> =>
  page.goto(`${url}?${new URLSearchParams({ record, seats: "human human", pace: "instant" })}`, {
    waitUntil: "commit",
  });

/** The game is opened finished, so nothing can have been done ahead. */
export const reviewOfOpenedGame: Timing = async (page, { site }) => {
  await open(page, site.url, WHOLE.record);
  return page.evaluate(pressAndWait);
};

export const reviewOfPlayedGame: Timing = async (page, { site }) => {
  const last = WHOLE.history().slice(-6);
  await open(page, site.url, played(SPEC, SEED, WHOLE.length - last.length).record);
  await page.locator("[data-board]").waitFor();
  await page.waitForTimeout(PLAYING_MILLISECONDS);
  await page.locator("ancient-game").evaluate(
    (game: HTMLElementTagNameMap["ancient-game"], words) => words.map((word) => game.act(word)),
    last.map(({ word }) => word),
  );
  return page.evaluate(pressAndWait);
};
