// The `test` that every browser test uses, with its servers.
import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { DIST } from "../../../tools/folders.ts";
import { Host } from "./host.ts";
import { RoomServer } from "./room-server.ts";
import { StaticServer } from "./static-server.ts";

export { strictPolicy } from "./host.ts";
export * from "./play.ts";
export { expect };

/** All that a strict policy refuses of the site's own page, which then does without them. */
export const INLINE_REFUSALS = ["script", "style"].map((kind) =>
  expect.stringContaining(`inline ${kind}`),
);

interface Fixtures {
  /** The built site on a static host that allows other origins. It is also `baseURL`. */
  site: StaticServer;
  /** Another site, for pages that embed the game. */
  host: Host;
  /** The real room server, not yet started. */
  rooms: RoomServer;
  /** Opens a page in a browser profile of its own. */
  newVisitor(): Promise<Page>;
  /** Uncaught errors and refusals by a policy. Any that are left at the end fail the test. */
  pageErrors: string[];
}

function watch(context: BrowserContext, errors: string[]): void {
  context.on("weberror", (error) => errors.push(error.error().stack ?? String(error.error())));
  context.on("console", (message) => {
    if (/Content Security Policy|panicked/.test(message.text())) errors.push(message.text());
  });
}

export const test = base.extend<Fixtures>({
  // Only the offline tests want the whole site downloaded behind each page.
  serviceWorkers: "block",
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern.
  site: async ({}, use) => {
    const site = await new StaticServer(DIST).start();
    site.headers["Access-Control-Allow-Origin"] = "*";
    await use(site);
    await site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
  host: async ({ site }, use) => {
    const host = await new Host(site.origin).start("localhost");
    await use(host);
    await host.stop();
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern.
  rooms: async ({}, use) => {
    const rooms = new RoomServer();
    await use(rooms);
    await rooms.remove();
  },
  newVisitor: async ({ browser, pageErrors }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      watch(context, pageErrors);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
  pageErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      watch(context, errors);
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});
