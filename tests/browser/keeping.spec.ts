// What a player keeps is never doubled, mixed up or lost in silence, and "Open" takes what they bring.
import { readFileSync } from "node:fs";
import { CHOICE } from "../records.ts";
import { expect, playActions, ready, recordOf, test } from "./support/index.ts";
import { writeLink } from "./support/links.ts";
import { button, finish, press, visit } from "./support/site.ts";

const saved = (page) => page.locator("[data-saved]:not([inert] *)");
const PEOPLE = ["Ana", "Ben"].map((name) => ({ name, level: null }));
const act = (page, word) => page.locator("ancient-game").evaluate((game, w) => game.act(w), word);
const notice = (page) => page.locator(".notice [role=status]");

const openFile = (page, buffer, name = "games.json") =>
  page.locator("[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });

async function saveAll(page): Promise<Buffer> {
  await press(page, "Menu", "Your games");
  const downloading = page.waitForEvent("download");
  await press(page, "Save all to a file", "Close");
  return readFileSync(await (await downloading).path());
}

const fillStorage = (page) =>
  page.evaluate(() => {
    window.errors = [];
    const game = document.querySelector("ancient-game");
    game.addEventListener("error", ({ detail }) => window.errors.push(detail.code));
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`${size}`, "x".repeat(size));
      } catch {}
    }
  });

test("a file saved before an undo brings back nothing, and another device's fork comes once", async ({
  page,
  newVisitor,
  site,
}) => {
  await visit(page, { record: CHOICE, seats: "human human" });
  await act(page, "m15");
  const before = await saveAll(page);
  await press(page, "Undo");
  await act(page, "m20");
  await press(page, "Menu", "Your games");
  await openFile(page, before);
  await expect(notice(page)).toHaveText("No new games.");
  await press(page, "Close");

  const other = await newVisitor();
  await visit(other, {}, site.url);
  await press(other, "Menu", "Your games");
  await openFile(other, before);
  await saved(other).click();
  await playActions(other, 2);
  const apart = await saveAll(other);
  for (const told of ["One game added.", "No new games."]) {
    await playActions(page, 2);
    await press(page, "Menu", "Your games");
    await openFile(page, apart);
    await expect(notice(page)).toHaveText(told);
    await expect(saved(page)).toHaveCount(2);
    await press(page, "Close");
  }
  expect(await recordOf(page)).toContain(`${CHOICE} m20`);
});

test("one Open takes a friend's message, a record and a file of games, each once", async ({
  page,
  site,
}) => {
  const link = `${site.url}#${writeLink({ kind: "position", record: CHOICE, players: PEOPLE })}`;
  await visit(page, { game: "hounds" });
  for (const text of [
    `Your move! ${link}.`,
    `# seat 0: human Ana\n# seat 1: human Ben\n${CHOICE}`,
  ]) {
    await press(page, "Menu", "Save or open a record");
    await page.getByRole("textbox").fill(text);
    await press(page, "Open this text");
    await expect.poll(() => recordOf(page)).toBe(CHOICE);
  }
  const file = await saveAll(page);
  expect(JSON.parse(`${file}`).games).toHaveLength(1);
  await press(page, "Menu", "Save or open a record");
  await openFile(page, Buffer.from(`\ufeff${file}`, "utf16le"));
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("No new games.");
  for (const text of [`# seat 0: human José\n${CHOICE}`, `${file}`.replace("Ana", "José")]) {
    await openFile(page, Buffer.from(text, "latin1"), "old.txt");
    await expect(page.getByRole("alert")).toContainText("“old.txt” is not UTF-8 text");
  }
});

test("a full storage is told once, to the player and the page, with a way to save a file", async ({
  page,
}) => {
  await visit(page, { game: "hounds" });
  await fillStorage(page);
  await playActions(page, 4);
  await expect(page.getByRole("alert")).toContainText("not being saved");
  expect(await page.evaluate(() => window.errors)).toEqual(["save"]);
  await press(page, "Save to a file");
  const downloading = page.waitForEvent("download");
  await press(page, "Save all to a file");
  const { games } = JSON.parse(readFileSync(await (await downloading).path(), "utf8"));
  expect(games.map(({ record }) => record)).toEqual([await recordOf(page)]);
});

