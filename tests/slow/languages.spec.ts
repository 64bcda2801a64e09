// Every screen on the narrowest phone, in the language with the longest words and in Arabic.
import { expect, ready, test } from "../browser/support/index.ts";
import { nextInLesson } from "../browser/support/lesson.ts";
import { finish, PANELS, press, visit } from "../browser/support/site.ts";
import { translator } from "../browser/support/words.ts";
import { CHOICE, PATOLLI_CHOICE } from "../records.ts";

/** It runs right to left and ends in what has no direction, so any sentence could reorder it. */
const NAME = "דן 2!";

/** Runs in the page: words that are cut off or run the wrong way, and the name where it is bare. */
function faultsOnScreen(name: string): string[] {
  const faults = [];
  const up = (node) => node.parentElement ?? node.getRootNode().host;
  const bare = (text) => text.replaceAll(`\u2068${name}\u2069`, "").includes(name);
  for (const root of [document.body, document.querySelector("ancient-game").shadowRoot]) {
    for (const one of root.querySelectorAll("[aria-label]"))
      if (bare(one.ariaLabel)) faults.push(`bare: ${one.ariaLabel}`);
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { data, parentElement: parent } = walker.currentNode as Text;
      if (!data.trim() || !parent?.checkVisibility() || parent.closest("textarea")) continue;
      if (bare(data) && !parent.closest("bdi")) faults.push(`bare: ${data}`);
      // The site's heading is only for screen readers, and a map is never mirrored.
      if (parent.closest(".unseen, [inert], main > h1, svg")) continue;
      if (/\p{sc=Arabic} /u.test(data) && getComputedStyle(parent).direction !== "rtl")
        faults.push(`left to right: ${data}`);
      const range = new Range();
      range.selectNode(walker.currentNode);
      const words = range.getBoundingClientRect();
      for (let box = parent; box; box = up(box)) {
        const { overflowX, textOverflow } = getComputedStyle(box);
        if (overflowX === "auto" || textOverflow === "ellipsis") break;
        if (overflowX === "visible" && !box.matches("button, html")) continue;
        const { left, right } = box.getBoundingClientRect();
        if (words.left < left - 1 || words.right > right + 1) faults.push(`cut off: ${data}`);
      }
    }
  }
  return faults;
}

async function check(page, screen: string): Promise<void> {
  await ready(page);
  await page.evaluate(() => document.fonts.ready.then(() => null));
  expect.soft(await page.evaluate(faultsOnScreen, NAME), screen).toEqual([]);
}

test.use({ viewport: { width: 320, height: 568 }, reducedMotion: "reduce" });

test("a kiosk's first screen shows every language whole, at any size", async ({ page }) => {
  await visit(page, { lang: "de", mode: "kiosk" });
  const placard = page.locator(".placard");
  await placard.locator(".languages").waitFor();
  for (const size of ["320x480", "360x640", "667x340", "800x480", "768x1024", "900x900"]) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    const fit = await placard.evaluate((box) => ({
      hidden: box.scrollHeight - box.clientHeight,
      broken: [...box.querySelectorAll(".languages button")].filter((name) => {
        const range = new Range();
        range.selectNodeContents(name);
        return range.getClientRects().length > 1;
      }).length,
    }));
    expect.soft(fit, size).toEqual({ hidden: 0, broken: 0 });
  }
});

for (const lang of ["de", "ar"]) {
  test.describe(`the words fit, and names are isolated: ${lang}`, () => {
    const go = (page, ...names) => press(page, ...names.map(translator(lang)));
    const named = (record) => `${record}\n# seat 0: human ${NAME}\n# seat 1: human ${NAME}`;

    test("a game, its panels and its ending", async ({ page }) => {
      await visit(page, { lang, record: CHOICE });
      await go(page, "Menu", "Save or open a record");
      const buffer = Buffer.from(named(PATOLLI_CHOICE));
      await page.locator("[type=file]").setInputFiles({ name: "a.txt", mimeType: "", buffer });
      await page.getByRole("dialog").waitFor({ state: "detached" });
      await check(page, "game");
      for (const presses of PANELS) {
        await go(page, ...presses);
        await check(page, presses.at(-1));
        await go(page, "Close");
      }
      await finish(page);
      await page.locator(".turning-points:not(.pending)").waitFor();
      await check(page, "ending");
      await go(page, "Luck or skill?");
      await check(page, "review");
      await go(page, "Home");
      await check(page, "home");
    });

    test("the other screens", async ({ page }) => {
      for (const settings of [
        { game: "patolli:gentle,players=4" },
        { game: "chess" },
        { mode: "set-up", game: "patolli" },
        { mode: "replay", record: CHOICE },
        { mode: "puzzle", record: CHOICE },
        { mode: "lesson", game: "hounds" },
        { mode: "kiosk" },
      ]) {
        await visit(page, { lang, ...settings });
        if (settings.mode === "lesson") await nextInLesson(page);
        await check(page, settings.mode ?? settings.game);
      }
      await page.locator("[data-wake]").click();
      await check(page, "kiosk's game");
      await page.goto(`./embed.html?lang=${lang}`);
      await page.locator("[data-snippet]").waitFor();
      for (const folded of await page.locator("main summary").all()) await folded.click();
      await check(page, "Embed page");
    });

    test("friends, by link and in a room", async ({ page, rooms }) => {
      const { url } = await rooms.start();
      for (const way of ["[data-by-link]", "[data-invite]"]) {
        await visit(page, { lang, game: "hounds:quick" }, url);
        if (way === "[data-by-link]") await page.locator('[data-icon="menu"]').click();
        await page.locator(way).dispatchEvent("click");
        await page.getByRole("dialog").locator("input:read-write").first().fill(NAME);
        await page.keyboard.press("Tab");
        await check(page, way);
        if (way === "[data-by-link]") await page.getByRole("dialog").locator("[data-send]").click();
        const link = await page.locator("[data-link]").inputValue();
        await check(page, `${way} sent`);
        await page.evaluate(() => localStorage.clear());
        await page.goto(link.replace(/(\?.*)?#/, `?lang=${lang}#`));
        await page.locator("[data-join]").first().waitFor();
        await check(page, `${way} received`);
        await page.locator("[data-join]").last().click();
        await check(page, `${way} joined`);
      }
    });
  });
}
