import { expect, test } from "vitest";
import { budgetFor, judge } from "../../tools/build/budget.ts";

const load = (game: string, total: number) => ({ game, language: "en", files: { total }, total });

test("a load of exactly the budget passes, and every size is printed", () => {
  const table = judge([load("hounds", 1200), load("patolli", budgetFor("en"))]);
  expect(table).toContain("1.2 kB  hounds, en");
  expect(table).toContain(`${(budgetFor("en") / 1000).toFixed(1)} kB  patolli, en`);
});

test("a load over the aim is reported, and passes", () => {
  expect(judge([load("hounds", 130_000)])).toContain("5.0 kB over the aim of 125.0 kB");
  expect(judge([load("hounds", 120_000)])).toContain("5.0 kB under the aim");
});

test("one load over the budget fails the build", () => {
  const loads = [load("hounds", 1200), load("patolli", budgetFor("en") + 7)];
  expect(() => judge(loads)).toThrow(/patolli in en[\s\S]*7 bytes over/);
});

test("a build in which nothing was recognised fails", () => {
  expect(() => judge([])).toThrow("no game");
});
