// The art against its reference pictures. After a change that is meant, renew them with
// `npx playwright test art.spec --update-snapshots`, and look at them.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import sharp from "sharp";
import { build } from "vite";
import { chromiumOptions, ON_GPU } from "../../tools/browsers.ts";
import { printed } from "../../www/games/hounds/history/printed.ts";
import { CHOICE, PATOLLI_CHOICE } from "../records.ts";

const FOLDER = join(import.meta.dirname, "art");

const PHONE = { width: 360, height: 440 };
const LAPTOP = { width: 720, height: 540 };
const TRAY = { width: 360, height: 120 };
const PATOLLI = "t4 m0 t10 m0 t2 m0 t4 m0 t10 m4 t2 m10 t4 m2 t1 m0 t1 m1 t1 m0 t4 m1";
const FOUR = `patolli:gentle,players=4 ${PATOLLI}`;

const PICTURES = {
  "hounds-ivory-chosen": { record: CHOICE, size: LAPTOP, chosen: 0 },
  "hounds-wood-dark-phone": { record: CHOICE, size: PHONE, finish: "wood", dark: true },
  "hounds-incised": { record: CHOICE, size: PHONE, finish: "incised" },
  "hounds-trace-pointed": {
    record: CHOICE,
    size: PHONE,
    marks: {
      trace: { seat: 1, from: 3, path: [4, 5, 6], to: 20 },
      pointed: [
        { seat: 0, place: 0 },
        { seat: 0, place: 6 },
      ],
    },
  },
  "hounds-heats": { record: printed.record, size: PHONE },
  "hounds-die": { record: "hounds:1912 t5", size: TRAY, of: "dice" },
  "hounds-sticks": { record: CHOICE, size: TRAY, of: "dice" },
  "hounds-close-ups": { record: CHOICE, size: { width: 840, height: 140 }, of: "closeUps" },
  "patolli-chosen": { record: PATOLLI_CHOICE, size: LAPTOP, chosen: 1 },
  "patolli-four-dark-phone": { record: FOUR, size: PHONE, dark: true },
  "patolli-four-wide": { record: FOUR, size: { width: 520, height: 340 }, marks: { arrows: 1 } },
  "patolli-lap": { record: "patolli:bell t4 m0 t10 m0", size: PHONE, marks: { arrows: 1 } },
  "patolli-won": {
    record: PATOLLI_CHOICE,
    size: PHONE,
    marks: { choices: [], moment: { event: { type: "won", seat: 1 }, progress: 1 } },
  },
  "patolli-close-ups": { record: FOUR, size: { width: 840, height: 120 }, of: "closeUps" },
  "patolli-beans": { record: PATOLLI_CHOICE, size: TRAY, of: "dice" },
  "patolli-die-dark": { record: "patolli:dice=die t3", size: TRAY, of: "dice", dark: true },
};

/** Pictures are compared at half size and blurred, where the ways to smooth an edge hardly differ. */
const REDUCTION = 2;
const BLUR = 1;
/** Out of 255, in any channel: at one pixel, which finds a shape, and on average, a tint. */
const TOLERANCE = { most: 30, mean: 1 };

let studio: string;

test.describe.configure({ mode: "default" });

test.beforeAll(async () => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    build: {
      write: false,
      lib: { entry: join(FOLDER, "studio.ts"), formats: ["iife"], name: "studio" },
    },
  });
  studio = output[0].code;
});

async function difference(...pictures: (Buffer | string)[]) {
  const [a, b] = await Promise.all(pictures.map((one) => sharp(one).blur(BLUR).raw().toBuffer()));
  expect(a.length, "the size of the picture").toBe(b.length);
  const gaps = Array.from(a, (value, at) => value - b[at]);
  // Signed, so that noise cancels out and a tint does not.
  const drifts = [0, 1, 2].map((channel) =>
    gaps.reduce((sum, gap, at) => (at % 3 === channel ? sum + gap : sum), 0),
  );
  return {
    most: gaps.reduce((most, gap) => Math.max(most, Math.abs(gap)), 0),
    mean: Math.max(...drifts.map(Math.abs)) / (gaps.length / 3),
  };
}

async function pictureOf(page, picture) {
  await page.addScriptTag({ content: studio });
  const png = await page.evaluate((picture) => window.studio.draw(picture), picture);
  return sharp(Buffer.from(png, "base64"))
    .flatten({ background: picture.dark ? "#1c1712" : "#efe7d7" })
    .resize(picture.size.width / REDUCTION)
    .webp({ nearLossless: true, quality: 60 })
    .toBuffer();
}

for (const [name, picture] of Object.entries(PICTURES)) {
  test(`${name} is drawn as its reference picture`, async ({ page }, info) => {
    const drawn = await pictureOf(page, picture);
    const reference = join(FOLDER, `${name}.webp`);
    if (["all", "changed"].includes(info.config.updateSnapshots)) writeFileSync(reference, drawn);
    const seen = info.outputPath(`${name}.webp`);
    writeFileSync(seen, drawn);
    const { most, mean } = await difference(drawn, reference);
    expect(most, `the largest difference; see ${seen}`).toBeLessThanOrEqual(TOLERANCE.most);
    expect(mean, `the mean difference; see ${seen}`).toBeLessThanOrEqual(TOLERANCE.mean);
  });
}

test("no part of a peg is missing when a GPU draws it @long", async ({ playwright }) => {
  const browser = await playwright.chromium.launch({ ...chromiumOptions(), args: ON_GPU });
  const name = "hounds-trace-pointed";
  const drawn = await pictureOf(await browser.newPage(), PICTURES[name]).finally(() =>
    browser.close(),
  );
  const { most } = await difference(drawn, join(FOLDER, `${name}.webp`));
  expect(most).toBeLessThanOrEqual(TOLERANCE.most);
});

for (const [record, events] of [
  ["hounds", ["threw", "moved", "rode", "finished", "passed", "again", "earned", "stayed"]],
  ["hounds:1912", ["bounced", "wonHeat"]],
  ["patolli:gentle", ["threw", "moved", "paid", "finished", "passed", "again"]],
  ["patolli:players=4,stakes=30", ["paid", "captured"]],
]) {
  test(`${record}: an event changes nothing outside its dirty region`, async ({ page }) => {
    await page.addScriptTag({ content: studio });
    const game = { record, size: { width: 400, height: 300 }, actions: 600 };
    const found = await page.evaluate((game) => window.studio.strays(game), game);
    expect(Object.keys(found)).toEqual(expect.arrayContaining(events));
    expect(Object.entries(found).filter(([, counts]) => counts.some(Boolean))).toEqual([]);
  });
}
