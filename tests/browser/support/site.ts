// Drives the site as a visitor would.

import type { Locator, Page } from "@playwright/test";
import { GATHERING_MILLISECONDS } from "../../../www/app/announcer.ts";
import { ready } from "./play.ts";

export const PHONE = { width: 360, height: 640 };
export const LAPTOP = { width: 1280, height: 800 };

/** Opens the site with these settings. It is instant and seeded unless they say otherwise. */
export async function visit(
  page: Page,
  settings: Record<string, string> = {},
  at = "./",
): Promise<Locator> {
  await page.goto(`${at}?${new URLSearchParams({ pace: "instant", seed: "1", ...settings })}`);
  return ready(page);
}

/** On the site's first screen, the buttons are links. */
export const button = (page: Page, name: string | RegExp): Locator =>
  page
    .getByRole("button", { name, exact: true })
    .or(page.locator(".home").getByRole("link", { name, exact: true }))
    .and(page.locator(":not([inert] *)"));

/** From the first screen, through Set up. */
export async function startPreset(page: Page, spec: string): Promise<void> {
  await page.locator(`[data-set-up="${spec.split(":")[0]}"]`).click();
  await page.locator(`[data-preset="${spec}"]`).click();
  await page.locator("[data-start]").click();
}

/** Presses buttons in turn, and waits for what each one loads. */
export async function press(page: Page, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) {
    await button(page, name).first().click();
    await ready(page);
  }
}

/** Opens Share from the menu, as the bar does not always have room for it. */
export async function openShare(page: Page): Promise<void> {
  await press(page, "Menu");
  await page.locator("[data-share]:not([inert] *)").click();
}

export async function switchOn(page: Page, setting: string): Promise<void> {
  await press(page, "Menu");
  await page.getByLabel(setting).check();
  await press(page, "Close");
}

/** Plays to the end by script, always with the rearmost piece. */
export const finish = (page: Page): Promise<void> =>
  page.locator("ancient-game").evaluate((game) => {
    while (game.state.phase !== "over") {
      if (game.state.phase === "move") game.act(`m${game.state.moves[0]}`);
      else game.throwDice();
    }
  });

export async function centreOf(locator: Locator): Promise<{ x: number; y: number }> {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Collects all that the live region says from now on. */
export async function hear(page: Page): Promise<() => Promise<string[]>> {
  const gathered = () =>
    page.evaluate((ms) => new Promise((end) => setTimeout(end, ms)), GATHERING_MILLISECONDS);
  // What was said a moment ago has yet to reach the region.
  await gathered();
  const heard = await page.getByRole("log").evaluateHandle((log) => {
    const texts = [];
    const note = (changes) =>
      texts.push(
        ...changes.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent)),
      );
    new MutationObserver(note).observe(log, {
      childList: true,
      subtree: true,
      characterData: true,
    });
    return texts;
  });
  return async () => {
    await gathered();
    return (await heard.jsonValue()).flatMap((text) => text.split("\n"));
  };
}

/** Each list of presses opens a panel over a game. */
export const PANELS = [
  ["Menu", "Share", "QR code"],
  ["Menu"],
  ...[
    "Rules",
    "Set up a game",
    "Your games",
    "Moves so far",
    "Throws and odds",
    "The position in words",
    "History",
    "Save or open a record",
    "Print and play",
  ].map((entry) => ["Menu", entry]),
];
