// The lap, Bell's rules and the game of 1912, as visitors meet them.
import { arrive, linkFrom, pair, playUntilRest } from "./support/friends.ts";
import { expect, nextButton, playToEnd, ready, recordOf, stateOf, test } from "./support/index.ts";
import { button, PHONE, press, visit } from "./support/site.ts";

test("History starts each reconstruction that it compares", async ({ page }) => {
  await visit(page, { game: "patolli" });
  await press(page, "Menu", "History");
  await expect(page.getByRole("row", { name: /^Bell R\. C\. Bell, 1960/ })).toBeAttached();
  await press(page, "Play: Lap");
  await expect.poll(() => recordOf(page)).toBe("patolli:lap");
});

test("History replays the game of 1912 from its start, with notes", async ({ page }) => {
  await visit(page, { game: "hounds" });
  await press(page, "Menu", "History", "Watch the game of 1912");
  await expect(page.locator("[data-note]")).toContainText("One impossible cast");
  await press(page, "To the end");
  await expect(page.locator("[data-note]")).toContainText("by three to two");
});

test("a page that fixes its rules offers no others in History", async ({ page }) => {
  await visit(page, { game: "hounds:quick", hide: "set-up" });
  await press(page, "Menu", "History");
  await expect(page.getByRole("heading", { name: "How do we know the rules?" })).toBeAttached();
  await expect(page.locator("[data-reconstruction]")).toHaveCount(0);
});

test("a game with no choices offers no hint and no question of skill", async ({ page }) => {
  await visit(page, { game: "hounds:1912,pegs=2", seats: "human easy" });
  await expect(button(page, "Hint")).toHaveCount(0);
  await playToEnd(page);
  await expect(page.locator(".ending")).toContainText("the deciding heat");
  await expect(button(page, /skill|Challenge|Try the/)).toHaveCount(0);
});

test("by link, each player watches a game with no choices, in two links", async ({
  page,
  newVisitor,
}) => {
  await visit(page, { game: "hounds:1912,pegs=2" });
  await page.locator("[data-by-link]").click();
  const friend = await arrive(await newVisitor(), await linkFrom(page, "[data-send]"));
  await friend.locator("[data-join]").click();
  await ready(friend);
  expect((await stateOf(friend)).phase).toBe("opening");
  expect(await playUntilRest(friend)).toBe(true);
  await arrive(page, await linkFrom(friend, "[data-send]"));
  expect((await stateOf(page)).phase).toBe("opening");
  expect(await playUntilRest(page)).toBe(true);
  expect(await recordOf(page)).toBe(await recordOf(friend));
});

for (const spec of ["hounds:1912,pegs=2", "patolli:bell,pieces=2,stakes=6"]) {
  test(`two friends play ${spec} live @long`, async ({ page, rooms, newVisitor }) => {
    const { friend } = await pair({ page, rooms, newVisitor }, spec);
    const [own, theirs] = await Promise.all([playToEnd(page), playToEnd(friend)]);
    expect(own).toEqual(theirs);
  });
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: PHONE });

  for (const spec of ["hounds:1912", "patolli:lap", "patolli:bell"]) {
    test(`${spec} is played to its end by touch @long`, async ({ page }) => {
      test.slow();
      const game = await visit(page, { game: spec });
      let next = await game.evaluate(nextButton);
      while (next) {
        await page.touchscreen.tap(next.x, next.y);
        next = await game.evaluate(nextButton);
      }
      await expect(page.getByRole("heading", { name: /You (won|lost)/ })).toBeInViewport();
    });
  }
});
