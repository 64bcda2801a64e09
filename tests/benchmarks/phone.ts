// A slow phone with an empty cache, and timing this build beside another in one run.
import { join, resolve } from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import { chromiumOptions } from "../../tools/browsers.ts";
import { DIST } from "../../tools/folders.ts";
import { Host } from "../browser/support/host.ts";
import { StaticServer } from "../browser/support/static-server.ts";

const RUNS = Number(process.env.RUNS ?? 7);
const CPU_SLOWDOWN = 4;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, isMobile: true };

export interface Build {
  site: StaticServer;
  /** Another site, which embeds this one. */
  host: Host;
}

/** Uses the product on a new page, and gives the milliseconds that it took. */
export type Timing = (page: Page, build: Build) => Promise<number>;

async function serve(folder: string): Promise<Build> {
  const site = await new StaticServer(folder).start();
  Object.assign(site, { gzip: true, headers: { "Access-Control-Allow-Origin": "*" } });
  return { site, host: await new Host(site.origin).start("localhost") };
}

async function once(browser: Browser, timing: Timing, build: Build): Promise<number> {
  const page = await browser.newPage({ ...PHONE, locale: "en-GB" });
  const device = await page.context().newCDPSession(page);
  await device.send("Network.enable");
  await device.send("Network.emulateNetworkConditions", NETWORK);
  await device.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  return timing(page, build).finally(() => page.close());
}

const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1] ?? 0;

const summary = (times: number[]): string =>
  `${median(times)} ms (${Math.min(...times)} to ${Math.max(...times)})`;

/** `RELEASE_DIR` names a built checkout to compare with, and `ROWS` the rows to run. */
export async function report(rows: Record<string, Timing>): Promise<void> {
  const { RELEASE_DIR, ROWS = "" } = process.env;
  const folders = RELEASE_DIR ? [DIST, join(resolve(RELEASE_DIR), "dist")] : [DIST];
  const builds = await Promise.all(folders.map(serve));
  const browser = await chromium.launch(chromiumOptions());
  try {
    for (const [name, timing] of Object.entries(rows)) {
      if (!RegExp(ROWS).test(name)) continue;
      const results = builds.map((build) => ({ build, times: [] as number[] }));
      // The builds take turns, so that a busy minute slows both.
      for (let run = 0; run < RUNS; run++) {
        for (const { build, times } of results) {
          times.push(Math.round(await once(browser, timing, build)));
        }
      }
      const [ours = [], theirs] = results.map(({ times }) => times);
      const ratio =
        theirs && `, ${(median(ours) / median(theirs)).toFixed(2)} of ${summary(theirs)}`;
      console.log(`${name}: ${summary(ours)}${ratio ?? ""}`);
    }
  } finally {
    await browser.close();
    await Promise.all(builds.flatMap(({ site, host }) => [site.stop(), host.stop()]));
  }
}
