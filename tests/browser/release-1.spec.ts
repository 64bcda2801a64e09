// What the first release stored and sent opens whole, with the same dice to come.
//
// A build of that release wrote each fixture, in Chromium: `storage` is its local storage after
// play, `games` what it showed on a reload and the actions that `playOn` then gave, and `database`
// the server's file, gzipped. Only the site's address was replaced. They are never edited.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, playOn, ready, recordOf, test } from "./support/index.ts";
import { fixtureText, seed, visibleText } from "./support/stored.ts";

const FOLDER = join(import.meta.dirname, "../fixtures/release-1");
const ACTIONS_RECORDED = 30;

const fixture = (file: string, site?: string) => JSON.parse(fixtureText(`release-1/${file}`, site));

/** The game is on screen, or one press away in a list. */
async function expectShown(where, { record, names }) {
  const game = await ready(where);
  await expect(async () => {
    if (!(await recordOf(game))) await game.locator("[data-saved]").first().click({ timeout: 500 });
    const toEnd = game.getByRole("button", { name: "To the end", disabled: false });
    if (await toEnd.count()) await toEnd.click({ timeout: 500 });
    expect(await recordOf(game)).toBe(record);
  }).toPass({ timeout: 20_000 });
  for (const name of names) await expect(visibleText(game, name)).toBeVisible();
  await expect(game.getByRole("alert")).toHaveCount(0);
}

for (const file of readdirSync(FOLDER).filter((file) => file !== "room.json")) {
  test(`${fixture(file).about} opens whole`, async ({ page, site, host }) => {
    const { address, body, storage, games, looks, text, textAtEnd } = fixture(file, site.url);
    const framed = body?.startsWith("<iframe");
    await seed(page, body && !framed ? host.url : site.url, storage);
    const url = body ? host.page(body, { script: !framed }) : site.url + address;
    // The browser denies storage to a frame from another site, so this one's host is a neighbour.
    await page.goto(framed ? url.replace("localhost", "127.0.0.1") : url);
    const elements = (framed ? page.frameLocator("iframe") : page).locator("ancient-game");
    const expectAllShown = async () => {
      for (const [index, game] of games.entries()) await expectShown(elements.nth(index), game);
    };

    await expectAllShown();
    if (text) await expect(visibleText(page, text)).toBeVisible();
    // Again, from whatever this release has made of the storage.
    if (Object.keys(storage).length) await page.reload().then(expectAllShown);
    if (looks) {
      await expect(page.locator("html")).toHaveAttribute("lang", looks.lang);
      await expect(page.locator("html")).toHaveAttribute("data-theme", looks.theme);
    }
    for (const [index, { next }] of games.entries()) {
      if (next) expect(await playOn(elements.nth(index), ACTIONS_RECORDED)).toBe(next);
    }
    if (textAtEnd) {
      await playOn(page, Number.MAX_SAFE_INTEGER);
      await expect(visibleText(page, textAtEnd)).toBeVisible();
    }
  });
}

for (const way of ["the site", "its invitation"]) {
  test(`a room's seat is taken up again from ${way}`, async ({ page, rooms }) => {
    writeFileSync(rooms.database, gunzipSync(Buffer.from(fixture("room.json").database, "base64")));
    await rooms.start({ ROOM_DAYS: "36500" });
    const { invitation, storage, games } = fixture("room.json", rooms.url);
    const [{ record }] = games;
    await seed(page, rooms.url, storage);
    await page.goto(rooms.url + (way === "the site" ? "" : invitation));
    await expectShown(page, games[0]);
    // Only the seat's holder may throw. A room stores no seed, so any score may come.
    await page.locator("ancient-game").evaluate((game) => game.throwDice());
    await expect.poll(() => recordOf(page)).toContain(`${record} t`);
  });
}
