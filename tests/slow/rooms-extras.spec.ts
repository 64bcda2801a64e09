// What live rooms add to plain play: safe seats, a slow pace, rematches and phrases.

import type { WebSocketRoute } from "@playwright/test";
import { embed } from "../browser/support/element.ts";
import { arrive, join, linkFrom, move, pair } from "../browser/support/friends.ts";
import { expect, playToEnd, ready, recordOf, test } from "../browser/support/index.ts";
import { button, press, visit } from "../browser/support/site.ts";
import { CHOICE } from "../records.ts";

const seats = (page) => page.locator(".seats li");

async function invite(page, rooms, settings): Promise<string> {
  await visit(page, settings, (await rooms.start()).url);
  return linkFrom(page, "[data-invite]");
}

test("a lost reply strands no seat, and a second tab shares the first one's", async ({
  page,
  rooms,
  newVisitor,
}) => {
  const link = await invite(page, rooms, { game: "patolli:gentle,players=3" });
  const friend = await newVisitor();
  let lost = 0;
  await friend.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    server.onMessage((text) => {
      if (!lost && text.includes('"seated"')) lost = 1;
      if (lost === 1) socket.close();
      else socket.send(text);
    });
    if (lost) lost++;
  });
  const tab = await arrive(await friend.context().newPage(), link);
  await join(await arrive(friend, link), "Ben");
  expect(lost).toBeGreaterThan(1);
  await expect(seats(tab)).toHaveText(["Red", "Ben you", "Green free seat"]);
  await expect(seats(page)).toHaveText(["Red you", "Ben", "Green free seat"]);
});

test("a Join that the server never got is made when it is back, with few sockets meanwhile", async ({
  page,
  rooms,
  newVisitor,
}) => {
  const friend = await arrive(await newVisitor(), await invite(page, rooms, { game: "hounds" }));
  const [sockets, probes] = [[], []];
  friend.on("websocket", (socket) => sockets.push(socket));
  friend.on("requestfailed", (request) => probes.push(request.url()));
  rooms.network.stall();
  await friend.locator("[data-join]").click();
  await rooms.stop("SIGKILL");
  await expect.poll(() => probes.length).toBeGreaterThan(1);
  // Each one that fails makes Firefox hold the next back for longer.
  expect(sockets.length).toBe(1);
  await rooms.start();
  await expect(seats(friend).last()).toHaveText("Jackals you");
});

test("a private link carries a seat from an embed to the site, and leaves no trace", async ({
  page,
  host,
  site,
  rooms,
  newVisitor,
}) => {
  await rooms.start({ ALLOWED_ORIGINS: `${host.origin},${site.origin}` });
  await embed(page, host, `game="hounds" server="${rooms.url}" share-url="${site.url}"`);
  const made = page.waitForResponse("**/api/rooms");
  const invitation = await linkFrom(page, "[data-invite]");
  const { token } = await (await made).json();
  await expect(page).not.toHaveTitle(/turn/);
  await press(page, "Menu", "Continue on another device");
  await expect(page.getByRole("dialog")).toContainText("It is not the invitation.");
  const link = await page.locator("[data-link]").inputValue();
  await expect(page.getByRole("link", { name: "own site" })).toHaveAttribute("href", link);

  const tablet = await newVisitor();
  const asked = [];
  tablet.on("request", (request) => asked.push(request.url()));
  tablet.on("websocket", (socket) => asked.push(socket.url()));
  await arrive(tablet, link);
  expect(asked.join()).not.toContain(rooms.url.slice(5));
  expect(await tablet.evaluate(() => JSON.stringify(localStorage))).not.toContain(token);
  await press(tablet, "Take my seat here");
  await expect(seats(tablet).first()).toHaveText("Hounds you");
  const secret = new RegExp(`${token}|${link.split("#")[1]}`);
  expect(asked.join()).not.toMatch(secret);
  const entries = await tablet.evaluate(() => navigation.entries().map(({ url }) => url));
  expect(
    [...entries, await tablet.evaluate(() => JSON.stringify(history.state))].join(),
  ).not.toMatch(secret);
  await tablet.reload();
  await expect(seats(tablet).first()).toHaveText("Hounds you");

  // The embed's host keeps its title when the turn comes, and the site's tab tells of it.
  const friend = await arrive(await newVisitor(), invitation);
  await press(friend, "Connect to it");
  await join(friend);
  await expect(tablet).toHaveTitle(/^Your turn/);
  await expect(page).not.toHaveTitle(/turn/);

  await press(tablet, "Menu", "Leave the room", "Give up my seat");
  await expect(seats(friend).first()).toContainText("bot");
  await press(await arrive(friend, link), "Take my seat here");
  await expect(friend.getByRole("alert")).toContainText("no longer holds a seat");
  await expect(seats(friend).last()).toHaveText("Jackals you");
});

test("over days nobody is gone, each visit brings a choice, and the list says who waits", async ({
  page,
  rooms,
  newVisitor,
}) => {
  const settings = { DESERTED_SECONDS: "1" };
  const { friend, link } = await pair({ page, rooms, newVisitor }, CHOICE, settings);
  await press(page, "Play with friends");
  await page.getByLabel("Over days").click();
  await press(page, "Close");
  await expect(page).toHaveTitle("Your turn! · Sticks & Beans");
  await expect(page.locator("link[rel=icon]")).toHaveAttribute("href", /turn.*svg/);
  await press(friend, "Nudge");
  await expect(friend.getByRole("dialog")).toContainText("Your turn, Hounds!");
  await expect(friend.locator("[data-link]")).toHaveValue(link);
  await press(friend, "Close", "Home");
  await expect(friend.locator("[data-saved]")).toContainText("Hounds to play");

  await move(page, 15);
  while (!(await button(page, "Nudge").count())) {
    await page.locator("[data-piece], .strip button").first().waitFor();
    const [piece] = await page.locator("[data-piece]").all();
    if (piece) await move(page, await piece.getAttribute("data-piece"));
  }
  await expect(page).toHaveTitle("Sticks & Beans");
  await expect(page.locator("link[rel=icon]")).toHaveAttribute("href", /192/);
  await friend.reload();
  await expect(friend.locator("[data-saved]")).toContainText("Your turn");
  await expect(page.locator(".game")).not.toContainText(/away|gone|lost the connection/);
  await friend.locator("[data-saved]").click();
  await expect(friend.locator("[data-piece]").nth(1)).toBeVisible();
});

