// Every preset, from the first screen to its ending, by real clicks on the room server's site.
import { expect, playToEnd, test } from "../browser/support/index.ts";
import { LAPTOP, PHONE, press, startPreset, visit } from "../browser/support/site.ts";
import { PRESETS } from "../unit/core.ts";

for (const viewport of [PHONE, LAPTOP]) {
  test.describe(`at ${viewport.width} × ${viewport.height}`, () => {
    test.use({ viewport });

    test.beforeEach(async ({ page, rooms }) => {
      await visit(page, { seed: `${viewport.width}` }, (await rooms.start()).url);
    });

    test.afterEach(async ({ page }) => {
      await expect(page.getByRole("heading", { name: /You (won|lost)/ })).toBeInViewport();
    });

    for (const spec of PRESETS) {
      test(spec, async ({ page }) => {
        await startPreset(page, spec);
        expect((await playToEnd(page)).phase).toBe("over");
      });
    }

    test("four-player Patolli", async ({ page }) => {
      await page.locator('[data-set-up="patolli"]').click();
      await page.getByRole("group", { name: "Players" }).getByLabel("4").check();
      await press(page, "Start the game");
      expect((await playToEnd(page)).seats).toHaveLength(4);
    });
  });
}
