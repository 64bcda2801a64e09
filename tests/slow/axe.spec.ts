import { test } from "../browser/support/index.ts";
import {
  button,
  finish,
  LAPTOP,
  PANELS,
  PHONE,
  press,
  switchOn,
  visit,
} from "../browser/support/site.ts";
import { CHOICE } from "../records.ts";
import { audit } from "./audit.ts";

for (const [colorScheme, viewport] of [
  ["light", LAPTOP],
  ["dark", PHONE],
] as const) {
  test.describe(`axe finds nothing, in the ${colorScheme} theme,`, () => {
    test.use({ colorScheme, viewport });

    test("on the first screen, the Embed page, a replay and an error", async ({ page }) => {
      for (const settings of [
        {},
        { mode: "set-up", game: "patolli" },
        { mode: "replay", record: CHOICE },
        { game: "chess" },
      ]) {
        await visit(page, settings);
        await audit(page);
      }
      await page.goto("./embed.html");
      await page.getByLabel("Use my own colours").check();
      await audit(page);
    });

    test("in a game and its panels", async ({ page }) => {
      await visit(page, { record: CHOICE });
      await switchOn(page, "Show the chances to win");
      await page.locator('[data-piece="20"]').click();
      await audit(page);
      for (const presses of PANELS) {
        await press(page, ...presses);
        await audit(page);
        await press(page, "Close");
      }
    });

    test("with four players, real dice, an ending and a review", async ({ page }) => {
      await visit(page, { game: "patolli:quick,players=4" });
      await page.locator("[data-throw]").click();
      await audit(page);
      await switchOn(page, "Throw real dice and enter the score");
      await press(page, "Move");
      await button(page, "I threw 1").waitFor();
      await audit(page);
      await finish(page);
      await audit(page);
      await page.locator(".turning-points:not(.pending)").waitFor();
      await audit(page);
      await press(page, "Luck or skill?");
      await audit(page);
      await press(page, "Biggest mistake");
      await page.locator("[data-verdict]").click();
      await audit(page);
      await press(page, "Home");
      await audit(page);
      await press(page, "Manage");
      await audit(page);
    });

    test("in a room and on a kiosk", async ({ page, rooms }) => {
      await visit(page, { game: "hounds" }, (await rooms.start()).url);
      await page.locator("[data-invite]").dispatchEvent("click");
      await page.locator("[data-link]").waitFor();
      await audit(page);
      await page.evaluate(() => localStorage.clear());
      await page.reload();
      await page.locator("[data-join]").waitFor();
      await audit(page);
      await visit(page, { mode: "kiosk", idle: "2" });
      await audit(page);
      await press(page, "Touch to play");
      await page.getByRole("alertdialog").waitFor();
      await audit(page);
    });
  });
}

test("axe finds nothing where pieces and targets are neighbours on a small phone", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 480 });
  for (const record of [
    "hounds:carter t1 t2 m0 t1 m0 t2 m0 t2 m1 t1",
    "patolli t1 m0 t3 m1 t2 t1 m0 t2 m1 t2 t1",
  ]) {
    await visit(page, { record });
    await page.locator("[data-piece]").last().click();
    await audit(page);
  }
});
