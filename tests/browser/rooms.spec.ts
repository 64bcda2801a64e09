// Real browsers against the real room server.
import { CHOICE } from "../records.ts";
import { embed } from "./support/element.ts";
import { arrive, join, linkFrom, move, pair } from "./support/friends.ts";
import { expect, playToEnd, recordOf, stateOf, test } from "./support/index.ts";
import { button, press, visit } from "./support/site.ts";

test("two friends play to the end while a third watches, and then again @long", async ({
  page,
  rooms,
  newVisitor,
}) => {
  const { friend, link } = await pair({ page, rooms, newVisitor }, "hounds:pegs=1");
  const watcher = await arrive(await newVisitor(), `${link.replace("#", "%23")}.`);
  await expect(watcher.locator(".strip")).toContainText("you are watching");
  await expect(button(page, /Hint|Undo/)).toHaveCount(0);
  await Promise.all([playToEnd(page), playToEnd(friend)]);
  const record = await recordOf(page);
  expect(await recordOf(friend)).toBe(record);
  await expect.poll(() => recordOf(watcher)).toBe(record);
  await press(friend, "Rematch");
  await press(page, "Accept the rematch");
  for (const one of [page, friend, watcher])
    await expect.poll(() => recordOf(one)).toBe("hounds:pegs=1");
});

test("opening an invitation takes no seat, and no link or message gives a secret away", async ({
  page,
  rooms,
  newVisitor,
}) => {
  await visit(page, { game: "patolli:gentle,players=3" }, (await rooms.start()).url);
  const made = page.waitForResponse("**/api/rooms");
  await page.locator("[data-invite]").click();
  await page.getByLabel("Your name").fill("<u>Ana</u>");
  const link = await page.locator("[data-link]").inputValue();
  const { token } = await (await made).json();

  const preview = await newVisitor();
  const received = [];
  preview.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => received.push(payload)),
  );
  await arrive(preview, link);
  await expect(preview.locator(".seats li")).toHaveText([
    "<u>Ana</u>",
    "Blue free seat",
    "Green free seat",
  ]);
  expect([link, page.url(), ...received].join()).not.toContain(token);
  expect(received.join()).not.toContain("seed");
  await press(page, "Close", "Seat a bot");
  await join(preview);
  await expect(page.locator(".seats li")).toHaveText(["<u>Ana</u> you", "Blue", "Green fair bot"]);
});

test("a double click throws once, and a script can't act for the room @long", async ({
  page,
  rooms,
  newVisitor,
}) => {
  const { friend } = await pair({ page, rooms, newVisitor }, "hounds:carter t1 t2 m0");
  await friend.locator("[data-throw]").dblclick();
  await expect(friend.locator("[data-throw]")).toHaveText("Move");
  const game = page.locator("ancient-game");
  await expect(game.evaluate((element) => element.act("m0"))).rejects.toThrow("live room");
  await expect(game.evaluate((element) => element.throwDice())).rejects.toThrow();
  await game.evaluate((element) => Object.assign(element, { record: "patolli" }));
  await expect.poll(() => recordOf(page)).toMatch(/^hounds:carter t1 t2 m0 t\d$/);
});

test("a stalled connection is shown, and the move made meanwhile arrives once @long", async ({
  page,
  rooms,
  newVisitor,
}) => {
  const { friend } = await pair({ page, rooms, newVisitor }, CHOICE);
  rooms.network.stall();
  await move(page, 15);
  await expect(page.locator(".strip")).toContainText("The connection is lost");
  rooms.network.resume();
  for (const one of [page, friend]) await expect.poll(() => recordOf(one)).toBe(`${CHOICE} m15`);
  await expect(page.locator(".strip")).toHaveCount(0);
});

test("when the server dies with a move unread, both return to their seats and it is made @long", async ({
  page,
  rooms,
  newVisitor,
}) => {
  const { friend } = await pair({ page, rooms, newVisitor }, CHOICE);
  rooms.network.stall();
  await move(page, 20);
  await rooms.stop("SIGKILL");
  await expect(friend.locator(".strip")).toContainText("The connection is lost");
  await rooms.start();
  await expect(friend.locator(".prompt")).toContainText("Your turn");
  for (const one of [page, friend]) expect(await recordOf(one)).toBe(`${CHOICE} m20`);
});

