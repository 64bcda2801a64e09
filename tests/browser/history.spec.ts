import { expect, test } from "./support/index.ts";
import { press, visit } from "./support/site.ts";

for (const [game, site] of [
  ["hounds", "Lahun"],
  ["patolli", "Teotihuacan"],
]) {
  test(`the history of ${game} loads when opened, with pictures and sources`, async ({ page }) => {
    const fetched = [];
    page.on("response", (response) => fetched.push(response.text().catch(() => "")));
    const hasArrived = async () => (await Promise.all(fetched)).some((text) => text.includes(site));
    await page.setViewportSize({ width: 320, height: 480 });
    await visit(page, { game });
    await press(page, "Menu");
    expect(await hasArrived()).toBe(false);
    await press(page, "History");
    const history = page.getByRole("dialog");
    await expect(history).toContainText("is a reconstruction");
    expect(await hasArrived()).toBe(true);
    const chapters = await history.locator(".chapter").count();
    await expect(history.getByRole("img", { name: /.{40}/ })).toHaveCount(chapters);
    await expect(history.getByRole("img", { name: /^A map/ })).toContainText(site);
    await expect(history).toContainText("Natural Earth");
    expect(await history.locator(".sources cite").count()).toBeGreaterThan(4);
    expect(await history.getByRole("link").count()).toBeGreaterThan(2);
    const body = history.locator(".body");
    expect(await body.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  });
}
