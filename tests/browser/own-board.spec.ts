// The example of a board drawn on the public API alone.
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/index.ts";

test.use({ viewport: { width: 320, height: 480 } });

for (const game of ["Hounds and Jackals", "Patolli"]) {
  test(`${game} is played to the end by keyboard, on a small phone`, async ({ page }) => {
    const scripts: string[] = [];
    page.on("request", (request) => {
      if (request.resourceType() === "script") scripts.push(new URL(request.url()).pathname);
    });
    await page.clock.install();
    await page.goto("own-board.html");
    const action = page.locator("#actions button").first();
    await expect(action).toBeInViewport({ ratio: 1 });
    await page.getByLabel("Game").selectOption({ label: game });
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

    await action.focus();
    while (!(await page.getByRole("status").innerText()).includes("won the game")) {
      await page.keyboard.press("Enter");
      await page.clock.runFor(3000);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect(scripts).toEqual([expect.stringMatching(/\/core\.js$/)]);
  });
}

test("a press on the board makes the move", async ({ page }) => {
  await page.clock.install();
  await page.goto("own-board.html");
  const target = page.locator("svg .choice").last();
  while (!(await target.count())) {
    await page.getByRole("button", { name: "Throw" }).click();
    await page.clock.runFor(10_000);
  }
  await target.click();
  await expect(page.getByRole("status")).toContainText("You moved to");
});

test("core.js fetches the master's weights from beside itself", async ({ page }) => {
  await page.goto("own-board.html");
  const chances = await page.evaluate(async () => {
    const { loadMaster, Session } = await import(new URL("core.js", location.href).href);
    const game = new Session("hounds");
    await loadMaster(game);
    return game.chances();
  });
  expect(chances).toEqual([expect.closeTo(0.5), expect.closeTo(0.5)]);
});
