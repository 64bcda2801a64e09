// Friends' screens under axe on a small phone, and QR codes as a camera would get them.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";
import { arrive, pair, playUntilRest } from "../browser/support/friends.ts";
import { expect, test } from "../browser/support/index.ts";
import { finish, press, visit } from "../browser/support/site.ts";
import { CHOICE } from "../records.ts";
import { audit } from "./audit.ts";

// It would otherwise fetch its wasm from the internet.
const wasm = createRequire(import.meta.url).resolve("zxing-wasm/reader/zxing_reader.wasm");
prepareZXingModule({ overrides: { wasmBinary: readFileSync(wasm) } });

test.use({ viewport: { width: 320, height: 480 } });

async function check(page): Promise<void> {
  await audit(page);
  const spills = (all) => all.some((one) => one.scrollWidth > one.clientWidth);
  expect(await page.locator(".page, .body").evaluateAll(spills)).toBe(false);
}

const SIZES = [
  [320, 480],
  [390, 720],
  [667, 340],
  [1366, 650],
];

/** Shows the open panel's code at each size, each in another look, and decodes the whole screen. */
async function scan(page): Promise<void> {
  const link = await page.locator("[data-link]").inputValue();
  for (const [index, [width, height]] of SIZES.entries()) {
    await page.setViewportSize({ width, height });
    const colorScheme = index % 2 ? "dark" : "light";
    await page.emulateMedia({ colorScheme, forcedColors: index === 1 ? "active" : "none" });
    await press(page, "QR code");
    const codes = await readBarcodes(await page.screenshot(), { formats: ["QRCode"] });
    expect(
      codes.map(({ text }) => text),
      `${width} x ${height}`,
    ).toEqual([link]);
    await press(page, "QR code");
  }
}

test("a whole game's QR code decodes at every size and in every look", async ({ page }) => {
  await visit(page, { game: "hounds" });
  await finish(page);
  await press(page, "Menu", "Share");
  await scan(page);
});

test("a game by link passes axe, and its code decodes in large text", async ({
  page,
  newVisitor,
}) => {
  await visit(page, { game: "patolli:gentle,players=4", theme: "dark" });
  await press(page, "Menu");
  await page.getByLabel(/^Large/).check();
  await press(page, "Play with friends");
  await check(page);
  await page.locator("[data-send]").click();
  const link = await page.locator("[data-link]").inputValue();
  await check(page);
  await scan(page);
  const friend = await newVisitor();
  await friend.setViewportSize({ width: 320, height: 480 });
  await friend.goto(link.replace("#", "?lang=ru&pace=instant#"));
  await check(friend);
  await friend.locator("[data-join]").first().click();
  await playUntilRest(friend);
  await check(friend);
});

test("a room's panels pass axe, and its invitation's code decodes", async ({
  page,
  rooms,
  newVisitor,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await pair({ page, rooms, newVisitor }, `${CHOICE} m15`);
  await page.locator("[data-invite]").click();
  await scan(page);
  await page.setViewportSize({ width: 320, height: 480 });
  await check(page);
  await press(page, "Continue on another device");
  await check(page);
  const link = await page.locator("[data-link]").inputValue();
  await press(page, "Close", "Say");
  await check(page);
  await press(page, "Ouch");
  await check(page);
  await check(await arrive(page, link));
});
