// What can be checked of the plugin without WordPress; tests/system/ has the rest.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { WORDPRESS_FILE } from "../../tools/build/wordpress.ts";
import { DIST } from "../../tools/folders.ts";
import { expect, ready, test } from "./support/index.ts";

const zip = () => readFileSync(join(DIST, WORDPRESS_FILE));

test("the plugin fits PHP's usual upload limit of 2 MB, and no visitor's cache holds it", () => {
  expect(zip().length).toBeLessThan(2_000_000);
  expect(readFileSync(join(DIST, "sw.js"), "utf8")).not.toContain(".zip");
});

test("the plugin offers every attribute of the element", async ({ page }) => {
  const files = unzipSync(zip());
  const text = (name) => strFromU8(files[`sticks-and-beans/${name}`]);
  await page.goto("./");
  const game = await ready(page);
  const observed = await game.evaluate(({ constructor: type }) => type.observedAttributes);
  const offered = Object.keys(JSON.parse(text("block.json")).attributes);
  const { panels, ...groups } = JSON.parse(text("settings.json"));
  const labelled = Object.values(panels).flatMap(Object.keys);
  for (const names of [offered, labelled, Object.values(groups).flat()]) {
    expect(names).toEqual(expect.arrayContaining(observed));
  }
  expect(observed).toContain("save-as");
  expect(text("sticks-and-beans.php")).toMatch(/Version: \d+\.\d+\.\d+/);
  // Every file in the zip has one time, so only a hash can tell caches of a new release.
  expect(text("sticks-and-beans.php")).toMatch(/BUILD = '[\da-f]{12}'.*'ver', BUILD/s);
});
