import { change, embed, listen, QUICK, tag } from "./support/element.ts";
import { expect, playActions, ready, recordOf, stateOf, test } from "./support/index.ts";

test("without `game` the visitor chooses; with it the board appears", async ({ page, host }) => {
  const game = await embed(page, host, "");
  await expect(game.locator("[data-play]").first()).toBeVisible();
  expect([await recordOf(game), await stateOf(game)]).toEqual(["", null]);

  await change(game, { game: "patolli:gentle,players=3" });
  await expect(game.locator("[data-throw]")).toBeVisible();
  expect((await stateOf(game)).seats).toHaveLength(3);

  await change(game, { game: "hounds" });
  expect(await recordOf(game)).toBe("hounds");

  await change(game, { game: null });
  await expect(game.locator("[data-play]").first()).toBeVisible();
});

test("`seats` says who plays, and a change keeps the game @long", async ({ page, host }) => {
  const game = await embed(page, host, `${QUICK} seats="human human"`);
  await playActions(game, 6);
  const sofar = await recordOf(game);
  await change(game, { seats: "easy,master" });
  await expect.poll(async () => (await stateOf(game)).phase).toBe("over");
  expect((await recordOf(game)).startsWith(sofar)).toBe(true);
});

test("by default a person plays first, and fair bots the rest", async ({ page, host }) => {
  const game = await embed(page, host, 'game="patolli:gentle,players=3"');
  await expect(game.locator(".seats li")).toHaveText([/you/i, /fair/i, /fair/i]);
});

test("`record` is where the game starts, also when changed", async ({ page, host }) => {
  const game = await embed(page, host, 'game="patolli" record="HOUNDS t2 t5" seats="human human"');
  expect(await recordOf(game)).toBe("hounds t2 t5");
  await expect(game.locator('[data-piece="1"]')).toBeVisible();
  await change(game, { record: "patolli:gentle t4 m0" });
  expect((await stateOf(game)).seats[0].board).toEqual([4]);
});

test("`seed` fixes the dice @long", async ({ page, host }) => {
  const game = await embed(page, host, 'game="hounds:quick" seats="easy easy" pace="instant"');
  async function played(seed: string): Promise<string> {
    await change(game, { seed });
    await expect.poll(async () => (await stateOf(game)).phase).toBe("over");
    return recordOf(game);
  }
  const first = await played("18446744073709551615");
  expect(await played("8")).not.toBe(first);
  expect(await played("18446744073709551615")).toBe(first);
});

test("`lang` overrides the page's language, which is the default", async ({ page, host }) => {
  const game = await embed(page, host, QUICK, { lang: "es-MX" });
  const app = game.locator(".app");
  await expect(app).toHaveAttribute("lang", "es");
  await playActions(game, 2);
  await change(game, { lang: "en" });
  await expect(game.locator("[data-throw]")).toHaveText(/Throw|Move/);
  expect(await recordOf(game)).not.toBe("hounds:quick");
  await change(game, { lang: null });
  await expect(app).toHaveAttribute("lang", "es");
});

test("a page in a language that we lack gets English, and no complaint", async ({ page, host }) => {
  const game = await embed(page, host, QUICK, { lang: "ja" });
  await expect(game.locator(".app")).toHaveAttribute("lang", "en");
  await expect(game.getByRole("alert")).toHaveCount(0);
});

test("`theme` follows the device unless it is set", async ({ page, host }) => {
  const game = await embed(page, host, `${QUICK} theme="auto"`);
  const app = game.locator(".app");
  await expect(app).toHaveCSS("color-scheme", /light/);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(app).toHaveCSS("color-scheme", /dark/);
  await change(game, { theme: "light" });
  await expect(app).toHaveCSS("color-scheme", /light/);
});

test("`pace` sets how long a throw is shown", async ({ page, host }) => {
  await page.clock.install();
  const game = await embed(page, host, 'game="hounds" seats="human human" muted');
  await page.clock.pauseAt(Date.now() + 3_600_000);
  async function ticksToShow(pace: string): Promise<number> {
    await game.evaluate((element, pace) => {
      element.setAttribute("pace", pace);
      element.record = "hounds t2";
      element.act("t5");
    }, pace);
    let ticks = 0;
    for (; !(await game.locator("[data-piece]").count()); ticks++) await page.clock.runFor(100);
    return ticks;
  }
  expect(await ticksToShow("instant")).toBe(0);
  const fast = await ticksToShow("fast");
  expect(fast).toBeGreaterThan(0);
  expect(await ticksToShow("normal")).toBeGreaterThan(fast);
});

