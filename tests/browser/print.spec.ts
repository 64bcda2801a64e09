import { expect, ready, test } from "./support/index.ts";
import { press, visit } from "./support/site.ts";

const pagesIn = (pdf: Buffer): number => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

// Russian is the longest, and these options have the most to say and to cut out.
for (const game of ["hounds", "patolli:entry=any,pieces=6,stakes=50"]) {
  test(`${game} prints on three sheets of A4 or Letter, or on six`, async ({ page }) => {
    await visit(page, { game, lang: "ru" });
    await press(page, "Меню", "Распечатать и играть");
    const sheets = page.locator(".sheet");
    for (const [size, count, format] of [
      ["На одном листе", 3, "A4"],
      ["Вдвое больше", 6, "Letter"],
    ] as const) {
      await page.getByLabel(size).check();
      await expect(sheets).toHaveCount(count);
      await ready(page);
      await page.evaluate(() => document.fonts.ready.then(() => null));
      const overflows = await sheets.evaluateAll((all) =>
        all.map((one) => one.scrollHeight - one.clientHeight),
      );
      expect(overflows).toEqual(Array(count).fill(0));
      expect(pagesIn(await page.pdf({ format }))).toBe(count);
    }
    await press(page, "Закрыть");
    await expect(sheets).toHaveCount(0);
    expect(await page.evaluate(() => document.adoptedStyleSheets.length)).toBe(0);
  });
}
