import { readFileSync } from "node:fs";
import { CHOICE, MIDGAME } from "../records.ts";
import { expect, ready, recordOf, test } from "./support/index.ts";
import { readLink, writeLink } from "./support/links.ts";
import { button, finish, openShare, press, visit } from "./support/site.ts";

async function share(page, kind?: string): Promise<string> {
  await openShare(page);
  if (kind) await page.getByRole("radio", { name: kind }).check();
  return page.locator("[data-link]").inputValue();
}

async function open(page, link: string) {
  await page.goto(link);
  await ready(page);
  return page;
}

test("one press copies this position, with its names and seats", async ({
  page,
  context,
  newVisitor,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const game = await visit(page);
  await press(page, /Set up$/);
  await page.getByLabel("Name for Hounds").fill("<b>Аня</b>");
  await page.getByRole("combobox", { name: "Jackals" }).selectOption("easy bot");
  await press(page, "Start the game");
  await game.evaluate((element) => ["t1", "t2"].map((word) => element.act(word)));
  const link = await share(page);
  await expect(page.getByRole("dialog")).toContainText("The link is copied.");
  await expect(page.getByRole("dialog")).toContainText("works only on this computer");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  const friend = await open(await newVisitor(), link);
  expect(await recordOf(friend)).toBe("hounds:quick t1 t2");
  await expect(friend.locator(".seats li")).toHaveText(["<b>Аня</b> you", "Jackals easy bot"]);
  await press(friend, "Move");
  await friend.reload();
  await ready(friend);
  expect(await recordOf(friend)).toMatch(/^hounds:quick t1 t2 m1/);
});

test("a device's share sheet is given a public link", async ({ page, host }) => {
  await page.addInitScript(() =>
    Object.assign(navigator, {
      canShare: () => true,
      share: async (data) => Object.assign(window, { data }),
    }),
  );
  await page.goto(
    host.page('<ancient-game game="hounds" share-url="https://example.org/play/"></ancient-game>'),
  );
  const link = await share(page);
  expect(link).toMatch(/^https:\/\/example\.org\/play\/#sb\w+$/);
  expect(await page.evaluate("data.url")).toBe(link);
  await expect(page.locator(".warning")).toHaveCount(0);
});

test("rules open as a new game, and a finished game as a replay, even when mangled @long", async ({
  page,
  newVisitor,
}) => {
  await visit(page, { game: "patolli:quick,dice=die" });
  await finish(page);
  const replay = await share(page);
  await page.getByRole("radio", { name: "These rules" }).check();
  const friend = await open(await newVisitor(), await page.locator("[data-link]").inputValue());
  expect(await recordOf(friend)).toBe("patolli:quick,dice=die");

  await open(friend, `${replay.replace("#s", "?utm_source=mail#%73")}).`);
  await press(friend, "To the end");
  expect(await recordOf(friend)).toBe(await recordOf(page));
  await press(friend, "To the start", "Step forward");
  expect((await recordOf(friend)).split(" ")).toHaveLength(2);
});

test("a cut link says so, and opens nothing @long", async ({ page, newVisitor }) => {
  await visit(page, { record: CHOICE });
  const friend = await open(await newVisitor(), (await share(page)).slice(0, -3));
  await expect(friend.getByRole("alert")).toContainText("cut short or damaged");
  expect(await recordOf(friend)).toBe("");
});

test("no link ends a game in progress, or has to ask @long", async ({ page, site }) => {
  const game = await visit(page, { seed: "" });
  await game.evaluate((element, record) => Object.assign(element, { record }).throwDice(), MIDGAME);
  const own = await recordOf(page);
  const players = [0, 1].map(() => ({ name: "", level: null }));
  const linkTo = (kind) => `${site.url}#${writeLink({ kind, record: "patolli t1", players })}`;
  await open(page, linkTo("position"));
  expect([await recordOf(page), page.url()]).toEqual(["patolli t1", site.url]);
  await open(page, linkTo("replay"));
  await expect(page.getByRole("slider")).toBeVisible();
  await press(page, "Home");
  await expect(page.locator("[data-saved]")).toHaveText([/^Patolli/, /^Hounds/]);
  await page.locator("[data-saved]").last().click();
  expect([await recordOf(page), page.url()]).toEqual([own, site.url]);
});

test("a damaged link's error goes when a good one opens", async ({ page, site }) => {
  const link = `${site.url}#${writeLink({ kind: "rules", spec: "patolli:gentle" })}`;
  await open(page, link.slice(0, -2));
  await expect(page.getByRole("alert")).toContainText("damaged");
  await open(page, link);
  await expect.poll(() => recordOf(page)).toBe("patolli:gentle");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a challenge has the same dice, and both results at its end @long", async ({
  page,
  newVisitor,
}) => {
  await visit(page, { game: "hounds:quick", seed: "" });
  await finish(page);
  await press(page, "Challenge a friend");
  await expect(page.getByRole("radio").first()).toBeChecked();
  await page.getByLabel("Your name").fill("Ana");
  const link = new URL(await page.locator("[data-link]").inputValue());

  const friend = await open(await newVisitor(), link.href.replace("#", "?pace=instant#"));
  await expect(friend.locator(".status")).toContainText("Ana has played these very dice");
  await expect(friend.locator(".status")).not.toContainText("The bot has changed");
  await expect(button(friend, /Undo|Hint/)).toHaveCount(0);
  await friend.reload();
  await ready(friend);
  await finish(friend);
  expect(await recordOf(friend)).toBe(await recordOf(page));
  await expect(friend.locator(".results dt")).toHaveText(["you", "Ana"]);
  await expect(friend.locator(".results dd")).toHaveText([/\d+ throws/, /\d+ throws/]);

  // The first release's bot.
  link.hash = writeLink({ ...readLink(link.hash), botVersion: 1 });
  await open(friend, link.href);
  await expect(friend.locator(".status")).toContainText("The bot has changed");
  await expect(friend.locator("[data-throw]")).toBeEnabled();
});

test("a record is saved as a file, and opened or pasted back @long", async ({
  page,
  newVisitor,
  site,
}) => {
  await visit(page, { record: MIDGAME });
  await press(page, "Menu", "Save or open a record");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Save as a file"),
  ]);
  const text = readFileSync(await download.path(), "utf8");

  const other = await newVisitor();
  await visit(other, {}, site.url);
  await press(other, "Menu", "Save or open a record");
  const buffer = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  await other
    .locator("[type=file]")
    .setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer });
  await expect.poll(() => recordOf(other)).toBe(MIDGAME);

  await press(other, "Menu", "Save or open a record");
  await other.getByRole("textbox").fill("Hounds t1 t2 m9");
  await press(other, "Open this text");
  await expect(other.getByRole("alert")).toHaveText(
    "“m9” (action 3): no piece can move from there; the moves are m1.",
  );
  await other.getByRole("textbox").fill("Hounds : quick\nT1 t2");
  await press(other, "Open this text", "Play on");
  expect(await recordOf(other)).toBe("hounds:quick t1 t2");
});