test("`muted` makes no sound until it is taken away @long", async ({ page, host }) => {
  await page.addInitScript(() => {
    window.sounds = 0;
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (...to) {
      window.sounds++;
      return connect.apply(this, to);
    };
  });
  const game = await embed(page, host, 'game="hounds" seats="human human" pace="fast" muted');
  await playActions(game, 2);
  expect(await page.evaluate("sounds")).toBe(0);
  await change(game, { muted: null });
  await playActions(game, 2);
  await expect.poll(() => page.evaluate("sounds")).toBeGreaterThan(0);
});

test("`mode` can be changed later @long", async ({ page, host }) => {
  const game = await embed(page, host);
  await change(game, { mode: "replay" });
  await expect(game.getByRole("slider")).toBeVisible();
  await change(game, { mode: "kiosk" });
  await expect(game.locator(".app.kiosk")).toBeVisible();
  await change(game, { mode: "play" });
  await expect(game.locator(".app.kiosk")).toHaveCount(0);
  await playActions(game, 2);
});

test("`idle` is the time before a kiosk's warning, also when changed @long", async ({
  page,
  host,
}) => {
  const game = await embed(page, host, `${QUICK} mode="kiosk" idle="3600"`);
  await game.click();
  await playActions(game, 2);
  await expect(game.getByRole("alertdialog")).toHaveCount(0);
  await change(game, { idle: "1" });
  await expect(game.getByRole("alertdialog")).toBeVisible();
});

test("`share-url` is the page that links open @long", async ({ page, host, site, newVisitor }) => {
  const game = await embed(page, host, `record="hounds t2 t5 m1" seats="human human"`);
  await change(game, { "share-url": `${site.url}?from=museum` });
  await game.getByRole("button", { name: "Menu" }).click();
  await game.locator("[data-share]").click();
  await expect(game.locator("[data-link]")).toHaveValue(/\?from=museum#./);
  const link = await game.locator("[data-link]").inputValue();

  const friend = await newVisitor();
  await friend.goto(link);
  await expect.poll(async () => recordOf(await ready(friend))).toBe("hounds t2 t5 m1");

  // The fragment of someone else's page is theirs.
  await page.goto(host.page(tag()) + new URL(link).hash);
  expect(await recordOf(await ready(page))).toBe("hounds:quick");
});

test("live play is offered only with `server`", async ({ page, host, rooms }) => {
  await rooms.start({ ALLOWED_ORIGINS: host.origin });
  const game = await embed(page, host);
  await expect(game.locator("[data-invite][data-by-link]")).toBeVisible();
  await change(game, { server: rooms.url });
  await expect(game.locator("[data-invite]:not([data-by-link])")).toBeVisible();
  await change(game, { server: null });
  await expect(game.locator("[data-invite][data-by-link]")).toBeVisible();
});

const WRONG = {
  game: "senet",
  seats: "grandmaster",
  record: "hounds t9",
  seed: "1.5",
  lang: "klingon",
  theme: "<img src=x>",
  pace: "stately",
  mode: "arcade",
  idle: "-3",
  "share-url": "javascript:void(0)",
  server: "ftp://localhost",
};

test("wrong values are explained on screen and in `error`, until put right @long", async ({
  page,
  host,
}) => {
  const heard = await listen(page);
  const game = await embed(page, host, "");
  for (const [name, value] of Object.entries(WRONG)) {
    await change(game, { [name]: value });
    const alert = game.getByRole("alert");
    await expect(alert).toContainText(`“${name}”`);
    await expect(alert).toContainText(value.split(/^hounds /).at(-1));
    const message = await alert.textContent();
    expect((await heard("error")).at(-1)).toEqual({ code: "attribute", message });
    await change(game, { [name]: null });
    await expect(alert).toHaveCount(0);
  }
  expect(await heard("error")).toHaveLength(Object.keys(WRONG).length);
});

test("a wrong value from the start leaves the game playable", async ({ page, host }) => {
  const heard = await listen(page);
  const game = await embed(page, host, `${QUICK} seats="human fair fair"`);
  await expect(game.getByRole("alert")).toContainText("2 seats");
  expect(await heard("error")).toHaveLength(1);
  await playActions(game, 3);
});
