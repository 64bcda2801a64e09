// The game on pages that behave as real ones do: a modal dialog, a slide deck, a phone's settings.
import sharp from "sharp";
import { embed, QUICK, tag } from "./support/element.ts";
import { expect, playActions, playToEnd, ready, recordOf, test } from "./support/index.ts";
import { button, PHONE, press } from "./support/site.ts";

/** The darkest and the lightest grey in a picture of it. */
async function greysOf(locator): Promise<[number, number]> {
  const grey = await sharp(await locator.screenshot())
    .greyscale()
    .toBuffer();
  const [{ min, max }] = (await sharp(grey).stats()).channels;
  return [min, max];
}

test("in a modal dialog, Escape closes our panel, and only the next closes the page's", async ({
  page,
  host,
}) => {
  await page.goto(host.page(`<dialog id="theirs" style="width: 600px">${tag()}</dialog>`));
  const theirs = page.locator("#theirs");
  await theirs.evaluate((dialog) => {
    dialog.showModal();
    // Some libraries close theirs when the key comes up.
    addEventListener("keyup", ({ key }) => key === "Escape" && dialog.close());
  });
  const game = await ready(page);
  await press(page, "Menu", "Rules");
  await expect(game.getByRole("dialog")).toBeFocused();
  // The second is the key's repeat.
  await page.keyboard.down("Escape");
  await page.keyboard.down("Escape");
  await page.keyboard.up("Escape");
  await expect(game.getByRole("dialog")).toHaveCount(0);
  await expect(theirs).toHaveAttribute("open");
  await page.keyboard.press("Escape");
  await expect(theirs).not.toHaveAttribute("open");
});

test("in a scaled slide deck, a new panel's keys scroll it, and turn no slide", async ({
  page,
  host,
}) => {
  const slide = `<section style="width: 500px; height: 500px; scale: 0.8">${tag()}</section>`;
  await page.goto(host.page(`${slide}<p style="height: 300vh">`));
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["keydown", "keyup"]) addEventListener(type, ({ key }) => heard.push(key));
  });
  const game = await ready(page);
  const scrolled = () => game.locator(".dialog .body").evaluate((body) => body.scrollTop);
  await playActions(game, 3);
  await button(page, "Menu").press("Enter");
  await ready(page);
  await press(page, "Rules");
  await expect(game.getByRole("dialog")).toBeFocused();
  for (const key of ["ArrowDown", "PageDown", "Space", "End"]) {
    const before = await scrolled();
    await page.keyboard.press(key);
    expect(await scrolled(), key).toBeGreaterThan(before);
  }
  for (const key of ["PageDown", "ArrowRight"]) await page.keyboard.press(key);
  await button(page, "Close").press("Home");
  expect(await scrolled()).toBe(0);
  await page.keyboard.press("Enter");
  await expect(game.getByRole("dialog")).toHaveCount(0);
  await page.keyboard.press("Alt+p");
  expect(await page.evaluate("[heard, scrollY]")).toEqual([["Alt", "Alt"], 0]);
  await button(page, "Menu").press("ArrowRight");
  expect(await page.evaluate("heard")).toContain("ArrowRight");
});

test("under forced dark, a light game stays light, and its QR code can be read", async ({
  page,
  context,
  host,
}) => {
  const browser = await context.newCDPSession(page);
  await browser.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  const game = await embed(page, host, `${QUICK} theme="light"`);
  await press(page, "Menu", "Share", "QR code");
  // Some browsers darken a page whatever it says, as Chromium does if the system prefers light.
  expect(await greysOf(game.locator(".qr"))).toEqual([0, 255]);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await greysOf(game.locator(".qr"))).toEqual([0, 255]);
  expect((await greysOf(button(page, "Close")))[1]).toBeGreaterThan(220);
});

