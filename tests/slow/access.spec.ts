import sharp from "sharp";
import { expect, nextButton, recordOf, test } from "../browser/support/index.ts";
import { button, centreOf, hear, PANELS, PHONE, press, visit } from "../browser/support/site.ts";
import { CHOICE, MIDGAME } from "../records.ts";

for (const game of ["hounds:quick", "patolli:quick"]) {
  test(`${game} by keyboard alone, with everything announced once`, async ({ page }) => {
    const element = await visit(page, { game });
    const heard = await hear(page);
    const focused = (selector) => page.locator(`${selector}:focus`).count();
    while (!(await focused("[data-throw]"))) await page.keyboard.press("Tab");
    // From here on focus must follow the game by itself.
    while (await element.evaluate(nextButton)) {
      if (await focused("[data-piece]")) await page.keyboard.press("ArrowRight");
      expect(await focused(":is([data-throw], [data-piece], [data-target])")).toBe(1);
      await page.keyboard.press("Enter");
    }
    await expect(page.getByRole("heading", { name: /You (won|lost)/ })).toBeFocused();

    const said = await heard();
    const count = (pattern) => said.filter((text) => pattern.test(text)).length;
    const words = (await recordOf(page)).split(" ").slice(1);
    expect(count(/^\w+ threw \d/)).toBe(words.filter((word) => word[0] === "t").length);
    expect(count(/^(Moved|Brought)/)).toBe(words.filter((word) => word[0] === "m").length);
    expect(count(/^\w+ won[.!] /)).toBe(1);
    expect(count(/^Your turn/)).toBeGreaterThan(5);
    await press(page, "Menu", "Moves so far");
    const listed = (await page.getByRole("dialog").getByRole("listitem").allTextContents()).join(
      " ",
    );
    expect(count(/lost the/)).toBe(listed.split("lost the").length - 1);
  });
}

test("the position can be heard at any time", async ({ page }) => {
  await visit(page, { record: MIDGAME });
  const heard = await hear(page);
  await button(page, "Say the position").press("Enter");
  await expect
    .poll(heard)
    .toEqual(["Hounds: on 15, 20, and 28; 2 in hand. Jackals: on 1 and 28; 3 in hand."]);
});

test("at 200% text nothing is cut off or scrolls sideways", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const overflowing = () =>
    page
      .locator(".page, .body, button:not(.unseen)")
      .evaluateAll((all) =>
        all
          .filter((one) => one.scrollWidth > one.clientWidth + 1)
          .map((one) => one.outerHTML.slice(0, 120)),
      );
  const enlarge = () =>
    page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  await visit(page);
  await enlarge();
  expect(await overflowing()).toEqual([]);
  await visit(page, { record: CHOICE, seats: "human human" });
  const usual = await page
    .locator(".prompt")
    .evaluate((one) => Number.parseFloat(getComputedStyle(one).fontSize));
  await enlarge();
  await expect(page.locator(".prompt")).toHaveCSS("font-size", `${usual * 2}px`);
  for (const presses of PANELS) {
    await press(page, ...presses);
    expect(await overflowing(), presses.join()).toEqual([]);
    await press(page, "Close");
  }
  await page.locator('[data-piece="20"]').click();
  await press(page, "Move");
  expect(await recordOf(page)).toBe(`${CHOICE} m20`);
});

test("in forced colours the turn and the choices are still marked", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await visit(page, { record: CHOICE });
  const borders = (selector) =>
    page
      .locator(selector)
      .evaluateAll((all) => new Set(all.map((one) => getComputedStyle(one).borderBottom)).size);
  expect(await borders(".seats li")).toBe(2);
  await press(page, "Menu");
  expect(await borders(".segments label")).toBe(2);
});

/** The share of pixels that differ plainly between two pictures, with their colour taken out. */
async function greyDifference(...pictures: Buffer[]): Promise<number> {
  const [a, b] = await Promise.all(
    pictures.map((png) => sharp(png).resize(32, 32).greyscale().raw().toBuffer()),
  );
  return a.filter((value, index) => Math.abs(value - b[index]) > 40).length / a.length;
}

for (const record of [
  "hounds:carter t1 t2 m0 t3 m0 t2",
  "patolli:gentle,players=4 t4 m0 t2 m0 t2 m0 t2 m0 t1",
]) {
  test(`in greyscale, ${record.split(" ")[0]} tells apart its sides, marks and movable pieces`, async ({
    page,
  }) => {
    await visit(page, { record });
    const pairsDiffer = async (selector) => {
      const pictures = [];
      for (const one of await page.locator(selector).all()) pictures.push(await one.screenshot());
      expect(pictures.length).toBeGreaterThan(1);
      for (const [index, a] of pictures.entries()) {
        for (const b of pictures.slice(index + 1))
          expect(await greyDifference(a, b)).toBeGreaterThan(0.08);
      }
    };
    await pairsDiffer(".seats .token");
    const { x, y } = await centreOf(page.locator("[data-piece]").last());
    const clip = { x: x - 30, y: y - 40, width: 60, height: 70 };
    const lit = await page.screenshot({ clip });
    await press(page, "Rules");
    await pairsDiffer(".rule-steps .close-up");
    await visit(page, { record: record.replace(/ t\d$/, "") });
    expect(await greyDifference(lit, await page.screenshot({ clip }))).toBeGreaterThan(0.05);
  });
}
