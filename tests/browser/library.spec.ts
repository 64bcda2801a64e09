// "Your games", second tabs, and the browser's Back.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tools/browsers.ts";
import { CHOICE } from "../records.ts";
import { embed, QUICK, TINY, tag } from "./support/element.ts";
import { expect, playActions, ready, recordOf, test } from "./support/index.ts";
import { button, finish, press, startPreset, visit } from "./support/site.ts";

const saved = (page) => page.locator("[data-saved]:not([inert] *)");

async function begin(page, spec: string, actions = 3): Promise<string> {
  await startPreset(page, spec);
  await playActions(page, actions);
  await expect(page.locator(".prompt")).toContainText("Your turn");
  const record = await recordOf(page);
  await page.locator("[data-home]").click();
  return record;
}

test("two games in progress and a finished one are there after a restart", async ({ site }) => {
  const launch = () =>
    chromium.launchPersistentContext(test.info().outputPath("profile"), chromiumOptions());
  let browser = await launch();
  let page = await browser.newPage();
  await visit(page, {}, site.url);
  await page.locator('[data-play="hounds"]').click();
  await finish(page);
  const over = await recordOf(page);
  await page.locator("[data-home]").click();
  const records = [await begin(page, "hounds"), await begin(page, "patolli:gentle")].reverse();
  // Nobody acts in this one.
  await startPreset(page, "hounds:carter");
  await browser.close();

  browser = await launch();
  page = await browser.newPage();
  await visit(page, {}, site.url);
  await expect(saved(page)).toHaveText([
    /^Patolli · Gentle Your turn you, fair bot Step \d+ today, \d+:\d\d\s[AP]M$/,
    /^Hounds and Jackals · Classic Your turn/,
    /^Hounds and Jackals · Quick You (won|lost)/,
  ]);
  for (const [index, record] of [...records, over].entries()) {
    await saved(page).nth(index).click();
    expect(await recordOf(await ready(page))).toBe(record);
    if (record !== over) await press(page, "Home");
  }
  await press(page, "Luck or skill?");
  await expect(page.locator("[data-verdict]")).toBeVisible();
  await press(page, "Back to your game", "Menu", "Replay this game", "Step back");
  expect(await recordOf(page)).toBe(over.replace(/ \w+$/, ""));
  await browser.close();
});

test("two tabs on one game follow each other, and another game disturbs neither @long", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const one of [page, other]) await visit(one, { game: "hounds", seed: "" });
  await playActions(page, 30);
  await expect(page.locator(".prompt")).toContainText("Your turn");
  const record = await recordOf(page);
  await expect.poll(() => recordOf(other)).toBe(record);
  await playActions(other, 2);
  await expect(other.locator(".prompt")).toContainText("Your turn");
  const later = await recordOf(other);
  await expect.poll(() => recordOf(page)).toBe(later);
  await press(other, "Home");
  await begin(other, "patolli:gentle");
  await expect(saved(other)).toHaveCount(2);
  await page.reload();
  expect(await recordOf(await ready(page))).toBe(later);
});

test("games are deleted, put back, and carried to another device in a file @long", async ({
  page,
  newVisitor,
  site,
}) => {
  await visit(page);
  const record = await begin(page, "hounds");
  await begin(page, "patolli:gentle");
  await press(page, "Manage", /^Delete: Patolli/);
  await expect(saved(page)).toHaveText([/^Hounds/]);
  await press(page, "Put back");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Save all to a file"),
  ]);
  await press(page, "Delete all", "Yes, delete");
  await page.reload();
  await expect((await ready(page)).locator("[data-saved]")).toHaveCount(0);

  const other = await newVisitor();
  await visit(other, {}, site.url);
  await press(other, "Menu", "Your games");
  const open = (buffer) =>
    other
      .locator("[type=file]")
      .setInputFiles({ name: "<b>.json", mimeType: "application/json", buffer });
  const buffer = readFileSync(await download.path());
  await open(buffer.subarray(0, 99));
  await expect(other.locator(".notice [role=status]")).toContainText(
    "“<b>.json” is not a file of saved games",
  );
  await open(buffer);
  await expect(other.locator(".notice [role=status]")).toHaveText("2 games added.");
  await saved(other).last().click();
  expect(await recordOf(await ready(other))).toBe(record);
});

test("a game that is deleted while on screen goes, and a reload doesn't bring it back", async ({
  page,
}) => {
  await visit(page);
  await page.locator('[data-play="patolli"]').click();
  await playActions(page, 1);
  await press(page, "Menu", "Your games", /^Delete: Patolli/, "Put back", "Close");
  expect(await recordOf(page)).toMatch(/^patolli:gentle t/);
  await press(page, "Menu", "Your games", /^Delete: Patolli/, "Close");
  await expect(page.locator(".home")).toBeVisible();
  await page.goForward();
  await page.reload();
  expect(await recordOf(await ready(page))).toBe("");
});

