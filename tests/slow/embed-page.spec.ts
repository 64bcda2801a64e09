// What the Embed page saves, and the pages around it.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import sharp from "sharp";
import { snippetOf, TYPED } from "../browser/support/embed-page.ts";
import { expect, ready, recordOf, test } from "../browser/support/index.ts";
import { kept } from "../browser/support/offline.ts";
import { press } from "../browser/support/site.ts";

async function download(page, name): Promise<string> {
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name }).click();
  const file = await saving;
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

test("a diagram is set out by pressing on it, and saved as a picture", async ({ page }) => {
  await page.goto("./embed.html");
  await page.getByRole("radio", { name: "Diagram" }).check();
  const board = page.locator(".diagram .board");
  const { width, height } = await board.boundingBox();
  for (const side of [-1, 1]) {
    await board.click({ position: { x: width / 2 + side * height * 0.07, y: height / 2 } });
  }
  expect(await snippetOf(page)).toMatch(/pieces="(\d+) \/ \1"/);
  const picture = sharp(await download(page, "Save as a picture"));
  expect(await picture.metadata()).toMatchObject({ format: "png", width: 2400, height: 2400 });
  expect((await picture.stats()).channels[0].stdev).toBeGreaterThan(20);
});

test("their kiosk is one file that plays from a disk, with their words and logo", async ({
  page,
  context,
}) => {
  await page.goto("./embed.html");
  await page.getByRole("radio", { name: "Kiosk" }).check();
  await page.getByRole("radio", { name: "Patolli" }).check();
  await page.getByLabel("Title").fill(TYPED);
  await page.getByRole("combobox", { name: "readers" }).selectOption("es");
  await page.getByLabel("Title").fill("Nuestro petate");
  const logo = page.locator('[data-picture="logo"] [type=file]');
  await logo.setInputFiles({ name: "a.png", mimeType: "image/png", buffer: Buffer.from("no") });
  await expect(page.getByRole("alert")).toContainText("not a picture");
  const buffer = readFileSync("www/site/public/icons/512.png");
  await logo.setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
  await expect(page.locator("[slot=logo]")).toBeVisible();
  const file = await download(page, "Download your kiosk");

  await context.setOffline(true);
  await page.goto(pathToFileURL(file).href);
  await expect(page.locator("[slot=title]:visible")).toHaveText(TYPED);
  await expect(page.locator("[slot=logo]:visible")).toHaveJSProperty("naturalHeight", 160);
  await press(page, "Español", "Dos jugadores");
  await expect(page.locator("[slot=title]:visible")).toHaveText("Nuestro petate");
  expect(await recordOf(page)).toBe("patolli:quick");
});

test("their kiosk keeps their file of texts, and offers only their languages", async ({
  page,
  context,
}) => {
  await page.goto("./embed.html");
  await page.getByRole("radio", { name: "Kiosk" }).check();
  await page.getByText("Languages and your own wording").click();
  for (const name of ["Deutsch", "Español", "Français", "Русский"])
    await page.getByRole("checkbox", { name }).uncheck();
  const choose = (twoPlayers) =>
    page.locator("details:has(.offered) [type=file]").setInputFiles({
      name: "it.json",
      mimeType: "application/json",
      buffer: Buffer.from(JSON.stringify({ panels: { kiosk: { twoPlayers } } })),
    });
  await choose("{Due");
  await expect(page.getByRole("alert")).toContainText("panels.kiosk.twoPlayers");
  await choose("Due giocatori");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.getByLabel("If it adds a language").fill("it");
  const file = await download(page, "Download your kiosk");

  await context.setOffline(true);
  await page.goto(pathToFileURL(file).href);
  const offered = page.locator(".languages:not([inert] *) button");
  await expect(offered).toHaveText(["Italiano", "English", "العربية"]);
  await press(page, "Italiano", "Due giocatori");
  expect(await recordOf(page)).toBe("hounds:quick");
});

test("a file of texts is read in UTF-16 too, and its faults are told in the editor's language", async ({
  page,
}) => {
  await page.goto("./embed.html?lang=de");
  await page.locator("details:has(.offered) summary").click();
  const choose = (buffer) =>
    page
      .locator("details:has(.offered) [type=file]")
      .setInputFiles({ name: "mine.json", mimeType: "application/json", buffer });
  const json = JSON.stringify({ "play.play.throw": "Lanza, José", "play.bar.hint": "{oops" });
  await choose(Buffer.from(json, "latin1"));
  await expect(page.getByRole("alert")).toContainText("mine.json ist nicht in UTF-8");
  await choose(Buffer.from(`\ufeff${json}`, "utf16le"));
  await expect(page.locator("[data-throw]")).toHaveText("Lanza, José");
  await expect(page.getByRole("alert")).toContainText("play.bar.hint: Der Text ist bei Zeichen 1");
});

test("it opens in the site's language, and leads to an article that works", async ({ page }) => {
  await page.goto("./?lang=ru");
  await page.locator('a[href*="embed.html"]').click();
  await expect(page.locator("h1")).toHaveText("Игра на вашем сайте");
  await page.getByRole("link", { name: "Пример статьи" }).click();
  for (const mode of ["[mode=diagram]", "[mode=replay]", ":not([mode])"]) {
    const game = page.locator(`ancient-game${mode}`);
    await game.scrollIntoViewIfNeeded();
    expect(await recordOf(await ready(game))).toMatch(/^hounds/);
  }
  await expect(page.locator("[data-note]")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("it keeps an offline copy", async ({ page, context }) => {
    await page.goto("./embed.html");
    await kept(page);
    await context.setOffline(true);
    await page.reload();
    expect(await snippetOf(page)).toContain("hounds:quick");
  });
});
