// The one file, alone in a folder, opened from the disk with no network.

import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "../../tools/folders.ts";
import { LANGUAGES } from "../../www/text/generated/languages.ts";
import { change } from "../browser/support/element.ts";
import {
  test as base,
  expect,
  playActions,
  playToEnd,
  ready,
  recordOf,
} from "../browser/support/index.ts";
import { startPreset } from "../browser/support/site.ts";

const test = base.extend<{ file: string }>({
  offline: true,
  file: async ({ page }, use, info) => {
    const copy = info.outputPath("on a stick.html");
    copyFileSync(join(DIST, "sticks-and-beans.html"), copy);
    const file = pathToFileURL(copy).href;
    const fetched: string[] = [];
    page.on("request", (request) => fetched.push(request.url()));
    await use(file);
    expect(fetched.filter((url) => !url.startsWith(file) && !/^(blob|data):/.test(url))).toEqual(
      [],
    );
  },
});

test("it plays a whole game against the master, which thinks in a worker", async ({
  page,
  file,
}) => {
  const worker = page.waitForEvent("worker");
  await page.goto(`${file}?game=patolli:quick&seats=human,master&seed=1&pace=instant`);
  expect((await playToEnd(page)).phase).toBe("over");
  expect(await (await worker).evaluate("typeof onmessage")).toBe("function");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("it holds every language, and keeps a game over a reload", async ({ page, file }) => {
  await page.goto(`${file}?pace=instant&seats=human,human`);
  await startPreset(page, "hounds");
  await playActions(page, 3);
  const record = await recordOf(page);
  await page.reload();
  const game = await ready(page);
  expect(await recordOf(game)).toBe(record);
  for (const lang of LANGUAGES) {
    await change(game, { lang });
    await expect(page.locator("html")).toHaveAttribute("lang", lang);
  }
});

test("it holds the sheets to print", async ({ page, file }) => {
  await page.goto(`${file}?game=hounds`);
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: /Print/ }).click();
  await expect(page.getByRole("dialog", { name: /Print/ })).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("it is a kiosk when its address says so", async ({ page, file }) => {
  await page.goto(`${file}?mode=kiosk&pace=fast`);
  const game = await ready(page);
  await expect(game.locator(".app.kiosk")).toBeVisible();
  await expect.poll(() => recordOf(game)).toMatch(/ m\d/);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});