test("with a phone's larger text, the game and its panels fit", async ({ page, context, host }) => {
  await page.setViewportSize(PHONE);
  const browser = await context.newCDPSession(page);
  await browser.send("Page.enable");
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 24, fixed: 20 } });
  const game = await embed(page, host, QUICK, { head: "<style>body { margin: 0 }</style>" });
  await expect(game.locator(".frame")).toHaveCSS("font-size", "24px");
  await expect(game.locator("[data-throw]")).toBeInViewport({ ratio: 1 });
  await press(page, "Menu", "Rules");
  await expect(button(page, "Close")).toBeInViewport({ ratio: 1 });
  const sideways = (body) => body.scrollWidth - body.clientWidth;
  expect(await game.locator(".dialog .body").evaluate(sideways)).toBe(0);
});

test("of two frames, only the one in use takes keys and moves", async ({ page, host, site }) => {
  const frame = (name) =>
    `<iframe src="${site.url}?game=hounds&seed=1&pace=instant&save-as=${name}" width="500" height="600"></iframe>`;
  await page.goto(
    host.page(`${frame("a")}${frame("b")}<p style="height: 300vh">`, { script: false }),
  );
  const [one, other] = await Promise.all(
    [0, 1].map((at) => ready(page.locator("iframe").nth(at).contentFrame())),
  );
  await playActions(one, 3);
  const played = await recordOf(one);
  for (const game of [one, other]) {
    await game.getByRole("button", { name: "Menu" }).click();
    await expect(game.getByRole("dialog")).toBeFocused();
  }
  for (const key of ["End", "PageDown", "Escape"]) await page.keyboard.press(key);
  await expect(other.getByRole("dialog")).toHaveCount(0);
  await expect(one.getByRole("dialog")).toBeVisible();
  expect(await page.evaluate("scrollY")).toBe(0);
  expect([played === "hounds", await recordOf(other)]).toEqual([false, "hounds"]);
});

for (const [ink, theme] of [
  ["black", "dark"],
  ["white", "light"],
]) {
  test(`a ${ink} logo shows in the ${theme} theme`, async ({ page, host }) => {
    const svg = `<svg xmlns='http://www.w3.org/2000/svg' width='90' height='40'><circle cx='45' cy='20' r='18' fill='${ink}'/></svg>`;
    const logo = `<img slot="logo" alt="Us" src="data:image/svg+xml,${svg}">`;
    await page.goto(host.page(`<ancient-game ${QUICK} theme="${theme}">${logo}</ancient-game>`));
    await ready(page);
    const contrast = async () =>
      (await greysOf(page.getByAltText("Us"))).reduce((darkest, lightest) => lightest - darkest);
    await expect.poll(contrast).toBeGreaterThan(180);
  });
}

test("audio starts within the first press, as Safari demands, unless muted", async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    window.started = 0;
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        started++;
      }
    };
  });
  for (const [attributes, count] of [
    [QUICK, 0],
    ['game="hounds"', 1],
  ]) {
    await embed(page, host, attributes);
    await press(page, "Menu", "Close");
    expect(await page.evaluate("started")).toBe(count);
  }
});

test("once a game has begun it ends offline, with its rules and its review", async ({
  page,
  context,
  host,
}) => {
  let underWay = 0;
  page.on("request", () => underWay++);
  page.on("requestfinished", () => underWay--);
  const game = await embed(page, host);
  const last = [/advice-.*wasm/, /saves-.*wasm/, /\.bin/].map((file) => page.waitForRequest(file));
  await playActions(game, 8);
  await Promise.all(last);
  await expect.poll(() => underWay).toBe(0);
  await context.setOffline(true);

  await press(page, "Menu", "Rules");
  await expect(game.getByRole("dialog")).toContainText("Snakes");
  await press(page, "Close");
  await playToEnd(game);
  await press(page, "Luck or skill?");
  await expect(game.locator(".verdict, [data-verdict]")).toBeVisible();
  await expect(game.getByRole("alert")).toHaveCount(0);
});
