import { expect, playActions, recordOf, test } from "./support/index.ts";
import { button, centreOf, finish, press, visit } from "./support/site.ts";

const MILLIMETRE = 96 / 25.4;

test.use({ viewport: { width: 1920, height: 1080 } });

const kiosk = (page, settings = {}) => visit(page, { mode: "kiosk", ...settings });

async function smallButtons(page): Promise<string[]> {
  return page
    .locator("button:not(.unseen):visible")
    .evaluateAll(
      (all, least) =>
        all
          .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < least)
          .map((one) => one.outerHTML),
      15 * MILLIMETRE,
    );
}

test("it plays by itself until paused, and a touch starts a quick game with no move @long", async ({
  page,
}) => {
  await page.clock.install();
  await kiosk(page);
  await expect.poll(() => recordOf(page)).toMatch(/^hounds:quick t/);
  await press(page, "Pause");
  const paused = await recordOf(page);
  await page.clock.runFor(20_000);
  expect(await recordOf(page)).toBe(paused);
  await press(page, "Go on");
  await expect.poll(() => recordOf(page)).not.toBe(paused);

  // Here the Throw button will appear.
  await page.mouse.dblclick(1700, 1030);
  await expect(page.locator("[data-throw]")).toBeVisible();
  expect(await recordOf(page)).toBe("hounds:quick");
});

test("a key wakes it too, and `game` says what is played", async ({ page }) => {
  await kiosk(page, { game: "patolli:cruel" });
  await page.keyboard.press("x");
  await expect(page.locator("[data-throw]")).toBeFocused();
  expect(await recordOf(page)).toBe("patolli:cruel");
});

test("the countdown leaves 20 seconds, and one touch stays without a move @long", async ({
  page,
}) => {
  await page.clock.install();
  await kiosk(page, { idle: "300", seats: "human human" });
  await press(page, "Or play Patolli");
  await playActions(page, 2);
  const record = await recordOf(page);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 200_000);
  await expect(page.getByRole("alertdialog")).toHaveCount(0);
  await page.clock.fastForward(100_000);
  await expect(page.getByRole("alert")).toHaveText("The game starts afresh in 25 seconds.");
  await page.clock.runFor(20_000);
  await expect(page.getByRole("timer")).toContainText("5 seconds");
  await page.locator("[data-throw]").click({ force: true });
  await expect(page.getByRole("alertdialog")).toHaveCount(0);
  await page.clock.runFor(60_000);
  expect(await recordOf(page)).toBe(record);
});

test("the reset leaves nothing of the last visitor, and nothing was stored @long", async ({
  page,
  context,
}) => {
  await page.clock.install();
  await kiosk(page, { lang: "es" });
  await press(page, "Toca para jugar", "English");
  await playActions(page, 3);
  await press(page, "Menu");
  for (const setting of ["Night", "Larger text", "Throw real dice"])
    await page.getByLabel(setting).check();
  await page.clock.runFor(90_000);
  await press(page, "Toca para jugar");
  expect(await recordOf(page)).toMatch(/^\w+:quick$/);
  await expect(page.locator('.app[data-theme="light"]:not(.large) [data-throw]')).toHaveText(
    "Tirar",
  );
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await context.storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
});