test("a friend's going and coming is seen, and a bot can end the wait @long", async ({
  page,
  rooms,
  newVisitor,
}) => {
  const { friend, link } = await pair({ page, rooms, newVisitor }, `${CHOICE} m15`, {
    DESERTED_SECONDS: "3",
  });
  await friend.goto("about:blank");
  await expect(page.locator(".strip")).toContainText(/Ben has (lost the connection|been gone)/);
  await page.reload();
  await expect(page.locator(".strip")).toContainText("Ben has been gone for a while.");
  await press(page, "Let a bot play");
  await expect(page.locator(".prompt")).toContainText("Your turn");
  await expect(page.locator(".seats li").last()).toHaveText("Ben fair bot");
  await arrive(friend, link);
  await expect(friend.locator(".seats li").last()).toHaveText("Ben you");
  await expect(page.locator(".status")).toContainText("Ben is here.");
  expect(await stateOf(friend)).toEqual(await stateOf(page));
});

test("a seat that is given up goes to a bot, and its player leaves only then", async ({
  page,
  rooms,
  newVisitor,
}) => {
  const { friend } = await pair({ page, rooms, newVisitor }, CHOICE);
  await press(friend, "Menu", "Leave the room");
  rooms.network.stall();
  await press(friend, "Give up my seat");
  await expect(friend.getByRole("dialog")).toContainText("It stays yours until the server answers");
  await expect(button(friend, "Leave, keeping my seat")).toBeDisabled();
  // The request is lost with its connection, so it has to be made again.
  rooms.network.cut();
  await expect(friend.locator("[data-play]").first()).toBeVisible();
  expect(friend.url()).not.toContain("#");
  await expect(page.locator(".seats li").last()).toHaveText("Jackals fair bot");
});

test("a seat that storage refuses lasts as long as the page, and leaving warns of it", async ({
  page,
  rooms,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await visit(page, { record: CHOICE }, (await rooms.start()).url);
  await linkFrom(page, "[data-invite]");
  await expect(page.locator(".seats li").first()).toHaveText("Hounds you");
  await press(page, "Menu", "Leave the room");
  await expect(page.getByRole("dialog")).toContainText("could not store your seat");
  await expect(page.locator("[data-link]")).toHaveCount(0);
  await press(page, "Continue on another device");
  await expect(page.getByRole("dialog")).toContainText("This link is private.");
});

test("an expired room says so @long", async ({ page, rooms }) => {
  await visit(page, { record: CHOICE }, (await rooms.start({ ROOM_DAYS: "0.00004" })).url);
  await page.locator("[data-invite]").click();
  await expect(page.getByRole("alert")).toContainText("no such room, or it has expired");
  await expect(button(page, "Undo")).toBeVisible();
});

test("an embed's invitation opens its share-url, which asks before calling the server @long", async ({
  page,
  host,
  site,
  rooms,
  newVisitor,
}) => {
  await rooms.start({ ALLOWED_ORIGINS: `${host.origin},${site.origin}` });
  await embed(page, host, `game="hounds" server="${rooms.url}" share-url="${site.url}"`);
  const link = await linkFrom(page, "[data-invite]");
  expect(link.split("#")[0]).toBe(site.url);
  const friend = await newVisitor();
  const sockets = [];
  friend.on("websocket", (socket) => sockets.push(socket));
  await arrive(friend, link);
  await expect(friend.getByRole("dialog")).toContainText(new URL(rooms.url).host);
  expect(sockets).toEqual([]);
  await press(friend, "Connect to it");
  await join(friend);
});

test("a site that the server does not allow, or can't reach, is told so", async ({
  page,
  host,
  rooms,
}) => {
  await embed(page, host, `record="${CHOICE}" server="${(await rooms.start()).url}"`);
  await page.locator("[data-invite]").click();
  await expect(page.getByRole("alert")).toContainText("ALLOWED_ORIGINS");
  await rooms.stop();
  await page.locator("[data-invite]").click();
  await expect(page.getByRole("alert")).toContainText("can’t be reached");
  expect(await recordOf(page)).toBe(CHOICE);
});
