// Friends in separate browsers on a static host, with nothing between them but links.
import { readFileSync } from "node:fs";
import { arrive, linkFrom, playUntilRest } from "../browser/support/friends.ts";
import { expect, ready, recordOf, test } from "../browser/support/index.ts";
import { button, press, visit } from "../browser/support/site.ts";

/** A game's dice come from the system. These give each player several choices. */
async function fixDice(page): Promise<void> {
  await page.addInitScript(() => {
    const random = crypto.getRandomValues.bind(crypto);
    if (!location.search.includes("game=")) return;
    crypto.getRandomValues = (array) =>
      array instanceof Uint8Array && array.length === 8
        ? Object.assign(array, [5, 0, 0, 0, 0, 0, 0, 0])
        : random(array);
  });
}

async function invite(page, game = "hounds:quick"): Promise<string> {
  await fixDice(page);
  await visit(page, { game });
  await page.locator("[data-by-link]").click();
  await page.getByLabel("Your name").fill("Ana");
  return linkFrom(page, "[data-send]");
}

async function accept(page, link: string, name = "Ben") {
  await arrive(page, link);
  await page.getByLabel("Your name").fill(name);
  await page.locator("[data-join]").click();
  await ready(page);
  return page;
}

async function reply(page, link?: string): Promise<string> {
  if (link) await arrive(page, link);
  await playUntilRest(page);
  return linkFrom(page, "[data-send]");
}

test("two friends play a whole game by link, and begin the return game", async ({
  page,
  newVisitor,
}) => {
  await page.addInitScript(() => {
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async (data) => void window.shared.push(data);
  });
  let link = await invite(page);
  await expect(page.locator("[data-invite]:not([data-by-link])")).toHaveCount(0);
  expect(await recordOf(page)).toBe("hounds:quick");
  // A link that only this computer can open waits for a second press.
  await press(page, "Send the invitation", "Send the link", "Done");
  expect(await page.evaluate(() => window.shared)).toMatchObject([
    { url: link, text: expect.stringContaining("Ana invites you to play Hounds and Jackals") },
  ]);

  let [player, other] = [await accept(await newVisitor(), link), page];
  await expect(button(player, /Hint|Undo/)).toHaveCount(0);
  for (let over = false; !over; [player, other] = [other, player]) {
    over = await playUntilRest(player);
    link = await linkFrom(player, "[data-send]");
    expect(link.length).toBeLessThan(120);
    await arrive(other, link);
  }
  await playUntilRest(player);
  expect(await recordOf(player)).toBe(await recordOf(other));
  await expect(player.locator(".ending")).toContainText(/You won|You lost/);
  await press(player, "Play a return game");
  await arrive(other, await player.locator("[data-link]").inputValue());
  await press(other, /Yes, I am (Ana|Ben)/, "Home");
  await expect(other.locator("[data-saved]")).toHaveText([/Your turn/, /You (won|lost)/]);
});

test("a link says whose it is, and when it is one's own, older, or of another game", async ({
  page,
  newVisitor,
}) => {
  const first = await invite(page);
  expect(await linkFrom(page, "[data-share]")).toBe(first);
  await arrive(page, first);
  await expect(page.locator(".strip")).toContainText("your own link");
  const ben = await accept(await newVisitor(), first);
  const forBen = await reply(page, await reply(ben));
  await arrive(page, forBen);
  await expect(page.locator(".strip")).toContainText("It is Ben’s turn");
  await arrive(page, first);
  await expect(page.locator(".strip")).toContainText("The game has moved on");
  await expect(page.locator(".hand-over")).toContainText("Waiting for Ben");

  // A chat app's own browser, which stores nothing, gets the same throws.
  const chat = await newVisitor();
  await chat.addInitScript(() =>
    Object.defineProperty(window, "localStorage", { get: () => null }),
  );
  await arrive(chat, forBen);
  await chat.reload();
  await expect(chat.getByRole("dialog")).toContainText("Are you Ben?");
  await press(chat, "Yes, I am Ben");
  expect(await recordOf(chat)).toContain(await recordOf(ben));
  await chat.reload();
  await press(chat, "Yes, I am Ben");
  const answer = await reply(ben, forBen);
  expect(await reply(chat)).toBe(answer);

  await arrive(page, answer);
  await chat.reload();
  await press(chat, "Yes, I am Ben");
  await playUntilRest(chat, "last");
  await arrive(page, await linkFrom(chat, "[data-send]"));
  await expect(page.getByRole("dialog")).toContainText("departs from moves");
  await press(page, "Keep both games");
  await arrive(page, answer);
  await press(page, "Home");
  await expect(page.locator("[data-saved]")).toHaveCount(2);
});

test("the list says what a game by link waits for, and a file of games keeps it", async ({
  page,
  newVisitor,
}) => {
  const ben = await accept(await newVisitor(), await invite(page));
  await playUntilRest(ben);
  await press(ben, "Home");
  await expect(ben.locator("[data-saved]")).toHaveText(/By link Send your link Ana, Ben/);
  await press(ben, "Manage");
  const saving = ben.waitForEvent("download");
  await press(ben, /^Save/);
  const buffer = readFileSync(await (await saving).path());

  const tablet = await newVisitor();
  await visit(tablet);
  await press(tablet, "Menu", "Your games");
  await tablet
    .locator("[type=file]")
    .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
  await tablet.getByRole("dialog").locator("[data-saved]").click();
  await arrive(page, await linkFrom(tablet, "[data-send]"));
  await expect(page.locator(".seats")).toContainText("Ben");
  await press(tablet, "Home");
  await expect(tablet.locator("[data-saved]")).toContainText("Ana to play");
});

test("with no server, Play with friends offers the quick game first, and Set up's seats", async ({
  page,
}) => {
  await visit(page);
  await press(page, "Play with friends");
  await expect(page.getByRole("dialog").locator("label")).toHaveText([
    /Quick about 1?\d links/,
    /Classic about [345]\d links/,
    /Carter about \d+ links/,
    /1912 about \d links/,
  ]);
  await expect(page.getByRole("radio", { name: "Quick" })).toBeChecked();

  await visit(page, { game: "patolli:gentle,players=3", seats: "human human master" });
  await press(page, "Menu", /^Set up/);
  await page.getByLabel("Name for Red").fill("Ana");
  await press(page, "Play with friends");
  await linkFrom(page, "[data-send]");
  expect(await recordOf(page)).toBe("patolli:gentle,players=3");
  await expect(page.locator(".seats li")).toHaveText(["Ana you", "Blue", "Green master bot"]);
});
