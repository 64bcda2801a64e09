import { CHOICE, MIDGAME } from "../records.ts";
import { expect, playActions, recordOf, test } from "./support/index.ts";
import { button, centreOf, finish, press, switchOn, visit } from "./support/site.ts";

test("a tip comes when its thing first happens, and its cross closes that tip alone @long", async ({
  page,
}) => {
  await visit(page, { game: "patolli:gentle,dice=die", seats: "human human" });
  await page.locator("[data-throw]").click();
  await expect(page.locator(".tip")).toContainText("face is the score");
  await expect(page.getByRole("log")).toContainText("face is the score");
  await press(page, "Dismiss");
  await expect(page.locator(".tip")).toBeHidden();
  await press(page, "Menu");
  await expect(page.getByLabel("Tips when things first happen")).toBeChecked();
});

test("no tip comes once tips are off @long", async ({ page }) => {
  await visit(page, { game: "patolli:gentle,dice=die", seats: "human human" });
  await press(page, "Menu");
  await page.getByLabel("Tips when things first happen").uncheck();
  await press(page, "Close");
  await page.reload();
  await playActions(page, 6);
  await expect(page.locator(".tip")).toBeHidden();
});

test("tapping a marked hole says what it does", async ({ page }) => {
  const game = await visit(page, { record: CHOICE, seats: "human human" });
  const nefer = await centreOf(page.locator('[data-piece="15"]'));
  await game.evaluate((element) => element.act("m15"));
  await page.mouse.click(nefer.x, nefer.y);
  await expect(page.locator(".status")).toContainText("Nefer, hole 15: land here to throw again.");
});

test("the rules are those in play, and open over the game without ending it", async ({ page }) => {
  await visit(page, { record: "hounds:carter t1 t2" });
  await press(page, "Rules");
  const rules = page.getByRole("dialog");
  for (const text of [
    "All pegs start in hand",
    "6 in 16",
    "on the route that Carter and Carnarvon proposed in 1912, but not their own game",
    "reconstruction",
  ]) {
    await expect(rules).toContainText(text);
  }
  await expect(rules).not.toContainText("go on to 20");
  await page.keyboard.press("Escape");
  await expect(button(page, "Rules")).toBeFocused();
  expect(await recordOf(page)).toBe("hounds:carter t1 t2");
});

test("upturning the pots is honest, and changes no throw @long", async ({
  page,
  newVisitor,
  site,
}) => {
  const plain = await newVisitor();
  await visit(plain, { game: "patolli:gentle" }, site.url);
  await visit(page, { game: "patolli:gentle" });
  await press(page, "Upturn the pots");
  await expect(page.locator(".status")).toContainText("It changes no odds");
  for (const one of [page, plain]) await finish(one);
  expect(await recordOf(page)).toBe(await recordOf(plain));
});

test("a hint chooses the best piece and gives its reason", async ({ page }) => {
  await visit(page, {
    record: "hounds:quick t1 t2 m1 t1 m1 t4 m2 t1 m2 t5 m20 t4 m25 t1 m3 t1",
    seats: "human human",
  });
  await press(page, "Hint");
  await expect(page.locator(".status")).toContainText(
    "Best is the move from 29: it takes a rival piece.",
  );
  await expect(page.locator('[data-piece="29"]')).toHaveAttribute("aria-pressed", "true");
});

test("the chances are hidden until asked for, and then add up", async ({ page }) => {
  await visit(page, { record: MIDGAME });
  await expect(page.locator(".seats")).not.toContainText("%");
  await switchOn(page, "Show the chances to win");
  await expect(page.locator(".seats")).toContainText("%");
  const [own, rival] = (await page.locator(".seats small").allTextContents()).map((text) =>
    Number.parseInt(text, 10),
  );
  expect(Math.abs(own + rival - 100)).toBeLessThanOrEqual(1);
});

test("a language is fetched when chosen, and changes what is already on screen", async ({
  page,
  site,
}) => {
  await visit(page, { record: CHOICE });
  expect(site.requests.filter((path) => /\/(ru|es)-/.test(path))).toEqual([]);
  await press(page, "Menu", "Русский", "Закрыть");
  await expect(page.locator(".status")).toContainText("У вас выпало 2.");
  await press(page, "Правила");
  await expect(page.getByRole("dialog")).toContainText("У каждой стороны 5 фишек");
  expect(site.requests.filter((path) => /\/es-/.test(path))).toEqual([]);
});

test("a hint is fetched while the player thinks, and a first puzzle waits for no saves", async ({
  page,
}) => {
  const weights = page.context().waitForEvent("requestfinished", (one) => /\.bin/.test(one.url()));
  await visit(page, { record: CHOICE });
  await weights;

  await page.route("**/saves*.wasm", () => {});
  await visit(page, { mode: "puzzle" });
  await expect(page.locator("[data-status]")).toContainText("Find the best move.");
});
