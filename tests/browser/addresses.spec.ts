// Every screen has an address, made of the element's attributes.
import { MIDGAME } from "../records.ts";
import { embed } from "./support/element.ts";
import { expect, ready, recordOf, test } from "./support/index.ts";
import { press, visit } from "./support/site.ts";

const dialog = (page) => page.getByRole("dialog");
const queryOf = (page) => new URL(page.url()).search;

test("each panel opens from its address @long", async ({ page }) => {
  for (const [settings, words] of [
    [{ mode: "rules", game: "patolli:gentle" }, "Patolli · Gentle"],
    [{ mode: "history", game: "patolli" }, "Aztec Mexico"],
    [{ mode: "set-up", game: "patolli" }, "Who plays"],
    [{ mode: "friends", game: "hounds" }, "link"],
    [{ mode: "print" }, "Print and play"],
    [{ mode: "games" }, "Your games"],
    [{ mode: "open" }, "Save or open a record"],
    [{ mode: "menu" }, "Settings"],
    [{ mode: "moves", record: MIDGAME }, "Moves so far"],
    [{ mode: "dice", record: MIDGAME }, "Throws and odds"],
    [{ mode: "position", record: MIDGAME }, "The position in words"],
  ]) {
    await visit(page, settings);
    await expect(dialog(page)).toContainText(words);
  }
});

test("the address follows the screen, and outlasts a reload", async ({ page }) => {
  await page.goto("./?game=patolli:quick&muted");
  await press(page, "Menu", "History");
  expect(queryOf(page)).toBe("?muted=&mode=history&game=patolli");
  await page.reload();
  await expect(dialog(page)).toContainText("Aztec Mexico");
  await press(page, "Close");
  expect(queryOf(page)).toBe("?game=patolli:quick&muted");
  expect(await recordOf(page)).toBe("patolli:quick");
});

test("after a screen's address, the site is its usual self", async ({ page }) => {
  await page.goto("./?mode=new&game=hounds:carter&seats=human,human");
  expect(await recordOf(await ready(page))).toBe("hounds:carter");
  await expect(page.locator(".seats")).not.toContainText("bot");
  expect(queryOf(page)).toBe("");
  await press(page, "Home");
  await page.locator("[data-today]").click();
  await expect.poll(() => queryOf(page)).toBe("?mode=today");
  await page.goBack();
  await page.locator('[data-play="patolli"]').click();
  await expect(page.locator(".seats")).toContainText("fair bot");
});

test("an embed's rules fill it, and lead to its game", async ({ page, host }) => {
  const game = await embed(page, host, 'mode="rules" game="patolli:quick"');
  await expect(dialog(page)).toContainText("Patolli · Quick");
  expect((await dialog(page).boundingBox()).height).toBe((await game.boundingBox()).height);
  await press(page, "Close");
  await expect(game.locator("[data-throw]")).toBeVisible();
});
