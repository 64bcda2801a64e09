// The dice, to throw and count.
import { embed } from "./support/element.ts";
import { expect, ready, recordOf, test } from "./support/index.ts";
import { press, visit } from "./support/site.ts";

const counts = (page) =>
  page.locator("[data-thrown]").evaluateAll((all) => all.map((one) => Number(one.dataset.thrown)));

for (const [game, weights] of [
  ["hounds", [4, 6, 4, 1, 1]],
  ["patolli", [1, 5, 10, 10, 5, 1]],
  ["patolli:dice=die", [1, 1, 1, 1, 1, 1]],
]) {
  test(`embedded, the bars of ${game} settle on the odds of its ways`, async ({ page, host }) => {
    await embed(page, host, `mode="dice" game="${game}" seed="1"`, { policy: true });
    const all = weights.reduce((sum, weight) => sum + weight);
    await expect(page.locator("[data-way]")).toHaveCount(all);
    await expect(page.locator("[data-total]")).toHaveText("0");
    for (const times of [1, 10, 100]) await page.locator(`[data-times="${times}"]`).press("Enter");
    await page.locator('[data-times="1000"]').dblclick();
    await expect(page.locator("[data-total]")).toHaveText("2111");
    for (const [at, count] of (await counts(page)).entries()) {
      expect(Math.abs(count / 2111 - weights[at] / all)).toBeLessThan(0.04);
    }
    await press(page, "Start again");
    await expect(page.locator("[data-total]")).toHaveText("0");
  });
}

test("from a game it starts with each side's throws, and leaves the game alone", async ({
  page,
}) => {
  await visit(page, { record: "hounds t2 t5 m1 t2", seats: "human,human" });
  await press(page, "Menu", "Throws and odds");
  expect(await counts(page)).toEqual([0, 2, 0, 0, 1]);
  await expect(page.getByRole("dialog").locator("tbody td")).toHaveText([..."010001010012"]);
  await page.locator('[data-times="10"]').click();
  await expect(page.locator("[data-total]")).toHaveText("13");
  await press(page, "Start again");
  await expect(page.locator("[data-total]")).toHaveText("3");
  expect(await recordOf(page)).toBe("hounds t2 t5 m1 t2");
});

test("on the site its address follows the game that is chosen", async ({ page }) => {
  await page.goto("./?mode=dice");
  await page.getByRole("radio", { name: "Patolli" }).click();
  await expect(page).toHaveURL(/mode=dice&game=patolli/);
  await page.reload();
  await expect((await ready(page)).locator("[data-way]")).toHaveCount(32);
});
