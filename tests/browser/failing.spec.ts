// What a player sees when a lazy part won't come, and on older browsers.
import { CHOICE } from "../records.ts";
import { embed, listen, QUICK } from "./support/element.ts";
import { expect, playToEnd, recordOf, test } from "./support/index.ts";
import { button, press } from "./support/site.ts";

for (const [name, arrived] of [
  ["Menu", "[role=dialog]"],
  ["Hint", "[data-target]"],
]) {
  test(`offline, ${name} gives one line and Try again, and the page the detail`, async ({
    page,
    context,
    host,
    site,
  }) => {
    const heard = await listen(page);
    // The advice is fetched ahead, and so would race the loss of the connection.
    site.intercept = (path) => (/advice-.*wasm/.test(path) ? { status: 503 } : undefined);
    await embed(page, host, `record="${CHOICE}"`);
    await context.setOffline(true);
    await press(page, name);
    await expect(page.getByRole("alert")).toHaveText(
      "That could not be loaded. Check the connection.",
    );
    expect(await heard("error")).toEqual([
      { code: "load", message: expect.stringContaining(site.origin) },
    ]);
    site.intercept = () => undefined;
    await context.setOffline(false);
    await press(page, "Try again");
    await expect(page.locator(arrived)).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(await recordOf(page)).toBe(CHOICE);
  });
}

test("“can't be reached” goes once the invitation works", async ({ page, host, rooms }) => {
  const settings = { ALLOWED_ORIGINS: host.origin };
  await embed(page, host, `${QUICK} server="${(await rooms.start(settings)).url}"`);
  await rooms.stop();
  await page.locator("[data-invite]").click();
  await expect(page.getByRole("alert")).toContainText("can’t be reached");
  await rooms.start(settings);
  await page.locator("[data-invite]").click();
  await expect(page.locator("[data-link]")).toHaveValue(/#./);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("it plays without AbortSignal.any, and revokes no worker's blob @long", async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    delete AbortSignal.any;
    URL.revokeObjectURL = () => {
      throw new Error("WebKit may not have read it yet");
    };
  });
  const worker = page.waitForEvent("worker");
  await playToEnd(await embed(page, host));
  await worker;
  await expect(button(page, "Luck or skill?")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});
