// The analysis board, and the progress that Your games shows.
import { readFileSync } from "node:fs";
import { embed } from "./support/element.ts";
import { expect, playActions, ready, recordOf, stateOf, test } from "./support/index.ts";
import { readLink, writeLink } from "./support/links.ts";
import { button, finish, press, visit } from "./support/site.ts";

test.use({ hasTouch: true });

const cut = (record, at) => record.split(" ", at + 1).join(" ");

async function analysed(page): Promise<string> {
  await visit(page, { game: "hounds:quick", seed: "5" });
  await finish(page);
  const whole = await recordOf(page);
  await page.locator("[data-review]").click();
  await expect(page.locator("[data-verdict]")).toHaveText(/^(You|Other|So)\D+$/);
  await ready(page);
  return whole;
}

async function toWorstMistake(page): Promise<number> {
  const at = Number(await page.locator("[data-moment]").getAttribute("data-moment"));
  await press(page, "Biggest mistake");
  await expect(page.locator("[data-chance]")).toHaveCount((await stateOf(page)).moves.length);
  return at;
}

test("a finished game opens with its verdict, moves and chances, and has an address", async ({
  page,
  newVisitor,
}) => {
  const whole = await analysed(page);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.keyboard.press("ArrowLeft");
  expect(await recordOf(page)).toBe(whole.replace(/ \w+$/, ""));
  await page.locator("[data-move]").first().click();
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => recordOf(page)).toBe(cut(whole, 2));

  const at = await toWorstMistake(page);
  expect(await recordOf(page)).toBe(cut(whole, at));
  await expect(page.locator("[data-move][aria-current=true]")).toContainText("?");
  await expect(page.locator("[data-status]")).toContainText(/That took [\d.]+% off.+Best is/);
  const chances = (await page.locator("[data-chance]").allTextContents()).map(Number.parseFloat);
  const best = Number.parseFloat(await page.locator("[data-chance].best").textContent());
  expect(best).toBe(Math.max(...chances));

  await expect.poll(() => readLink(page.url())).toMatchObject({ record: whole, at });
  const friend = await newVisitor();
  await friend.goto(page.url());
  await expect(friend.locator("[data-chance]")).toHaveCount(chances.length);
  expect(await recordOf(friend)).toBe(cut(whole, at));
  await page.goBack();
  await expect(button(page, "Play again")).toBeVisible();
  expect(await recordOf(page)).toBe(whole);
});

test("another move leads into a game against the bot, which outlasts a reload and changes nothing", async ({
  page,
}) => {
  const whole = await analysed(page);
  const stored = () =>
    page.evaluate(() => Object.entries(localStorage).filter(([key]) => /:game:/.test(key)));
  const before = await stored();
  expect(before).toHaveLength(1);
  const at = await toWorstMistake(page);
  await page.locator("[data-target]").tap();
  await expect(button(page, "Back to the review")).toBeVisible();
  await playActions(page, 2);
  await page.locator("[data-throw]:not([aria-disabled=true]), [data-piece]").first().waitFor();
  const tried = await recordOf(page);
  expect(cut(tried, at)).toBe(cut(whole, at));
  expect(cut(tried, at + 1)).not.toBe(cut(whole, at + 1));
  await expect.poll(() => page.evaluate(() => history.state.route.screen.now?.record)).toBe(tried);
  await page.reload();
  expect(await recordOf(await ready(page))).toBe(tried);
  await finish(page);
  await expect(page.locator(".ending")).not.toContainText("Play again");
  await press(page, "Back to the review");
  expect(await recordOf(page)).toBe(cut(whole, at));
  await press(page, "Back to your game");
  expect([await recordOf(page), await stored()]).toEqual([whole, before]);
});

test("a replay's link opens at its start, and gives nothing away until asked", async ({
  page,
  site,
}) => {
  const record = "hounds:pegs=1 t1 t2 m1 t5 m1 t1 m2 t4 m20";
  const players = [0, 1].map(() => ({ name: "", level: null }));
  await page.goto(`${site.url}#${writeLink({ kind: "replay", record, players })}`);
  expect(await recordOf(await ready(page))).toBe("hounds:pegs=1");
  await expect(page.locator("[data-verdict], [data-chance]")).toHaveCount(0);
  expect(site.requests.filter((path) => /advice.*wasm/.test(path))).toEqual([]);
  await page.locator("[data-review]").click();
  await expect(page.locator("[data-verdict]")).toBeVisible();
});

test("rules without choices ask no question of skill, and a host keeps its arrow keys", async ({
  page,
  host,
}) => {
  await embed(page, host, 'game="hounds:1912" seed="1" pace="instant"');
  await finish(page);
  await press(page, "Show the chances");
  await page.locator("[data-verdict]").click();
  await expect(page.getByRole("columnheader")).toHaveText(["Player", "Luck"]);
  await press(page, "Step back");
  await expect(button(page, /mistake|Play from here/)).toHaveCount(0);
  await press(page, "Rules");
  await expect(page.getByRole("dialog")).not.toContainText("Playing well");
  await press(page, "Close");
  const shown = await recordOf(page);
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press("ArrowLeft");
  expect(await recordOf(page)).toBe(shown);
});

test("progress counts a game played alone, not one with a hint, and travels in the file @long", async ({
  page,
  newVisitor,
  site,
}) => {
  await visit(page, { game: "hounds:quick", seed: "5" });
  while (!((await stateOf(page)).moves.length > 1)) await playActions(page, 1);
  await press(page, "Hint");
  await page.reload();
  await ready(page);
  await finish(page);
  await press(page, "Menu", "Your games");
  await expect(page.getByRole("dialog")).toContainText("Finish a game without hints or undo");
  await press(page, "Close", "Play again");
  await finish(page);
  await press(page, "Menu", "Your games");
  const progress = page.locator("[data-progress]");
  await expect(progress).toContainText("in your last game.");
  expect((await progress.locator("dt").allTextContents()).sort()).toEqual([
    "You",
    "easy bot",
    "fair bot",
    "master bot",
  ]);
  const shown = await progress.textContent();

  const saving = page.waitForEvent("download");
  await press(page, /^Save/);
  const file = { ...JSON.parse(readFileSync(await (await saving).path(), "utf8")), games: [] };
  const other = await newVisitor();
  await visit(other, { mode: "games" }, site.url);
  const buffer = Buffer.from(JSON.stringify(file));
  await other
    .locator("[type=file]")
    .setInputFiles({ name: "games.json", mimeType: "text/plain", buffer });
  await expect(other.locator("[data-progress]")).toHaveText(shown);
});
