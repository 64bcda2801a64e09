import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../../tools/folders.ts";
import { embed, TINY } from "../browser/support/element.ts";
import { expect, playToEnd, ready, test } from "../browser/support/index.ts";
import { kept } from "../browser/support/offline.ts";

test.use({ serviceWorkers: "allow" });

test("after one visit, everything works with no network", async ({ page, site }) => {
  await page.goto("?game=hounds");
  await kept(page);
  await site.stop();

  await page.goto("?game=patolli:quick&seats=human,master&seed=1&pace=instant&lang=es");
  const game = await ready(page);
  expect((await playToEnd(game)).phase).toBe("over");
  await expect(game.getByRole("alert")).toHaveCount(0);

  await page.goto("");
  await page.getByRole("link", { name: "History" }).first().click();
  await expect(page.getByRole("dialog")).toBeVisible();

  await page.goto("fr/");
  await expect((await ready(page)).locator(".home")).toContainText("Jouer");
});

test("it works in a folder, on a host that redirects index.html", async ({ page, site }) => {
  site.intercept = (path, asked) => {
    const file = path.replace("/games/", "");
    if (asked.endsWith("index.html")) return { status: 308, headers: { Location: "./" } };
    return file === path ? { status: 404 } : { body: readFileSync(join(DIST, file)) };
  };
  await page.goto("games/");
  await kept(page);
  await site.stop();
  await page.goto("games/?game=patolli");
  await expect(page.locator("[data-throw]")).toBeVisible();
});

test("a network that stalls is not waited for", async ({ page, site }) => {
  await page.goto("");
  await kept(page);
  site.intercept = () => new Promise(() => {});
  await page.goto("?game=hounds");
  await expect(page.locator("[data-throw]")).toBeVisible();
});

test("the cache is filled only once the board is playable", async ({ page }) => {
  await page.addInitScript(() => {
    const { serviceWorker } = navigator;
    const register = serviceWorker.register.bind(serviceWorker);
    serviceWorker.register = (script) => {
      const { shadowRoot } = document.querySelector("ancient-game");
      window.wasPlayable = Boolean(shadowRoot.querySelector("[data-throw]"));
      return register(script);
    };
  });
  await page.goto("?game=hounds");
  await kept(page);
  expect(await page.evaluate("wasPlayable")).toBe(true);
});

test("the browser finds the site installable", async ({ page, context }) => {
  await page.goto("");
  await kept(page);
  const browser = await context.newCDPSession(page);
  expect((await browser.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("neither an embed nor a frame installs anything", async ({ page, host, site }) => {
  await playToEnd(await embed(page, host, TINY));
  const frame = `<iframe src="${site.url}?game=hounds:quick,pegs=1&seed=1&pace=instant" height="600" width="600">`;
  await page.goto(host.page(frame, { script: false }));
  await playToEnd(page.frameLocator("iframe"));
  expect([...site.requests, ...host.requests]).not.toContain("/sw.js");
});

test("the room server's answers are never kept", async ({ page, rooms }) => {
  await page.goto((await rooms.start()).url);
  await kept(page);
  const reach = (path: string): Promise<boolean> =>
    page.evaluate((path) => fetch(path).then(Boolean, () => false), path);
  expect([await reach("health"), await reach("api/rooms")]).toEqual([true, true]);
  await rooms.stop();
  expect([await reach("health"), await reach("api/rooms")]).toEqual([false, false]);
  await page.reload();
  await expect(await ready(page)).toHaveAttribute("server", "./");
});
