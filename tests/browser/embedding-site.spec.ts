// The site's own page, alone and in someone else's frame.
import { expect, INLINE_REFUSALS, playToEnd, ready, recordOf, test } from "./support/index.ts";

const ELSEWHERE = "server=http://localhost:1/&share-url=http://localhost:1/";

test("a frame's address carries the settings @long", async ({ page, host, site }) => {
  const query =
    "game=patolli:quick&seats=human,easy&seed=1&pace=instant&theme=dark&muted&accent=c80000";
  const frame = `<iframe src="${site.url}?${query}" width="640" height="480"></iframe>`;
  await page.goto(host.page(frame, { script: false }));
  const game = await ready(page.frameLocator("iframe"));
  await expect(game).toHaveAttribute("muted");
  await expect(game.locator(".app")).toHaveCSS("color-scheme", "dark");
  await expect(game.locator("[data-throw]")).toHaveCSS("background-color", "rgb(200, 0, 0)");
  await expect(game.locator(".seats li")).toHaveText([/you/i, /easy/i]);
  expect((await playToEnd(game)).phase).toBe("over");
  expect(await recordOf(game)).toMatch(/^patolli:quick /);
});

test("only a framing page may name a server or a page for links", async ({ page, host, site }) => {
  await page.goto(`?game=hounds&${ELSEWHERE}&background=url(x)`);
  const game = await ready(page);
  expect(await game.evaluate((element) => element.getAttributeNames())).toEqual([
    "data-site",
    "game",
  ]);

  await page.goto(host.page(`<iframe src="${site.url}?${ELSEWHERE}">`, { script: false }));
  const framed = await ready(page.frameLocator("iframe"));
  await expect(framed).toHaveAttribute("server", "http://localhost:1/");
  await expect(framed).toHaveAttribute("share-url", "http://localhost:1/");
});

test("a wrong value in the address is explained", async ({ page }) => {
  await page.goto("?game=senet");
  await expect(page.getByRole("alert")).toContainText("senet");
});

test("the site fills its window under a strict policy @long", async ({
  page,
  site,
  pageErrors,
}) => {
  site.headers["Content-Security-Policy"] =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:";
  await page.goto("?game=hounds:quick,pegs=1&seed=1&pace=instant");
  const game = await ready(page);
  expect(await game.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  await expect(page.getByRole("main").getByRole("heading", { level: 1 })).toHaveCount(1);
  expect((await playToEnd(game)).phase).toBe("over");
  expect(pageErrors.splice(0)).toEqual(INLINE_REFUSALS);
});

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es-MX" });

  test("the page follows the game's language, and a choice is kept @long", async ({ page }) => {
    await page.goto("");
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await expect(page).toHaveTitle(await page.locator(".masthead h2").textContent());
    await ready(page);
    await page.locator("[data-language]").click();
    await page.getByRole("link", { name: "English" }).click();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await page.reload();
    await expect((await ready(page)).locator(".app")).toHaveAttribute("lang", "en");
  });
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`before any script, the ${colorScheme} page has the game's colour`, async ({
    page,
    site,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto("");
    const app = (await ready(page)).locator(".app");
    const colour = await app.evaluate((element) => getComputedStyle(element).backgroundColor);
    site.intercept = (path) => (path.endsWith(".js") ? { status: 404 } : undefined);
    await page.reload();
    await expect(page.locator("html")).toHaveCSS("background-color", colour);
  });
}

test("the room server finds its places in the page", async ({ page, rooms }) => {
  await page.goto((await rooms.start()).url);
  await expect(await ready(page)).toHaveAttribute("server", "./");
  const picture = await page.locator('[property="og:image"]').getAttribute("content");
  expect(picture).toBe(`${rooms.url}preview.png`);
  expect((await page.request.get(picture)).headers()["content-type"]).toBe("image/png");

  await page.goto(`${rooms.url}de/`);
  await expect(await ready(page)).toHaveAttribute("server", "../");
  await expect(page.locator('[hreflang="fr"]')).toHaveAttribute("href", `${rooms.url}fr/`);
});
