// What an embed fetches, and what it says when it can't.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { budgetFor, type Load } from "../../tools/build/budget.ts";
import { DIST } from "../../tools/folders.ts";
import { change, embed, listen, QUICK, tag } from "../browser/support/element.ts";
import { expect, playToEnd, pressNext, ready, recordOf, test } from "../browser/support/index.ts";

test("up to the first move it fetches what the build counted, once", async ({
  page,
  host,
  site,
}) => {
  const loads: Load[] = JSON.parse(readFileSync(join(DIST, "sizes.json"), "utf8"));
  const size = (path: string): number => gzipSync(readFileSync(join(DIST, path))).length;
  expect(loads.length).toBeGreaterThan(1);
  for (const { game, language, files, total } of loads) {
    site.requests.length = 0;
    await embed(page, host, `game="${game}:quick" lang="${language}" seed="1" pace="instant"`);
    // Neither the bot nor a sound needs a further file. The visitor's first move would ask for more.
    await change(page.locator("ancient-game"), { seats: "fair fair" });
    await expect.poll(() => recordOf(page)).toMatch(/( m\d+.*){3}/);
    await change(page.locator("ancient-game"), { pace: "fast", seed: "2", seats: null });
    await pressNext(page);
    const fetched = (): string[] => site.requests.map((path) => path.slice(1)).sort();
    await expect.poll(fetched).toEqual(Object.keys(files).sort());
    expect(fetched().reduce((sum, path) => sum + size(path), 0)).toBe(total);
    expect(total).toBeLessThanOrEqual(budgetFor(language));
    // The Embed page's snippet adds its fallback picture.
    expect(size(`pictures/${game}.avif`)).toBeLessThan(12_500);
  }
});

test("a script is asked for with all that it needs, so that none waits on a chain", () => {
  const scripts = readdirSync(join(DIST, "assets")).filter((file) => file.endsWith(".js"));
  const textOf = (file: string): string => readFileSync(join(DIST, "assets", file), "utf8");
  const importsOf = (file: string): string[] =>
    textOf(file).match(/(?<=(from|import)"\.\/)[^"]+/g) ?? [];
  const withImports = (file: string): string[] => {
    const files = new Set([file]);
    for (const one of files) for (const next of importsOf(one)) files.add(next);
    return [...files];
  };
  /** The files of each `import()`, or of each list of them. */
  const lazyLoadsOf = (file: string): string[][] =>
    (textOf(file).match(/(import\(`\.\/[^`]+`\),?)+/g) ?? []).map((calls) =>
      calls.match(/(?<=`\.\/)[^`]+/g),
    );

  expect(scripts.flatMap(importsOf).length).toBeGreaterThan(10);
  const lazy = scripts.flatMap((file) => lazyLoadsOf(file).map((asked) => ({ file, asked })));
  expect(lazy.filter(({ asked }) => asked.length > 1).length).toBeGreaterThan(3);
  for (const { file, asked } of lazy) {
    const needed = asked.flatMap(withImports);
    expect([...withImports(file), ...asked], file).toEqual(expect.arrayContaining(needed));
  }

  const imported = [...scripts.flatMap(importsOf), ...lazy.flatMap(({ asked }) => asked)];
  const entries = scripts.filter((file) => !imported.includes(file));
  expect(entries).toContainEqual(expect.stringMatching(/^embed-/));
  for (const file of entries) {
    expect([file, ...importsOf(file)], file).toEqual(expect.arrayContaining(withImports(file)));
  }
});

test("the wasm does not wait for the game's script", async ({ page, host, site }) => {
  const wasm = page.waitForRequest(/\.wasm$/);
  site.intercept = async (path) => void (path.includes("/game-") && (await wasm));
  await expect((await embed(page, host)).locator("[data-throw]")).toBeVisible();
});

for (const game of ["hounds", "patolli"]) {
  test(`the element asks at once for every script that ${game} needs`, async ({
    page,
    host,
    site,
  }) => {
    const named = readFileSync(join(DIST, "ancient-game.js"), "utf8");
    await embed(page, host, `game="${game}" seats="human human" muted`);
    const scripts = site.requests.filter((path) => /^\/assets\/.*\.js$/.test(path));
    expect(scripts.length).toBeGreaterThan(1);
    expect(scripts.filter((path) => !named.includes(path))).toEqual([]);
  });
}

const FAILURES = {
  missing: { status: 404 },
  refused: { headers: { "Access-Control-Allow-Origin": "null" } },
  damaged: { body: "<!doctype html>Our site has moved" },
};

for (const [failure, reply] of Object.entries(FAILURES)) {
  test(`a ${failure} file is named, with what to fix`, async ({ page, host, site }) => {
    const heard = await listen(page);
    for (const file of ["/assets/game-", "/assets/core-", "/assets/en-", "/assets/art-"]) {
      site.intercept = (path) => (path.startsWith(file) ? reply : undefined);
      await page.goto(host.page(`<ancient-game ${QUICK}><b>A picture</b></ancient-game>`));
      await expect(ready(page)).rejects.toThrow("Site owner");
      const alert = page.getByRole("alert");
      await expect(alert).toContainText("Access-Control-Allow-Origin");
      // A browser does not say which script it could not parse.
      if (failure !== "damaged") await expect(alert).toContainText(site.origin + file);
      await expect(page.getByText("A picture")).toBeVisible();
      expect(await heard("error")).toEqual([{ code: "load", message: await alert.textContent() }]);
    }
  });
}

test("where wasm is forbidden, it says what to allow", async ({ page, host, site, pageErrors }) => {
  await page.goto(host.page(tag(), { policy: `default-src ${site.origin}` }));
  await expect(page.getByRole("alert")).toContainText("add 'wasm-unsafe-eval'");
  expect(pageErrors.splice(0).filter((error) => !error.includes("WebAssembly"))).toEqual([]);
});

test("it plays whatever type the host gives the wasm, and without font or worker", async ({
  page,
  host,
  site,
}) => {
  site.intercept = (path) => {
    if (/woff2|bot-worker/.test(path)) return { status: 404 };
    if (!path.endsWith(".wasm")) return undefined;
    return { headers: { "Content-Type": "text/plain" }, body: readFileSync(join(DIST, path)) };
  };
  expect((await playToEnd(await embed(page, host, `${QUICK} seats="human master"`))).phase).toBe(
    "over",
  );
});

for (const [name, file] of Object.entries({ weights: /\.bin/, wasm: /advice-[\w-]+\.wasm/ })) {
  test(`a missing file of the master's ${name} is named when it is needed`, async ({
    page,
    host,
    site,
  }) => {
    site.intercept = (path) => (file.test(path) ? { status: 404 } : undefined);
    const heard = await listen(page);
    const game = await embed(page, host, `${QUICK} seats="master master"`);
    await expect(game.getByRole("alert")).toContainText(/not (be )?loaded/);
    expect((await heard("error"))[0].message).toMatch(RegExp(`${file.source} \\(404\\)`));
  });
}
