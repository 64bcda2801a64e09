// What the second release stored and sent opens whole, with the same dice to come.
//
// A build of that release wrote each fixture, in Chromium. `storage` is its local storage after
// play, and `database` the server's file, gzipped. A game's `record` is what that build showed on
// a reload, and `next` the actions that it then made. Only the site's address was replaced. The
// fixtures are never edited.
import { writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { arrive, linkFrom, playUntilRest } from "./support/friends.ts";
import { expect, playOn, ready, recordOf, test } from "./support/index.ts";
import { button, press, visit } from "./support/site.ts";
import { fixtureText, seed, visibleText } from "./support/stored.ts";

const ACTIONS_RECORDED = 30;

const fixture = (file: string, site?: string) => JSON.parse(fixtureText(`release-2/${file}`, site));

const SITE = fixture("site.json");

test.use({ timezoneId: "UTC" });

/** Starts the server on the release's database, on the day of the capture. */
async function startRooms(page, rooms): Promise<void> {
  writeFileSync(rooms.database, gunzipSync(Buffer.from(SITE.database, "base64")));
  await rooms.start({ ROOM_DAYS: "36500" });
  await page.clock.setSystemTime(SITE.now);
}

async function openSite(page, rooms): Promise<void> {
  await startRooms(page, rooms);
  await seed(page, rooms.url, fixture("site.json", rooms.url).storage);
  await visit(page, { seed: "" }, rooms.url);
}

const openList = (page) => press(page, /^(Manage|All \d+)$/);
const rows = (page) => page.getByRole("dialog").locator("[data-saved]");
const rowOf = (page, { id }) => page.getByRole("dialog").locator(`[data-saved="${id}"]`);

async function openFile(page, file: string, site?: string): Promise<void> {
  const buffer = Buffer.from(fixtureText(`release-2/${file}`, site));
  await page.locator("[type=file]").setInputFiles({ name: file, mimeType: "text/plain", buffer });
}

/** Opens a game from the list, and plays on as the capture did. */
async function expectWhole(page, site: string, game): Promise<void> {
  const { record, names = [], plays, next } = game;
  await rowOf(page, game).click();
  await ready(page);
  // A friend's turn that was not yet watched plays as soon as the game opens.
  if (plays !== "link") await expect.poll(() => recordOf(page)).toBe(record);
  for (const name of names) await expect(visibleText(page, name)).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  if (plays === "script") expect(await playOn(page, ACTIONS_RECORDED)).toBe(next);
  if (plays === "link") {
    if (game.reply) await arrive(page, site + game.reply);
    await playUntilRest(page);
    expect(await recordOf(page)).toBe(`${record} ${next}`.trim());
    expect(await linkFrom(page, "[data-send]")).toBe(site + game.sends);
  }
}

test("the site lists every game, with its streak and its wins", async ({ page, rooms }) => {
  await openSite(page, rooms);
  // The second time, from whatever this release has made of the storage.
  for (const _ of ["as stored", "reloaded"]) {
    await expect(page.locator("[data-today]")).toContainText(`${SITE.streak} days running`);
    await openList(page);
    await expect(rows(page)).toHaveCount(SITE.games.length);
    for (const game of SITE.games) await expect(rowOf(page, game)).toContainText(game.standing);
    for (const [level, count] of Object.entries(SITE.wins)) {
      await expect(page.getByRole("dialog").locator(`[data-wins=${level}] b`)).toHaveText(
        `${count}`,
      );
    }
    await press(page, "Close");
    await page.reload();
  }
});

for (const game of SITE.games) {
  const long = game.plays ? "" : " @long";
  test(`${game.about} opens whole${long}`, async ({ page, rooms }) => {
    await openSite(page, rooms);
    await openList(page);
    await expectWhole(page, rooms.url, game);
    if (game.text) await expect(visibleText(page, game.text)).toBeVisible();
    if (game.textAtEnd) {
      await playOn(page, Number.MAX_SAFE_INTEGER);
      await expect(page.locator(".results")).toContainText(game.textAtEnd);
    }
    if (game.plays === "room") {
      // Only the seat's holder may throw. A room stores no seed, so any score may come.
      await page.locator("ancient-game").evaluate((element) => element.throwDice());
      await expect.poll(() => recordOf(page)).toContain(`${game.record} t`);
    }
  });
}

test("the puzzles go on from where they were", async ({ page, rooms }) => {
  await openSite(page, rooms);
  await page.locator("[data-puzzles]").click();
  await expect(page.getByRole("img", { name: SITE.puzzle.difficulty })).toBeVisible();
  expect((await recordOf(page)).split(" ")[0]).toBe(SITE.puzzle.spec);
});

test("the file of all games opens whole in a fresh browser @long", async ({ page, rooms }) => {
  await startRooms(page, rooms);
  await visit(page, { seed: "" }, rooms.url);
  await press(page, "Menu", "Your games");
  await openFile(page, "games.json", rooms.url);
  await expect(rows(page)).toHaveCount(SITE.games.length);
  // The file holds no seat's token, so its rooms can only be watched.
  for (const game of SITE.games.filter(({ next }) => next !== undefined)) {
    await expectWhole(page, rooms.url, game);
    await press(page, "Home");
    await openList(page);
  }
});

for (const [kind, { address, decoded, record, next }] of Object.entries(fixture("links.json"))) {
  test(`a link of the kind "${kind}" opens whole`, async ({ page, rooms }) => {
    await startRooms(page, rooms);
    await arrive(page, rooms.url + address);
    if (kind === "seat") await press(page, "Take my seat here");
    if (kind === "replay") await press(page, "To the end");
    if (kind === "turn") {
      await press(page, "Yes, I am Ana");
      await playUntilRest(page);
    }
    await expect.poll(() => recordOf(page)).toBe(record);
    for (const { name } of decoded.players ?? []) {
      if (name) await expect(visibleText(page, name)).toBeVisible();
    }
    if (kind === "seat") await expect(page.locator(".seats")).toContainText("Ana you");
    if (next) expect(await playOn(page, ACTIONS_RECORDED)).toBe(next);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

for (const file of ["embeds.json", "frame.json"]) {
  test(`${fixture(file).about} opens whole`, async ({ page, site, host }) => {
    const { body, query, storage, games, finished } = fixture(file, site.url);
    const framed = body.startsWith("<iframe");
    await seed(page, framed ? site.url : host.url, storage);
    const url = host.page(body, { script: !framed }) + query;
    const elements = (framed ? page.frameLocator("iframe") : page).locator("ancient-game");
    for (const _ of ["as stored", "reloaded"]) {
      // The browser denies storage to a frame from another site, so this one's host is a neighbour.
      await page.goto(framed ? url.replace("localhost", "127.0.0.1") : url);
      for (const [index, { record, names = [] }] of games.entries()) {
        const game = await ready(elements.nth(index));
        expect(await recordOf(game)).toBe(record);
        for (const name of names) await expect(visibleText(game, name)).toBeVisible();
      }
    }
    for (const [index, { next }] of games.entries()) {
      if (next) expect(await playOn(elements.nth(index), ACTIONS_RECORDED)).toBe(next);
    }
    if (finished) {
      for (const name of ["Menu", "Your games"]) await button(page, name).first().click();
      await rows(page)
        .filter({ hasText: /won|lost/ })
        .click();
      await expect.poll(() => recordOf(elements.first())).toBe(finished);
    }
  });
}

test("every setting is kept", async ({ page, site }) => {
  const { storage, looks, checks } = fixture("settings.json");
  await seed(page, site.url, storage);
  await page.goto("./?game=hounds");
  await expect(page.locator("html")).toHaveAttribute("lang", looks.lang);
  await expect(page.locator("html")).toHaveAttribute("data-theme", looks.theme);
  await press(page, "Menú", "English");
  await expect(page.getByRole("radio", { name: "Fast" })).toBeChecked();
  const { "Wooden board for Hounds and Jackals": wooden, ...others } = checks;
  await expect(page.getByRole("radio", { name: "Wooden" })).toBeChecked({ checked: wooden });
  for (const [name, checked] of Object.entries(others)) {
    await expect(page.getByRole("checkbox", { name })).toBeChecked({ checked });
  }
});

test("a record file keeps its seats and its notes", async ({ page }) => {
  await visit(page, { game: "patolli" });
  await press(page, "Menu", /record$/);
  await openFile(page, "record.txt");
  await expect(page.locator(".seats li")).toHaveText([/José/, /master bot/]);
  await page.getByRole("slider").fill("0");
  await expect(visibleText(page, "Before the first throw.")).toBeVisible();
  await page.getByRole("slider").fill("3");
  await expect(visibleText(page, "The lower trial throw starts. Второй ряд.")).toBeVisible();
  await press(page, "To the end");
  expect(await recordOf(page)).toBe("hounds t2 t5 m1 t5 m1 t3");
});

test("a site's file of texts, made from the release's German one, is still used", async ({
  page,
  host,
  site,
}) => {
  const body = fixtureText("release-2/texts.json");
  site.intercept = (path) => (path === "/lb.json" ? { body } : undefined);
  const tag = `<ancient-game game="hounds:quick" seed="1" texts="${site.url}lb.json"></ancient-game>`;
  await page.goto(host.page(tag, { lang: "lb" }));
  await expect(page.locator("[data-throw]")).toHaveText("Werfen");
  await press(page, "Menü");
  await expect(button(page, "Deine Spiele")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});
