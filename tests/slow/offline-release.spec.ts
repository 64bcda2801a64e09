// A new release replaces the old one on the host, while visitors hold the old one in their caches.
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { DIST } from "../../tools/folders.ts";
import { embed } from "../browser/support/element.ts";
import { expect, playActions, ready, recordOf, test } from "../browser/support/index.ts";
import { kept } from "../browser/support/offline.ts";

test.use({ serviceWorkers: "allow" });

const GAME = "?game=hounds&seats=human,human&pace=instant";

/** A copy of the site in which, as after a real change, every hashed file has a new name. */
function release(name: string): string {
  const folder = test.info().outputPath(name);
  cpSync(DIST, folder, { recursive: true });
  const assets = readdirSync(join(folder, "assets"));
  for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!/\.(js|html)$/.test(file)) continue;
    let text = readFileSync(join(folder, file), "utf8");
    for (const asset of assets) text = text.replaceAll(asset, `${name}.${asset}`);
    if (file === "sw.js") text = text.replace(/\b[\da-f]{16}\b/, name);
    writeFileSync(join(folder, file), text);
  }
  for (const asset of assets) {
    renameSync(join(folder, "assets", asset), join(folder, "assets", `${name}.${asset}`));
  }
  return folder;
}

/** The releases whose files the page has loaded. */
async function running(page: Page): Promise<string[]> {
  await ready(page);
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  expect(loaded.join()).toContain(".wasm");
  return [...new Set(loaded.flatMap((url) => /assets\/(\w+)\./.exec(url)?.[1] ?? []))];
}

async function keeps(page: Page, releases: string[]): Promise<void> {
  const state = async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    const settled = !installing && !waiting && active.state === "activated";
    return settled && (await caches.keys()).map((name) => name.split(" ").at(-1));
  };
  await expect.poll(() => page.evaluate(state)).toEqual(releases);
}

test("a returning visitor runs the new release, whole, with their game", async ({
  page,
  context,
  site,
}) => {
  site.headers["Cache-Control"] = "max-age=600";
  site.folder = release("one");
  await page.goto(GAME);
  await kept(page);
  await playActions(page, 5);
  const saved = await recordOf(page);
  const oldTab = await context.newPage();
  await oldTab.goto("");
  await ready(oldTab);

  site.folder = release("two");
  await page.goto(GAME);
  expect(await running(page)).toEqual(["two"]);
  expect(await recordOf(page)).toBe(saved);
  await keeps(page, ["one", "two"]);

  await oldTab.getByRole("link", { name: "History" }).first().click();
  await expect(oldTab.getByRole("dialog")).toBeVisible();
  expect(await running(oldTab)).toEqual(["one"]);

  site.folder = release("three");
  await page.reload();
  await keeps(page, ["two", "three"]);
  await site.stop();
  await page.reload();
  expect(await running(page)).toEqual(["three"]);
  expect(await recordOf(page)).toBe(saved);
});

test("a release that was only partly fetched leaves the old one whole", async ({ page, site }) => {
  site.folder = release("one");
  await page.goto(GAME);
  await kept(page);
  site.folder = release("two");
  site.intercept = (path) => (path.endsWith(".bin") ? { status: 503 } : undefined);
  await page.reload();
  await expect.poll(() => site.requests.some((path) => /two\..*\.bin/.test(path))).toBe(true);
  await keeps(page, ["one"]);
  await site.stop();
  await page.reload();
  expect(await running(page)).toEqual(["one"]);
});

test("an embed whose cached script names files that are gone finds the new ones", async ({
  page,
  host,
  site,
}) => {
  site.folder = release("one");
  const body = readFileSync(join(site.folder, "ancient-game.js"));
  await playActions(await embed(page, host, 'game="hounds" seats="human human" pace="instant"'), 5);
  const saved = await recordOf(page);

  site.folder = release("two");
  site.intercept = (_, asked) => (asked === "/ancient-game.js" ? { body } : undefined);
  await page.reload();
  expect(await recordOf(await ready(page))).toBe(saved);
  await playActions(page, 2);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("an embed that is running when its files go offers a reload, into the new release", async ({
  page,
  host,
  site,
}) => {
  site.headers["Cache-Control"] = "max-age=600";
  site.folder = release("one");
  await playActions(await embed(page, host, 'game="hounds" seats="human human" pace="instant"'), 5);
  const saved = await recordOf(page);
  site.folder = release("two");
  await page.locator("[data-invite]").click();
  await Promise.all([page.waitForEvent("load"), page.locator("[data-reload]").click()]);
  expect(await running(page)).toEqual(["two"]);
  await page.locator("[data-invite]").click();
  await expect(page.getByRole("dialog")).toContainText("link");
  await page.getByRole("button", { name: "Close" }).click();
  expect(await recordOf(page)).toBe(saved);
  await playActions(page, 2);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
