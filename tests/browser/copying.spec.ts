// A link is called copied, or sent, only if it was.
import { expect, test } from "./support/index.ts";
import { button, press, visit } from "./support/site.ts";

/** As on plain http. The page's own clipboard stays in reach of the test. */
const withoutClipboard = (page) =>
  page.addInitScript(() => {
    window.clipboard = navigator.clipboard;
    Object.defineProperty(navigator, "clipboard", { value: undefined });
  });

async function inviteByLink(page): Promise<void> {
  await visit(page, { game: "hounds:quick" });
  await page.locator("[data-by-link]").click();
  await page.locator("[data-send]").click();
}

test("the old way of copying takes the sentence with the link", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read"]);
  await withoutClipboard(page);
  await inviteByLink(page);
  await expect(page.getByRole("dialog")).toContainText("Copied.");
  const sentence = await page.locator("blockquote").textContent();
  const link = await page.locator("[data-link]").inputValue();
  expect(await page.evaluate("clipboard.readText()")).toBe(`${sentence}\n${link}`);
});

test("where nothing can copy, a turn is sent only once all of its link is copied by hand", async ({
  page,
}) => {
  await withoutClipboard(page);
  await page.addInitScript(() => Object.assign(document, { execCommand: () => false }));
  await inviteByLink(page);
  await expect(page.getByRole("dialog")).toContainText("Select the link and copy it.");
  await page.locator("[data-link]").evaluate((field) => field.setSelectionRange(0, 9));
  await page.keyboard.press("ControlOrMeta+C");
  await expect(button(page, "Done")).toHaveCount(0);
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.press("ControlOrMeta+C");
  await press(page, "Done");
  await expect(page.locator(".hand-over")).toContainText("Waiting for");
});