test("a seat that can't be stored is told too @long", async ({ page, rooms }) => {
  await visit(page, { game: "hounds" }, (await rooms.start()).url);
  await fillStorage(page);
  await page.locator("[data-invite]").click();
  await expect(page.locator("[data-link]")).toHaveValue(/#./);
  await expect(page.getByRole("alert")).toContainText("not being saved");
  expect(await page.evaluate(() => window.errors)).toEqual(["save"]);
});

test("Your games tells an empty room, and a server that is down, from a turn @long", async ({
  page,
  rooms,
}) => {
  await visit(page, { game: "hounds" }, (await rooms.start()).url);
  await page.locator("[data-invite]").click();
  await expect(page.locator("[data-link]")).toHaveValue(/#./);
  await press(page, "Close", "Home");
  await expect(saved(page)).toContainText("Nobody has joined yet");
  await rooms.stop();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(saved(page)).toContainText("No news from the server");
});

test("a game of a later release's rules stays in its place, and is called newer", async ({
  page,
}) => {
  await visit(page, { game: "hounds" });
  await playActions(page, 1);
  await press(page, "Home");
  await page.evaluate(() => {
    const [key, text] = Object.entries(localStorage).find(([name]) => name.includes(":game:"));
    localStorage.setItem(key, text.replace('"record":"hounds', '"record":"hounds:goal=chess'));
  });
  await visit(page);
  await saved(page).click();
  await expect(page.getByRole("alert")).toContainText("saved by a newer version");
  await expect(saved(page)).toHaveCount(1);
});

test("a master that can't load gives its seat, and so the win, to the fair bot @long", async ({
  page,
}) => {
  await page.route("**/advice*.wasm", (route) => route.abort());
  await visit(page, { record: CHOICE, seats: "master human" });
  await expect.poll(() => recordOf(page)).not.toBe(CHOICE);
  await expect(page.locator(".seats")).toContainText("fair bot");
});

test("the morning after, a result has its date and leads to the new day's game @long", async ({
  page,
}) => {
  await page.clock.setFixedTime("2027-03-13T12:00");
  await visit(page);
  await page.locator("[data-today]").click();
  await finish(await ready(page).then(() => page));
  await expect(button(page, "Today’s game")).toHaveCount(0);
  await page.clock.setFixedTime("2027-03-14T08:00");
  await page.reload();
  await expect(page.locator(".ending")).toContainText("The game of Mar 13, 2027");
  await expect(page.locator(".day-result")).not.toContainText("0 of 0");
  await press(page, "Today’s game");
  await expect(page.locator(".ending")).toHaveCount(0);
});

test("a file of 5,000 games shows its progress, and the list draws what is seen @long", async ({
  page,
}) => {
  await visit(page, { game: "hounds:quick" });
  await finish(page);
  const file = JSON.parse(`${await saveAll(page)}`);
  const copy = (n) => ({ ...file.games[0], id: `n${n}`, origin: `n${n}`, seed: `${n + 2}` });
  const games = Array.from({ length: 5000 }, (_, n) => copy(n));
  await press(page, "Menu", "Your games");
  // As large as a file can be that an editor has laid out.
  await openFile(page, Buffer.from(JSON.stringify({ ...file, games }) + " ".repeat(38e6)));
  await expect(notice(page)).toContainText(/Opening the games: [\d,]+ of 5,000/);
  await expect(notice(page)).toContainText(/\d{3} games added/, { timeout: 60_000 });
  expect(await saved(page).count()).toBeLessThanOrEqual(100);
  await saved(page).nth(49).scrollIntoViewIfNeeded();
  await saved(page).nth(50).waitFor();
});
