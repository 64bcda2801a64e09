// Which pages, elements and frames share their saved games.
import { tag } from "./support/element.ts";
import { expect, playActions, ready, recordOf, test } from "./support/index.ts";
import { fixtureText, seed } from "./support/stored.ts";

const PEOPLE = 'game="hounds" seats="human human" pace="instant" muted';

async function recordsAt(page, url: string): Promise<string[]> {
  await page.goto(url);
  const games = await page.locator("ancient-game").all();
  return Promise.all(games.map(async (game) => recordOf(await ready(game))));
}

async function playedAt(page, url: string, actions = 2): Promise<string> {
  await page.goto(url);
  await playActions(await ready(page), actions);
  return recordOf(page);
}

/** The browser denies storage to a frame from another site, so these frames' host is a neighbour. */
function framesPage(host, site, ...queries: string[]): string {
  const frames = queries.map(
    (query) => `<iframe src="${site.url}?${query}" width="600" height="600"></iframe>`,
  );
  return host.page(frames.join(""), { script: false }).replace("localhost", "127.0.0.1");
}

const frame = (page, index: number) => ready(page.locator("iframe").nth(index).contentFrame());

/** Serves another of the host's pages at an address, as if the one there had been edited. */
function publishAt(host, address: string, edited: string): void {
  const { intercept } = host;
  const [old, now] = [address, edited].map((url) => new URL(url).pathname);
  host.intercept = (path) => intercept(path === old ? now : path);
}

test("frames that differ in `seats`, `hide` or `save-as` have their own games @long", async ({
  page,
  host,
  site,
}) => {
  const usual = "game=hounds:quick&seed=1&pace=instant";
  const others = ["seats=human,human", "hide=undo", "save-as=b"].map((one) => `${usual}&${one}`);
  await page.goto(framesPage(host, site, usual, ...others));
  await playActions(await frame(page, 0), 3);
  const played = await recordOf(await frame(page, 0));
  await page.reload();
  expect((await recordOf(await frame(page, 0))).startsWith(played)).toBe(true);
  await expect((await frame(page, 0)).locator(".seats li")).toHaveText([/you/i, /fair/i]);
  expect(await recordOf(await frame(page, 1))).toBe("hounds:quick");
  expect(await recordOf(await frame(page, 2))).toBe("hounds:quick");
});

test("pages that differ in their query have their own games", async ({ page, host }) => {
  const url = host.page(tag(PEOPLE));
  const bare = await playedAt(page, url);
  expect(await recordsAt(page, `${url}?p=12`)).toEqual(["hounds"]);
  await playActions(page, 3);
  expect(await recordsAt(page, `${url}?p=12&page=2`)).toEqual(["hounds"]);
  expect(await recordsAt(page, `${url}?utm_source=mail`)).toEqual([bare]);
});

test("pages with one canonical link share their games", async ({ page, host }) => {
  const post = (id) => host.page(tag(PEOPLE), { head: `<link rel="canonical" href="/?p=${id}">` });
  const played = await playedAt(page, post(12));
  expect(await recordsAt(page, `${post(12)}?unheard-of=1`)).toEqual([played]);
  expect(await recordsAt(page, post(13))).toEqual(["hounds"]);
});

test("a game goes with the element that gains `save-as`, to any page @long", async ({
  page,
  host,
}) => {
  const url = host.page(tag(PEOPLE).repeat(2));
  await recordsAt(page, url);
  const games = await page.locator("ancient-game").all();
  await playActions(games[0], 2);
  await playActions(games[1], 5);
  const played = await recordsAt(page, url);

  const named = tag(`${PEOPLE} save-as="case 12"`);
  publishAt(host, url, host.page(tag(PEOPLE) + named));
  expect(await recordsAt(page, url)).toEqual(played);
  expect(await recordsAt(page, url)).toEqual(played);
  expect(await recordsAt(page, host.page(named))).toEqual([played[1]]);
});

test("a frame of the second release keeps its game when it gains `save-as`", async ({
  page,
  host,
  site,
}) => {
  const { storage, games } = JSON.parse(fixtureText("release-2/frame.json", site.url));
  await seed(page, site.url, storage);
  const query = "game=patolli:gentle&seats=human,human";
  await page.goto(framesPage(host, site, `${query}&save-as=mat`));
  expect(await recordOf(await frame(page, 0))).toBe(games[0].record);
  await page.goto(framesPage(host, site, query, `${query}&save-as=mat`));
  expect(await recordOf(await frame(page, 0))).toBe("patolli:gentle");
  expect(await recordOf(await frame(page, 1))).toBe(games[0].record);
});

test("games that the second release shared go to the first page that showed them @long", async ({
  page,
  host,
  site,
}) => {
  const { body, query, storage, games } = JSON.parse(
    fixtureText("release-2/embeds.json", site.url),
  );
  await seed(page, host.url, storage);
  const url = host.page(body) + query;
  const records = games.map(({ record }) => record);
  expect(await recordsAt(page, `${url}&part=1`)).toEqual(records);
  expect((await recordsAt(page, `${url}&part=2`))[0]).toBe("hounds");
  expect(await recordsAt(page, `${url}&part=1`)).toEqual(records);
});
