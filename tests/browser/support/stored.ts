// What earlier releases stored, from tests/fixtures/.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";

const FOLDER = join(import.meta.dirname, "../../fixtures");
/** Stands for the site's address in every fixture. */
const SITE = "https://games.example.org/";

export const fixtureText = (file: string, site = SITE): string =>
  readFileSync(join(FOLDER, file), "utf8").replaceAll(SITE, site);

/** Fills the storage of an address's origin, once, before any of its scripts run. */
export const seed = (page: Page, address: string, storage: Record<string, string>) =>
  page.addInitScript(
    ([origin, storage]) => {
      if (location.origin === origin && !localStorage.length) Object.assign(localStorage, storage);
    },
    [new URL(address).origin, storage],
  );

export const visibleText = (where: Page | Locator, text: string): Locator =>
  where.getByText(text).filter({ visible: true }).first();
