// The frame round the board, and what lies on the table, by real touch.
import { CHOICE, MIDGAME, PATOLLI_CHOICE } from "../records.ts";
import { atRest, expect, nextButton, ready, recordOf, test } from "./support/index.ts";
import { button, centreOf, LAPTOP, PHONE, press, switchOn, visit } from "./support/site.ts";

test.use({ viewport: PHONE, hasTouch: true });

test("the bar has six controls, and the one for friends leads to live and link play", async ({
  page,
  rooms,
}) => {
  await page.setViewportSize(LAPTOP);
  await visit(page, { record: MIDGAME }, (await rooms.start()).url);
  await expect(page.locator(".toolbar button")).toHaveCount(6);
  await page.locator("[data-invite]").tap();
  await expect(page.locator("[data-link]")).toBeVisible();
  await expect(page.locator(".toolbar button")).toHaveCount(6);
  await page.locator("[data-by-link]").tap();
  await expect(page.locator("[data-send]")).toBeVisible();
});

test("no button waits with the board, and another peg's target only chooses it", async ({
  page,
}) => {
  await visit(page, { record: CHOICE, seats: "human human" });
  await expect(page.locator("[data-throw]")).toBeHidden();
  await page.locator('[data-piece="20"]').tap();
  const { x, y } = await centreOf(page.locator('[data-target="22"]'));
  await page.locator('[data-piece="15"]').tap();
  await page.touchscreen.tap(x, y);
  await expect(page.locator('[data-piece="20"]')).toHaveAttribute("aria-pressed", "true");
  expect(await recordOf(page)).toBe(CHOICE);
  await expect(button(page, "Move")).toBeVisible();
});

test("with larger text, Throw stays in view and no name breaks", async ({ page }) => {
  await visit(page, { game: "patolli:players=4" });
  await switchOn(page, "Larger text");
  await visit(page, { game: "patolli:players=4", lang: "ru" });
  for (const [width, height] of [
    [667, 330],
    [320, 568],
    [320, 480],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator("[data-throw]")).toBeInViewport({ ratio: 0.99 });
    const lines = await page.locator(".seats b").evaluateAll((names) =>
      names.map((name) => {
        const range = document.createRange();
        range.selectNodeContents(name);
        return range.getClientRects().length;
      }),
    );
    expect(lines, `at ${width}`).toEqual([1, 1, 1, 1]);
  }
});

test("where there is room, the rules leave the whole board in view", async ({ page }) => {
  await page.setViewportSize(LAPTOP);
  await visit(page, { record: PATOLLI_CHOICE });
  await press(page, "Rules");
  await expect(page.locator('[data-rule="turn"] canvas')).toHaveCount(2);
  const board = await page.locator("[data-board]").boundingBox();
  expect((await page.getByRole("dialog").boundingBox()).x).toBeGreaterThan(board.x + board.width);
});

test("a stored wooden board opens, and the page's finish wins over it", async ({ page }) => {
  await page.addInitScript(() =>
    localStorage.setItem("sticks-and-beans:settings", '{"version":1,"wood":true}'),
  );
  for (const [settings, name] of [
    [{}, "Wooden"],
    [{ finish: "incised" }, "Incised"],
  ]) {
    await visit(page, { game: "hounds", ...settings });
    await press(page, "Menu");
    await expect(page.getByRole("radio", { name })).toBeChecked();
  }
});

test("after a whole game by touch, the arrows stay away until tips are turned on again @long", async ({
  page,
}) => {
  const settings = { game: "patolli:quick,pieces=1", seats: "human human" };
  const painted = async () => {
    await atRest(page);
    return page
      .locator(".layers canvas")
      .last()
      .evaluate((canvas) => canvas.toDataURL());
  };
  const game = await visit(page, settings);
  for (let at = await game.evaluate(nextButton); at; at = await game.evaluate(nextButton))
    await page.touchscreen.tap(at.x, at.y);
  await button(page, "Play again").tap();
  expect(await recordOf(await ready(page))).toBe(settings.game);
  const plain = await painted();
  await press(page, "Menu");
  await page.getByLabel("Tips when things first happen").uncheck();
  await page.getByLabel("Tips when things first happen").check();
  await press(page, "Close");
  await expect.poll(async () => (await painted()) === plain).toBe(false);
});

test("an ending says how the last rival went out, and that a die stood on a corner", async ({
  page,
}) => {
  await visit(page, { record: "patolli:players=3,stakes=1 t2 t2", seats: "human human human" });
  await expect(page.locator("[data-status]")).toContainText("Blue went out, with no stakes left.");
  await visit(page, { record: "patolli:dice=die te" });
  await expect(page.locator("[data-status]")).toContainText("Your die stood on a corner");
});