test("600 games are listed, and when storage runs out the oldest finished ones go @long", async ({
  page,
}) => {
  await visit(page, { game: "hounds:quick" });
  await finish(page);
  await page.evaluate(() => {
    const [key, text] = Object.entries(localStorage).find(([name]) => name.includes(":game:"));
    const entry = JSON.parse(text);
    for (let n = 1; n < 600; n++) {
      localStorage.setItem(
        key.replace(entry.id, `n${n}`),
        JSON.stringify({ ...entry, id: `n${n}`, changed: n }),
      );
    }
  });
  await visit(page);
  await press(page, "All 600");
  await expect(saved(page)).toHaveCount(50);
  await press(page, "Close");
  await startPreset(page, "hounds");
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await playActions(page, 1);
  await expect(page.getByRole("alert")).toContainText("oldest finished game");
  await page.reload();
  await press(page, "Home", /^All \d+/);
  await expect(saved(page).first()).toContainText("Classic");
  await expect(page.locator('[data-saved="n1"]')).toHaveCount(0);
});

test("an embed's pages keep their own games, whatever trackers add @long", async ({
  page,
  host,
}) => {
  const address = host.page(tag(QUICK.replace('seed="1"', 'seats="human human"')));
  const open = async (query) => {
    await page.goto(address + query);
    return recordOf(await ready(page));
  };
  const records = [];
  for (const [query, actions] of [
    ["?p=1&fbclid=x", 3],
    ["?p=2", 5],
  ]) {
    expect(await open(query)).toBe("hounds:quick");
    await playActions(page, actions);
    records.push(await recordOf(page));
  }
  expect([await open("?utm_source=mail&p=1"), await open("?p=2&gclid=1")]).toEqual(records);
  await press(page, "Menu", "Your games");
  await expect(saved(page)).toHaveCount(1);
});

test("an embed keeps 20 finished games, and no embed, frame or kiosk writes history @long", async ({
  page,
  host,
  site,
}) => {
  const game = await embed(page, host, TINY);
  for (let count = 0; count < 22; count++) {
    await game.evaluate((element) => Object.assign(element, { record: "hounds:pegs=1" }));
    await finish(page);
  }
  const history = (where) => where.evaluate(() => [window.history.length, window.history.state]);
  const before = await history(page);
  await press(page, "Menu", "Your games");
  await expect(saved(page)).toHaveCount(20);
  expect(await history(page)).toEqual([before[0], null]);

  await page.goto(host.page(`<iframe src="${site.url}" width="600" height="700"></iframe>`));
  const frame = await ready(page.frameLocator("iframe"));
  await frame.locator('[data-play="hounds"]').click();
  await frame.getByRole("button", { name: "Menu" }).click();
  await expect(frame.getByRole("dialog")).toBeVisible();
  expect(await history(frame)).toEqual([before[0] + 1, null]);

  await visit(page, { mode: "kiosk" });
  await page.locator("[data-wake]").click();
  await press(page, "Menu");
  expect(await history(page)).toEqual([before[0] + 2, null]);
});

test("on the site, Back closes a panel, then leaves the game, and Forward returns @long", async ({
  page,
}) => {
  await visit(page);
  await page.locator('[data-play="patolli"]').click();
  await playActions(page, 1);
  const record = await recordOf(page);
  await press(page, "Menu", "Close", "Rules");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await recordOf(page)).toBe(record);
  await page.goBack();
  await expect(saved(page)).toHaveCount(1);
  await page.goForward();
  await expect.poll(() => recordOf(page)).toBe(record);
  await page.goForward();
  await expect(page.getByRole("dialog")).toContainText("Patolli · Gentle");
});

test("a live room is listed beside a local game, and one press returns to its seat @long", async ({
  page,
  rooms,
}) => {
  await visit(page, { record: CHOICE }, (await rooms.start()).url);
  await page.locator("[data-invite]").click();
  await expect(page.locator("[data-link]")).toHaveValue(/#./);
  await press(page, "Close", "Home");
  await begin(page, "patolli:gentle");
  await visit(page, {}, rooms.url);
  await expect(saved(page)).toHaveText([
    /^Patolli/,
    /Live game Nobody has joined yet you, free seat/,
  ]);
  await saved(page).last().click();
  await expect(page.locator("[data-piece]")).toHaveCount(3);
  await expect(button(page, "Undo")).toHaveCount(0);
});
