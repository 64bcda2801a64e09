import { LANGUAGES } from "../../www/text/generated/languages.ts";
import { tag } from "../browser/support/element.ts";
import { expect, ready, test } from "../browser/support/index.ts";
import { press, visit } from "../browser/support/site.ts";
import { translator } from "../browser/support/words.ts";

const pagesIn = (pdf: Buffer): number => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

// These options have the most to say and to cut out.
const FULLEST = [
  "hounds",
  "patolli:players=4,entry=any,pieces=6,stakes=50,share=on,cells=60,capture=anywhere",
  "patolli:bell,players=4,stakes=50,share=on,capture=anywhere,wipeout=on",
  "hounds:1912",
];

async function overflowsOf(page): Promise<number[]> {
  await ready(page);
  await page.evaluate(() => document.fonts.ready.then(() => null));
  return page
    .locator(".sheet")
    .evaluateAll((all) => all.map((one) => one.scrollHeight - one.clientHeight));
}

for (const game of FULLEST) {
  test(`${game} prints on four sheets of A4 or Letter, or on seven`, async ({ page }) => {
    await visit(page, { game, lang: "ru" });
    await press(page, "Меню", "Распечатать и играть");
    const sheets = page.locator(".sheet");
    for (const [size, count, format] of [
      ["На одном листе", 4, "A4"],
      ["Вдвое больше", 7, "Letter"],
    ] as const) {
      await page.getByLabel(size).check();
      await expect(sheets).toHaveCount(count);
      expect(await overflowsOf(page)).toEqual(Array(count).fill(0));
      expect(pagesIn(await page.pdf({ format }))).toBe(count);
    }
    await press(page, "Закрыть");
    await expect(sheets).toHaveCount(0);
    expect(await page.evaluate(() => document.adoptedStyleSheets.length)).toBe(0);
  });
}

test("no language runs over the end of a sheet", async ({ page }) => {
  for (const lang of LANGUAGES) {
    for (const game of FULLEST) {
      await visit(page, { game, lang });
      await press(page, ...["Menu", "Print and play"].map(translator(lang)));
      await expect(page.locator(".sheet")).toHaveCount(4);
      expect.soft(await overflowsOf(page), `${game} in ${lang}`).toEqual([0, 0, 0, 0]);
    }
  }
});

test("the sheets hold the very game on screen, and all of its rules", async ({ page }) => {
  await visit(page, { game: "patolli:gentle,dice=die,players=3,cells=52" });
  await press(page, "Menu", "Print and play");
  const [key, rules] = [2, 3].map((index) => page.locator(".sheet").nth(index));
  for (const text of [
    "Rules · Custom",
    "These rules differ from “Gentle”. Players: 3. Throw: a six-sided die. Board: 52 cells.",
    "bank starts empty. Red throws first. Turns go anticlockwise: Red, Blue, Green.",
    "any score brings one in, on the cell of that number",
    "triangle (3, 11, 16, 25, 30, 38)",
    "exact throw to reach 41",
  ]) {
    await expect(rules).toContainText(text);
  }
  await expect(key).toContainText("Any six-sided die will do.");
  await expect(key).not.toContainText("beans");
});

test("every sign in a key is drawn", async ({ page }) => {
  for (const game of ["hounds:carter", "patolli"]) {
    await visit(page, { game });
    await press(page, "Menu", "Print and play");
    const inked = (canvas) =>
      canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    const signs = page.locator(".sheet .key canvas");
    await expect(signs.nth(5)).toBeAttached();
    for (const sign of await signs.all()) await expect.poll(() => sign.evaluate(inked)).toBe(true);
  }
});

test("a host's print styles don't reach the sheets", async ({ page, host }) => {
  const head = `<style>
    @page { size: A6 landscape !important; margin: 40mm; @top-center { content: "Our museum" } }
    @page :first { margin-top: 90mm }
    @media print {
      body * { visibility: hidden !important }
      body > * { position: absolute !important; display: none !important }
      #story { display: block !important; position: static !important; height: 900mm }
      body::before { content: "Printed from our site"; display: block; height: 200mm }
      body { columns: 2; zoom: 2 }
    }</style>`;
  const printed = async (options) => {
    await page.goto(host.page(`Loose words<div id="story">${tag('game="hounds"')}</div>`, options));
    await ready(page);
    await press(page, "Menu", "Print and play");
    await expect(page.locator(".sheet")).toHaveCount(4);
    await page.evaluate(() => document.fonts.ready.then(() => null));
    const pdf = await page.pdf({ format: "A4", preferCSSPageSize: true });
    const all = (pattern) => pdf.toString("latin1").match(pattern);
    return {
      sizes: all(/\/MediaBox \[.*?\]/g),
      pictures: all(/\/Subtype \/Image/g),
      fonts: all(/\/BaseFont/g),
    };
  };
  const plain = await printed({});
  expect(plain.sizes).toHaveLength(4);
  expect(plain.pictures.length).toBeGreaterThan(10);
  expect(await printed({ head })).toEqual(plain);
});
