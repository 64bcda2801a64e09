// What the first screen and the game screen show a newcomer, by real touch on a phone.
import { CHOICE, MIDGAME, NEEDS_ONE } from "../records.ts";
import { expect, ready, recordOf, test } from "./support/index.ts";
import { button, centreOf, finish, PHONE, press, switchOn, visit } from "./support/site.ts";

test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

const LAST_MOVE = `${NEEDS_ONE} t1`;

test("both Play buttons are in view, and later start the rules and opponent last used @long", async ({
  page,
}) => {
  await visit(page);
  await page.locator('[data-play="patolli"]').tap();
  expect(await recordOf(await ready(page))).toBe("patolli:gentle");
  await press(page, "Throw", "Home", /Quick · fair bot Set up/);
  await page.locator('[data-preset="hounds:carter"]').tap();
  await page.getByRole("combobox", { name: "Jackals" }).selectOption("master bot");
  await press(page, "Start the game", "Throw", "Home");
  await page.reload();
  await ready(page);
  for (const play of await page.locator("[data-play]").all())
    await expect(play).toBeInViewport({ ratio: 1 });
  await page.locator('[data-play="hounds"]').tap();
  expect(await recordOf(await ready(page))).toBe("hounds:carter");
  await expect(page.locator(".seats li").last()).toHaveText("Jackals master bot");
});

test("a phone shows six labelled controls, and every name whole", async ({ page }) => {
  await visit(page, { game: "patolli:gentle,players=4" });
  await expect(page.locator(".toolbar button:visible")).toHaveText(
    ["Home", "Undo", "Hint", "Rules", "Friends", "Menu"],
    { useInnerText: true },
  );
  await press(page, "Menu", "Set up a game");
  await page.getByLabel("Name for Red").fill("Maximiliano");
  await press(page, "Start the game", "Throw");
  const seat = page.locator(".seats li").first();
  await expect(seat.getByRole("img")).toHaveAccessibleName(/3 in hand; 15 stakes/);
  expect(
    await seat
      .locator("b")
      .evaluate((name) => name.scrollWidth <= name.clientWidth && name.offsetHeight < 25),
  ).toBe(true);
});

test("the dice fall on the board, and then rest in the tray", async ({ page }) => {
  await page.clock.install();
  await visit(page, { record: MIDGAME, pace: "slow" });
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.locator("[data-throw]").tap();
  await expect
    .poll(async () => (await page.locator(".thrown").boundingBox()).width)
    .toBeGreaterThan(200);
  await page.clock.runFor(3000);
  await expect(page.locator(".thrown")).toHaveCount(0);
  await expect(page.locator(".tray b")).toHaveText((await recordOf(page)).at(-1));
});

test("the tray shows the trial throw that is to be moved, also after a reload", async ({
  page,
}) => {
  const game = await visit(page, { game: "hounds" });
  await game.evaluate((element) => ["t2", "t3"].map((word) => element.act(word)));
  await expect(page.locator(".tray b")).toHaveText("2");
  await page.reload();
  await expect(page.locator(".tray b")).toHaveText("2");
});

test("taps that hurry the last move don't press Play again, and a later one does @long", async ({
  page,
}) => {
  await page.clock.install();
  await visit(page, { record: `${LAST_MOVE} m29`, seed: "2" });
  const { x, y } = await centreOf(button(page, "Play again"));
  await visit(page, { record: LAST_MOVE, pace: "normal" });
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.locator("[data-throw]").tap();
  for (let tap = 0; tap < 12; tap++) {
    await page.clock.runFor(500);
    await page.touchscreen.tap(x, y);
  }
  await expect(page.getByRole("heading", { name: "You won!" })).toBeVisible();
  await page.clock.runFor(1000);
  await button(page, "Play again").tap();
  await expect.poll(() => recordOf(page)).toBe("hounds:pegs=1");
});

test("with real dice, a hurrying tap or Enter enters no score", async ({ page }) => {
  await page.clock.install();
  await visit(page, { record: "patolli:gentle t4", seats: "human human", pace: "normal" });
  await switchOn(page, "Throw real dice and enter the score");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const { x, y } = await centreOf(page.locator("[data-throw]"));
  await page.locator("[data-throw]").press("Enter");
  for (let again = 0; again < 6; again++) {
    await page.clock.runFor(400);
    await page.keyboard.press("Enter");
    await page.touchscreen.tap(x + 60, y);
  }
  await expect(button(page, "All on edge")).toBeVisible();
  expect(await recordOf(page)).toBe("patolli:gentle t4 m0");
});

test("the wait for an exact throw shows what it needs, with real dice too", async ({ page }) => {
  await visit(page, { record: NEEDS_ONE });
  await expect(page.locator("[data-throw]")).toHaveAttribute("data-needs", "1");
  await expect(page.locator(".prompt")).toContainText("Needs exactly 1");
  await switchOn(page, "Throw real dice and enter the score");
  await expect(page.locator(".prompt")).toContainText("enter the score. Needs exactly 1");
});

test("another preset keeps the players and the die, in Set up and after a loss @long", async ({
  page,
}) => {
  await visit(page, { game: "patolli:gentle,players=4,dice=die" });
  await press(page, "Menu", "Set up a game");
  await page.getByLabel("Cruel").check();
  await press(page, "Start the game");
  expect(await recordOf(page)).toBe("patolli:cruel,players=4,dice=die");
  await visit(page, { record: "patolli:stakes=1,dice=die t2" });
  await press(page, "Try the gentle rules");
  expect(await recordOf(page)).toBe("patolli:gentle,dice=die");
});

test("after Hint, one Enter makes the move", async ({ page }) => {
  await visit(page, { record: CHOICE, seats: "human human" });
  await button(page, "Hint").press("Enter");
  await expect(page.locator("[data-target]")).toBeFocused();
  await page.keyboard.press("Enter");
  expect(await recordOf(page)).toMatch(new RegExp(`^${CHOICE} m\\d+$`));
});

test("a loss says “you”, tells the last payout, and blames no gambler who has stakes", async ({
  page,
}) => {
  await visit(page, { record: "patolli:gentle t4 m0 te" });
  const ending = page.locator("[data-status]");
  await expect(ending.getByRole("heading", { level: 3 })).toHaveText("You lost this time");
  await expect(ending).toContainText("Blue took your 15 stakes.");
  await expect(ending).not.toContainText("freedom");
  await expect(page.locator(".petals")).toHaveCount(0);
});

test("an ending shows its turning points on the board, and its buttons fit a phone on its side @long", async ({
  page,
}) => {
  await visit(page, { game: "hounds:quick", seed: "5" });
  await finish(page);
  const points = page.getByRole("region", { name: "Turning points" }).getByRole("button");
  await expect(points.nth(1)).toHaveText(/threw \d\. .+\d+%$/);
  const cards = () =>
    page.locator(".seats [role=img]").evaluateAll((all) => all.map((one) => one.ariaLabel));
  const [whole, last] = [await recordOf(page), await cards()];
  await points.first().tap();
  await expect(page.locator("[data-verdict]")).toHaveText(/^(You|Other|So)\D+$/);
  expect(whole.startsWith(`${await recordOf(page)} `)).toBe(true);
  expect(await cards()).not.toEqual(last);
  await press(page, "Back to your game");
  await page.setViewportSize({ width: 667, height: 340 });
  for (const one of await page.locator(".ending .choices button").all())
    await expect(one).toBeInViewport({ ratio: 1 });
});