test("a file keeps who sits where, and an old one asks @long", async ({ newVisitor, site }) => {
  const record = "hounds t1 t2 m1";
  const openFile = async (text) => {
    const other = await newVisitor();
    await visit(other, {}, site.url);
    await press(other, "Menu", "Save or open a record");
    const file = { name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
    await other.locator("[type=file]").setInputFiles(file);
    return other;
  };
  const first = await openFile(`# Sticks & Beans record, format 1\n${record}\n`);
  await expect(first.getByRole("dialog")).toContainText("Who sits where?");
  await first.getByRole("combobox", { name: "Jackals" }).selectOption("Person");
  await first.getByLabel("Name for Hounds").fill("# Аня: t3");
  await first.getByLabel("Name for Jackals").fill("easy");
  await press(first, "Play on", "Menu", "Save or open a record");
  const [download] = await Promise.all([
    first.waitForEvent("download"),
    press(first, "Save as a file"),
  ]);
  const second = await openFile(readFileSync(await download.path(), "utf8"));
  await expect(second.locator(".seats li")).toHaveText(["# Аня: t3", "easy"]);
  expect(await recordOf(second)).toBe(record);
});

test("a rules link keeps the seats, and a challenge the name from Set up @long", async ({
  page,
  newVisitor,
}) => {
  await visit(page, { game: "hounds:quick", seats: "master human" });
  await press(page, "Menu", /^Set up/);
  await page.getByLabel("Name for Jackals").fill("Ana");
  await press(page, "Start the game", "Menu", "Share");
  await page.getByRole("radio", { name: "These rules" }).check();
  const friend = await open(await newVisitor(), await page.locator("[data-link]").inputValue());
  await expect(friend.locator(".seats li")).toHaveText(["Hounds master bot", "Jackals you"]);
  await press(page, "Close");
  await finish(page);
  await press(page, "Challenge a friend");
  await open(friend, await page.locator("[data-link]").inputValue());
  await expect(friend.locator(".status")).toContainText("Ana has played these very dice");
});