test("a rematch is offered, and the finished game is kept for a friend who comes back later", async ({
  page,
  rooms,
  newVisitor,
}) => {
  let toServer: WebSocketRoute;
  await page.routeWebSocket(/socket/, (socket) => {
    toServer = socket.connectToServer();
  });
  const { friend } = await pair({ page, rooms, newVisitor }, "hounds:pegs=1");
  await press(friend, "Home");
  // With one peg there is never a choice, so over days the game plays itself out. The page offers no such pace.
  toServer.send(JSON.stringify({ type: "pace", pace: "days" }));
  await playToEnd(page);
  const record = await recordOf(page);
  await friend.reload();
  await expect(friend.locator("[data-saved]")).toContainText("See the ending");
  await press(page, "Rematch");
  await expect(page.locator(".strip")).toContainText("Waiting for Ben");
  await friend.reload();
  await friend.locator("[data-saved]", { hasText: "Rematch offered" }).click();
  await press(friend, "No, thanks");
  await expect(page.locator(".strip")).toContainText("No rematch for now");
  await press(friend, "Rematch", "Home");
  await friend.goto("about:blank");
  await press(page, "Accept the rematch");
  await expect.poll(() => recordOf(page)).not.toBe(record);
  await playToEnd(page);

  await visit(friend, {}, rooms.url);
  await expect(friend.locator("[data-saved]")).toHaveCount(2);
  await friend.locator("[data-saved]", { hasNotText: "See the ending" }).click();
  await press(friend, "To the end");
  expect(await recordOf(friend)).toBe(record);
});

test("phrases come in each reader's language, and can be turned off", async ({
  page,
  rooms,
  newVisitor,
}) => {
  const { friend, link } = await pair({ page, rooms, newVisitor }, CHOICE);
  const watcher = await newVisitor();
  await watcher.goto(link.replace("#", "?lang=es#"));
  await ready(watcher);
  await press(friend, "Say", "Good luck");
  await expect(page.locator(".bubble")).toHaveText("Ben Good luck");
  await expect(watcher.locator(".bubble")).toHaveText("Ben Suerte");
  await press(page, "Menu");
  await page.getByLabel("phrases").uncheck();
  await press(page, "Close");
  await press(friend, "Say", "Ouch");
  await expect(friend.locator(".bubble")).toContainText("Ouch");
  await expect(page.locator(".bubble")).toHaveCount(0);
  await expect(button(page, "Say")).toHaveCount(0);
});

test("Set up's bots and name reach the room, where a bot can be changed and taken out", async ({
  page,
  rooms,
}) => {
  const settings = { game: "patolli:gentle,players=3", seats: "human human master" };
  await visit(page, settings, (await rooms.start()).url);
  await press(page, "Menu", /^Set up/);
  await page.getByLabel("Name for Red").fill("Ana");
  await press(page, "Play with friends", "Close");
  await expect(seats(page)).toHaveText(["Ana you", "Blue free seat", "Green master bot"]);
  await press(page, "Seat a bot", "Change");
  await page.getByLabel("Blue", { exact: true }).selectOption("easy");
  await page.getByLabel("Green", { exact: true }).selectOption("");
  await expect(seats(page)).toHaveText(["Ana you", "Blue easy bot", "Green free seat"]);
  await press(page, "Play by link instead");
  await linkFrom(page, "[data-send]");
  await press(page, "Home");
  await expect(page.locator("[data-saved]")).toHaveText([/By link.*Ana, easy bot, Green/]);
});

test("a slow server is shown and pulls nobody out of a game, and a lost answer opens no second room", async ({
  page,
  rooms,
}) => {
  await visit(page, { record: CHOICE }, (await rooms.start()).url);
  const held = [];
  await page.route("**/api/rooms", (route) => held.push(route));
  await page.locator("[data-invite]").click();
  await expect(page.getByRole("dialog")).toContainText("Opening a room…");
  await button(page, "Close").click();
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await ready(page);
  await expect(button(page, "Undo")).toBeVisible();

  await page.locator("[data-invite]").click();
  await expect.poll(() => held.length).toBe(2);
  const { room } = await (await held[1].fetch()).json();
  await held[1].abort();
  await page.unroute("**/api/rooms");
  const socket = page.waitForEvent("websocket");
  await press(page, "Try again");
  expect((await socket).url()).toContain(room);
});

test("once the game is over nobody is missed, and offline there is no rematch", async ({
  page,
  rooms,
  newVisitor,
}) => {
  const { friend } = await pair({ page, rooms, newVisitor }, "hounds:pegs=1");
  await Promise.all([playToEnd(page), playToEnd(friend)]);
  await press(friend, "Say", "Well played", "Home");
  await expect(page.locator(".bubble")).toContainText("Well played");
  await expect(button(page, "Rematch")).toBeVisible();
  await expect(page.locator(".game")).not.toContainText(/away|gone|lost the connection/);
  await rooms.stop();
  await expect(button(page, "Rematch")).toHaveCount(0);
});
