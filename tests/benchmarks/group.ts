// `npm run benchmark:group`: how smooth a host's screen stays while 50 games each act once a second.
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tools/browsers.ts";
import { crowd, hostGroup, steadyPlayer } from "../browser/support/group.ts";
import { RoomServer } from "../browser/support/room-server.ts";

const SECONDS = 15;

/** Runs in the page: the milliseconds between its frames. */
async function frameGaps(seconds: number): Promise<number[]> {
  const times = [await new Promise<number>(requestAnimationFrame)];
  while (performance.now() - (times[0] ?? 0) < 1000 * seconds)
    times.push(await new Promise<number>(requestAnimationFrame));
  return times.slice(1).map((time, at) => time - (times[at] ?? 0));
}

const rooms = await new RoomServer().start();
const browser = await chromium.launch(chromiumOptions());
try {
  const rows: Record<string, object> = {};
  for (const game of ["hounds", "patolli:gentle"]) {
    const viewport = { width: 1920, height: 1080 };
    const page = await browser.newPage({ viewport, serviceWorkers: "block" });
    const code = await hostGroup(page, rooms.url, { game });
    await crowd(rooms.url, code, 100, steadyPlayer(1000, SECONDS + 3));
    await page.locator("[data-pair]").click();
    await page.locator("[data-table]:not([data-actions='0'])").nth(49).waitFor();
    const gaps = (await page.evaluate(frameGaps, SECONDS)).sort((a, b) => a - b);
    rows[game] = {
      "frames a second": Math.round(gaps.length / SECONDS),
      "ms between frames, 99%": Math.round(gaps[Math.floor(0.99 * gaps.length)] ?? Number.NaN),
      longest: Math.round(gaps.at(-1) ?? Number.NaN),
    };
    await page.close();
  }
  console.log(`Chromium ${browser.version()}, without a GPU, at 1920 × 1080`);
  console.table(rows);
} finally {
  await Promise.all([browser.close(), rooms.remove()]);
}
