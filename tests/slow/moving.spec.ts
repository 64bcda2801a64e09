// The site moves or closes, while visitors hold an offline copy and their games at its old address.
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { DIST } from "../../tools/folders.ts";
import { expect, playActions, recordOf, test } from "../browser/support/index.ts";
import { kept } from "../browser/support/offline.ts";
import { press } from "../browser/support/site.ts";
import { StaticServer } from "../browser/support/static-server.ts";

test.use({ serviceWorkers: "allow" });

let elsewhere: StaticServer;
test.beforeEach(async () => {
  elsewhere = await new StaticServer(DIST).start("localhost");
});
test.afterEach(() => elsewhere.stop());

const moveAll = (site) => {
  site.intercept = (_, asked) => ({ status: 301, headers: { Location: elsewhere.origin + asked } });
};

async function playAt(page, server, game = "hounds"): Promise<string> {
  await page.goto(`${server.url}?game=${game}&seats=human,human&pace=instant`);
  await kept(page);
  await playActions(page, 5);
  return recordOf(page);
}

const stored = (page, prefix) =>
  page.evaluate(
    (prefix) =>
      Object.entries(localStorage).filter(([key]) => key.startsWith(`sticks-and-beans:${prefix}`)),
    prefix,
  );

const records = async (page) =>
  (await stored(page, "game:")).map(([, text]) => JSON.parse(text).record).sort();

/** The page passes through the new address once before it settles there. */
async function arrived(page, address = elsewhere.url): Promise<void> {
  await expect(page).toHaveURL(address);
  await expect(page.locator("ancient-game .page > *")).toBeVisible();
}

test("after a 301, a visitor arrives with their games, settings and seats, once", async ({
  page,
  site,
}) => {
  const record = await playAt(page, site);
  await page.evaluate((server) => {
    localStorage["sticks-and-beans:settings"] = '{"version":1,"lang":"es"}';
    localStorage[`sticks-and-beans:seat:${server}abc`] = '{"version":1,"token":"mine"}';
  }, site.url);
  moveAll(site);
  await page.goto(`${site.url}?theme=dark`);
  await arrived(page, `${elsewhere.url}?theme=dark`);
  expect(await records(page)).toEqual([record]);
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  expect(await stored(page, "seat:")).toEqual([
    [`sticks-and-beans:seat:${elsewhere.url}abc`, '{"version":1,"token":"mine"}'],
  ]);

  const [[key]] = await stored(page, "game:");
  await page.evaluate((key) => localStorage.removeItem(key), key);
  await page.goto(`${site.url}de/`);
  await arrived(page, `${elsewhere.url}de/`);
  expect(await records(page)).toEqual([]);
});

test("a visitor with games at both addresses is asked, even if all is sent to the root", async ({
  page,
  site,
}) => {
  const [old, own] = [await playAt(page, site), await playAt(page, elsewhere, "patolli")];
  site.intercept = () => ({ status: 301, headers: { Location: elsewhere.url } });
  for (const [answer, expected] of [
    ["Go on without them", [own]],
    ["Add them", [old, own]],
  ]) {
    await page.goto(`${site.url}?game=hounds`);
    await page.getByRole("button", { name: answer }).click();
    await arrived(page);
    expect(await records(page)).toEqual(expected);
  }
});

test("a friend's link to the old address opens at the new one", async ({ page, site }) => {
  const record = await playAt(page, site);
  await press(page, "Menu", "Share");
  const link = await page.locator("[data-link]").inputValue();
  await page.goto("about:blank");
  moveAll(site);
  await page.goto(link);
  await expect(page).toHaveURL(RegExp(`^${elsewhere.url}(?!moving|#moved)`));
  await expect(page.locator("ancient-game")).toHaveJSProperty("record", record);
});

test("games that no address can hold are offered as a file", async ({ page, site }) => {
  const record = await playAt(page, site);
  const [[key, text]] = await stored(page, "game:");
  const large = JSON.stringify({ ...JSON.parse(text), more: randomBytes(9e5).toString("base64") });
  await page.goto("embed.html");
  await page.evaluate(([key, large]) => localStorage.setItem(key, large), [key, large]);
  moveAll(site);
  await page.goto(site.url);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save them to a file" }).click();
  expect(JSON.parse(readFileSync(await (await download).path(), "utf8")).games).toMatchObject([
    { record },
  ]);
  await arrived(page);
});

test("a damaged parcel, or a foreign destination, only opens the site", async ({ page, site }) => {
  for (const address of ["#moved=AAAA", `moving.html?to=${elsewhere.url}`]) {
    await page.goto("about:blank");
    await page.goto(address);
    await arrived(page, site.url);
  }
});

test("the copy stands in for a host that is down, and goes with a site that has gone", async ({
  page,
  site,
}) => {
  await playAt(page, site);
  const answering = async (status) => {
    site.intercept = () => ({ status, body: "The host's own page" });
    return (await page.goto(site.url)).status();
  };
  expect([await answering(503), await answering(403), await answering(410)]).toEqual([
    200, 403, 410,
  ]);
  const left = async () => [await caches.keys(), await navigator.serviceWorker.getRegistrations()];
  expect(await page.evaluate(left)).toEqual([[], []]);
});
