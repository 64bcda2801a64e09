// A score that carries on: at one screen, by link and live. And who is who among friends.
import { arrive, linkFrom, pair, playUntilRest } from "./support/friends.ts";
import { expect, playToEnd, ready, recordOf, test } from "./support/index.ts";
import { press, visit } from "./support/site.ts";

/** With one stake each, a score of 0 is ruin. */
const ONE_STAKE = "patolli:gentle,stakes=1";

const score = (page) => page.locator("[data-match]");
const tap = (page, hook: string) => page.locator(`${hook}:not([inert] *)`).click();
const act = (page, words: string) =>
  page.locator("ancient-game").evaluate((game, words) => {
    for (const word of words.split(" ")) game.act(word);
  }, words);

test("the score stays with the players as they change seats, and a wager levels it", async ({
  page,
}) => {
  await visit(page, { record: `${ONE_STAKE} t0` });
  await expect(score(page)).toHaveText("0–1");
  await tap(page, "[data-wager]");
  await expect(page.locator(".wager")).toContainText("only the match is at stake");
  // The bot now throws first, and is ruined before it can.
  await page.locator("[data-stake]").evaluate(async (button: HTMLElement) => {
    const game = document.querySelector("ancient-game");
    button.click();
    game.act("t0");
  });
  await expect(score(page)).toHaveText("1–1");
  await expect(page.locator(".seats li").last()).toContainText("you");
  await expect(page.locator("[data-wager]")).toHaveCount(0);

  await tap(page, "[data-again]");
  await page.reload();
  await ready(page);
  await expect(score(page)).toHaveText("1–1");
  await act(page, "t0");
  await expect(score(page)).toHaveText("1–2");
  await expect(page.locator("[data-again]")).toBeVisible();
  await expect(page.locator("[data-wager]")).toHaveCount(0);
  await press(page, "Home");
  await expect(page.locator("[data-saved]").first()).toContainText("1–2");
});

test("a page's own seats stay, and a lost wager ends the match", async ({ page }) => {
  await visit(page, { record: `${ONE_STAKE} t0`, seats: "human human" });
  await tap(page, "[data-wager]");
  await press(page, "Blue accepts the wager");
  await act(page, "t0");
  await expect(score(page)).toHaveText("0–2");
  await expect(page.locator(".ending")).toContainText("the match is over");
  await tap(page, "[data-again]");
  await expect(page.locator("[data-throw]")).toBeVisible();
  await expect(score(page)).toHaveCount(0);
});

test("live, a wager waits for the friend, and both see one score @long", async ({
  page,
  rooms,
  newVisitor,
}) => {
  const { friend } = await pair({ page, rooms, newVisitor }, ONE_STAKE);
  const [{ winner, seats }] = await Promise.all([playToEnd(page), playToEnd(friend)]);
  const [won, lost] = winner ? [friend, page] : [page, friend];
  const first = winner ? "0–1" : "1–0";
  for (const one of [page, friend]) await expect(score(one)).toHaveText(first);

  // A finished game opens in its room, where the next one can be offered.
  await press(lost, "Home");
  await tap(lost, "[data-saved]");
  if (seats[1 - winner].out) {
    await tap(lost, "[data-wager]");
    await tap(lost, "[data-stake]");
    await press(won, "Accept the wager");
    await expect(won.locator("[data-status]")).toContainText("freedom is staked");
  } else {
    await tap(lost, "[data-again]");
    await tap(won, ".strip [data-again]");
  }
  await expect(friend.locator(".seats li").first()).toContainText("you");
  for (const one of [page, friend]) await expect(score(one)).toHaveText(first);
});

test("by link, the next game's invitation carries the score @long", async ({
  page,
  newVisitor,
}) => {
  await visit(page, { mode: "friends", game: "hounds:1912" });
  await page.getByRole("radio", { name: "1912" }).check();
  const friend = await arrive(await newVisitor(), await linkFrom(page, "[data-send]"));
  await tap(friend, "[data-join]");
  await playUntilRest(friend);
  await linkFrom(friend, "[data-send]");
  await tap(friend, "[data-send]");
  await press(friend, /^Copy/, "Close");
  const first = await score(friend).innerText();
  const third = await arrive(await newVisitor(), await linkFrom(friend, "[data-again]"));
  await expect(score(third)).toHaveText(first);
  await tap(third, "[data-join]");
  await expect(score(third)).toHaveText(first);
});

test("of three friends by link each picks a seat, and a wrong one can be changed @long", async ({
  page,
  newVisitor,
}) => {
  await visit(page, { mode: "friends", game: "patolli:quick,players=3" });
  const link = await linkFrom(page, "[data-send]");
  const friend = await arrive(await newVisitor(), link);
  await expect(friend.locator("[data-join]")).toHaveText(["I am Blue", "I am Green"]);
  await expect(friend.locator("[data-join].primary")).toHaveCount(0);
  await press(friend, "I am Blue", "I am someone else", "I am Green");
  await expect(friend.locator(".seats li").last()).toContainText("you");
  await press(friend, "Home");
  await expect(friend.locator("[data-saved]")).toHaveCount(1);

  // The inviter's own computer, with a friend at it.
  await arrive(page, link);
  await expect(page.locator(".strip")).toContainText("your own link");
  await press(page, "I am someone else", "I am Blue");
  await expect(page.locator(".seats li").nth(1)).toContainText("you");
  expect(await recordOf(page)).toContain("patolli:quick,players=3");
});

test("after Just watch, Back returns to the link's question @long", async ({
  page,
  newVisitor,
}) => {
  await visit(page, { mode: "friends", game: "hounds:quick" });
  const friend = await arrive(await newVisitor(), await linkFrom(page, "[data-send]"));
  await tap(friend, "[data-join]");
  await playUntilRest(friend);
  const watcher = await arrive(await newVisitor(), await linkFrom(friend, "[data-send]"));
  await press(watcher, "Just watch");
  await expect(watcher.locator("[data-move]").first()).toBeAttached();
  await watcher.goBack();
  await expect(watcher.locator("[data-join]")).toBeVisible();
});
