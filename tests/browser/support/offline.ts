import type { Page } from "@playwright/test";

/** Waits until the site's service worker has kept every file, and has taken over the page. */
export async function kept(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}