test("every button suits a gallery, every panel closes, and nothing leads out @long", async ({
  page,
  rooms,
}) => {
  const elsewhere = [];
  const { url } = await rooms.start();
  page.on(
    "request",
    (request) => request.url().includes(url.slice(0, -1)) || elsewhere.push(request.url()),
  );
  await visit(page, { mode: "kiosk" }, url);
  const check = async () => {
    expect(await smallButtons(page)).toEqual([]);
    await expect(page.locator("a, [data-share], [data-invite], [type=file]")).toHaveCount(0);
    await expect(button(page, /Print|Challenge|friends/)).toHaveCount(0);
  };
  await check();
  await press(page, "Touch to play");
  await expect(button(page, "Русский")).toBeVisible();
  await page.locator("ancient-game").evaluate((game) => ["t1", "t2"].map((word) => game.act(word)));
  await check();
  await finish(page);
  const entries = [
    "Moves so far",
    "Throws and odds",
    "The position in words",
    "History",
    "Set up a game",
  ];
  for (const presses of [["Rules"], ["Menu"], ...entries.map((entry) => ["Menu", entry])]) {
    await press(page, ...presses);
    await check();
    await press(page, "Close");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
  await press(page, "Luck or skill?");
  await check();
  await press(page, "Home");
  await check();

  const refused = await page.locator(".app").evaluate((app) => {
    const options = { cancelable: true, composed: true, ctrlKey: true, key: "+" };
    const events = [
      new MouseEvent("contextmenu", options),
      new WheelEvent("wheel", options),
      new KeyboardEvent("keydown", options),
    ];
    return [...events.map((event) => !app.dispatchEvent(event)), getComputedStyle(app).touchAction];
  });
  expect(refused).toEqual([true, true, true, "pan-y"]);
  expect(elsewhere).toEqual([]);
});

test("it offers one player, two or the lesson, and keeps to the rules that it is given @long", async ({
  page,
}) => {
  await page.clock.install();
  await kiosk(page, { game: "patolli:gentle", seats: "human easy", idle: "600" });
  const seats = page.locator(".seats");
  const leave = async () => {
    await page.clock.fastForward(600_000);
    await press(page, "Start afresh");
  };
  await press(page, "Two players");
  await expect(seats).not.toContainText("bot");
  await press(page, "New game");
  expect(await recordOf(page)).toBe("patolli:gentle");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await leave();
  await press(page, "One player");
  await expect(seats).toContainText("easy bot");
  await leave();
  await press(page, "Learn");
  await expect(page.locator(".lesson-line")).toBeVisible();
});

test("a touch that slides, or two fingers, keep the game at the warning @long", async ({
  page,
}) => {
  await page.clock.install();
  await kiosk(page, { game: "hounds", seats: "human human", idle: "600" });
  const screen = await page.context().newCDPSession(page);
  async function swipe(...xs: number[]): Promise<void> {
    for (const [type, y] of [["touchStart", 100], ["touchMove", 300], ["touchEnd"]] as const) {
      const touchPoints = y ? xs.map((x, id) => ({ id, x, y })) : [];
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
  }
  await swipe(200);
  await expect(page.locator("[data-wake]")).toHaveCount(0);
  await playActions(page, 1);
  const record = await recordOf(page);
  for (const fingers of [[200], [200, 400]]) {
    await page.clock.fastForward(600_000);
    await expect(page.getByRole("alertdialog")).toBeVisible();
    await swipe(...fingers);
    await expect(page.getByRole("alertdialog")).toHaveCount(0);
    await expect(page.locator("[data-wake]")).toHaveCount(0);
    expect(await recordOf(page)).toBe(record);
  }
});

test("its first screen shows the rules that it plays @long", async ({ page }) => {
  await kiosk(page);
  await press(page, "Touch to play", "Home");
  await page.locator('[data-set-up="patolli"]').click();
  await press(page, "Read these rules");
  await expect(page.getByRole("dialog").locator("h2")).toContainText("Quick");
});

test("a screen that acts as a mouse scrolls by dragging, and nothing calls up a keyboard", async ({
  page,
}) => {
  await page.setViewportSize({ width: 800, height: 480 });
  await kiosk(page);
  await page.locator('[data-people="2"]').click();
  await press(page, "Menu");
  const { x, y } = await centreOf(button(page, "Moves so far"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y - 60, { steps: 4 });
  await page.mouse.up();
  await expect(page.getByRole("dialog", { name: "Menu" }).locator(".body")).toHaveJSProperty(
    "scrollTop",
    60,
  );
  await press(page, "Set up a game");
  await expect(page.locator("[data-start]")).toBeVisible();
  await expect(page.locator("input[type=text], textarea")).toHaveCount(0);
});
