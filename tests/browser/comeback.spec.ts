import { CHOICE, MIDGAME } from "../records.ts";
import { expect, playActions, ready, recordOf, stateOf, test } from "./support/index.ts";
import { button, finish, hear, PHONE, press, visit } from "./support/site.ts";

test.use({ viewport: PHONE, hasTouch: true, timezoneId: "America/Mexico_City" });

const setClock = (page, time) => page.clock.setFixedTime(`${time}-06:00`);

async function tap(page, selector) {
  await page.locator(selector).first().tap();
  await ready(page);
}

/** Answers the puzzle on screen with the piece on a place, or with any. */
async function answer(page, from?) {
  await tap(page, from === undefined ? "[data-piece]" : `[data-piece="${from}"]`);
  // Not by Move: Next takes its place, and a quick tap there would be half of a double tap.
  await tap(page, "[data-target]");
  await expect(page.locator("[data-next]")).toBeVisible();
  await expect(page.locator("[data-target]")).toBeVisible();
}

const stored = (page) =>
  page.evaluate(() => Object.keys(localStorage).map((key) => key.split(":")[1]));

test("today's game has one attempt, through a second tab, deleting it and midnight @long", async ({
  page,
  context,
}) => {
  await setClock(page, "2026-12-25T23:58");
  await visit(page);
  await tap(page, "[data-today]");
  await expect(page.locator("[data-status]")).toContainText("Today’s game");
  await expect(button(page, /^(Undo|Hint)$/)).toHaveCount(0);
  await setClock(page, "2026-12-25T23:59");
  await playActions(page, 4);
  await expect.poll(async () => (await stateOf(page)).turn).toBe(0);
  const record = await recordOf(page);
  expect(record).toMatch(/^hounds:quick t/);

  const other = await context.newPage();
  await visit(other);
  await press(other, "Manage", /^Delete: /, "Close");
  await expect(other.locator("[data-saved]")).toHaveCount(0);
  await tap(other, "[data-today]");
  expect(await recordOf(other)).toBe(record);
  await other.close();

  await setClock(page, "2026-12-26T00:05");
  await finish(page);
  await expect(page.locator(".day-result")).toContainText(/\d+ of \d+.*Streak1 day/);
  await tap(page, "[data-home]");
  await expect(page.locator("[data-today]")).toContainText("Patolli");
  await tap(page, ".your-games .comeback a");
  await finish(page);
  await expect(page.locator(".day-result")).toContainText("Streak2 days");
  const finished = await recordOf(page);
  await press(page, "Play with new dice");
  await expect(button(page, "Hint")).toBeVisible();
  await tap(page, "[data-home]");
  await expect(page.locator("[data-today]")).toContainText("2 days running");
  await tap(page, "[data-today]");
  expect(await recordOf(page)).toBe(finished);
});

test("a result is three lines, whose link plays that day's game on any other @long", async ({
  page,
  context,
  newVisitor,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await setClock(page, "2026-12-25T09:00");
  await visit(page);
  await tap(page, "[data-today]");
  await finish(page);
  await press(page, "Share the result");
  await expect(page.getByRole("dialog")).toContainText("Copied.");
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  expect(lines).toEqual([
    "Hounds and Jackals, Dec 25, 2026",
    expect.stringMatching(/^(Won|Lost) · best moves \d+\/\d+ · luck \d+\/10$/),
    expect.stringMatching(/^http\S+#sb\w{12,14}$/),
  ]);

  const friend = await newVisitor();
  await setClock(friend, "2026-12-28T09:00");
  await friend.goto(lines[2].replace("#", "?pace=instant#"));
  await expect(friend.locator("[data-status]")).toContainText("doesn’t count for your streak");
  await finish(friend);
  expect(await recordOf(friend)).toBe(await recordOf(page));
  await expect(friend.locator(".day-result")).toContainText(/\d+ of \d+/);
  await expect(friend.locator(".day-result")).not.toContainText("Streak");
});

test("a win is counted once, and offers the next level @long", async ({ page }) => {
  const record = `hounds:pegs=2 t3 t2 m1 t5 m1 t1 m3 t3 m20 t2 m4 t2 m23 t3 m25 t1 m20 t1 m28
    t3 m21 t2 m1 t2 m24 t3 m3 t2 m26 t1 m29 t3 t4 m20 t3 t5 m24 t1 m28`;
  await visit(page, { record, seats: "human easy" });
  const act = (word) => page.locator("ancient-game").evaluate((game, it) => game.act(it), word);
  await act("t1");
  await act("m29");
  await press(page, "Undo");
  await act("m29");
  await press(page, "Try the fair bot");
  await expect(page.locator(".seats")).toContainText("fair bot");
  await tap(page, "[data-home]");
  await press(page, "Manage", "Delete all", /^Yes/);
  await expect(page.getByRole("dialog").locator(".wins")).toHaveText(
    "Wins: Easy 1 Fair 0 Master 0",
  );
});

test("a puzzle takes one answer, says why, and has a link @long", async ({ page, newVisitor }) => {
  await visit(page, { mode: "puzzle", record: CHOICE });
  await expect(page.locator("[data-status]")).toContainText("You threw 2. Find the best move.");
  await expect(page.locator("[data-next]")).toHaveCount(0);
  const heard = await hear(page);
  await answer(page, 15);
  const verdict = page.locator("[data-status] h3");
  await expect(verdict).toHaveText("There is a better move");
  const best = /Best is the move from (\d+)/.exec(
    await page.locator("[data-status]").innerText(),
  )[1];
  expect((await heard()).join(" ").match(/From \d+: \d+%/g)).toHaveLength(3);
  await tap(page, "[data-target]");
  await expect.poll(() => recordOf(page)).toBe(CHOICE);
  await expect(verdict).toHaveText("There is a better move");

  await tap(page, "[data-share]");
  const friend = await newVisitor();
  await friend.goto(
    (await page.locator("[data-link]").inputValue()).replace("#", "?pace=instant#"),
  );
  await friend.locator(`[data-piece="${best}"]`).click();
  await friend.locator("[data-target]").click();
  await expect(friend.locator("[data-status] h3")).toHaveText("Well found!");

  await press(page, "Close");
  await tap(page, "[data-next]");
  const next = await recordOf(page);
  expect([next === CHOICE, next.split(" ")[0]]).toEqual([false, "hounds"]);
  await page.reload();
  await ready(page);
  expect(await recordOf(page)).toBe(next);
  expect(await stored(page)).toEqual(["progress"]);
});

test("a player's own mistake comes back as a puzzle @long", async ({ page }) => {
  await visit(page, { game: "hounds:quick" });
  await finish(page);
  const game = await recordOf(page);
  await tap(page, "[data-home]");
  await tap(page, "[data-puzzles]");
  for (const name of ["hounds", "patolli"]) {
    expect((await recordOf(page)).split(" ")[0]).toBe(name);
    await answer(page);
    await tap(page, "[data-next]");
  }
  await expect(page.locator("[data-status]")).toContainText("From one of your games");
  expect(game.startsWith(`${await recordOf(page)} m`)).toBe(true);
  await page.goBack();
  await expect(page.locator("[data-saved]")).toHaveCount(1);
});

test("a record that ends at no choice, and rules that leave none, are explained", async ({
  page,
}) => {
  await visit(page, { mode: "puzzle", record: MIDGAME });
  await expect(page.getByRole("alert")).toContainText(/“record”.*ends at a choice/);
  await expect(page.locator("[data-piece]").first()).toBeVisible();
  await visit(page, { mode: "puzzle", game: "hounds:pegs=1" });
  await expect(page.getByRole("alert")).toContainText("too little choice");
});

test("a kiosk has puzzles, but no game of the day, and stores nothing @long", async ({ page }) => {
  await visit(page, { mode: "kiosk" });
  await press(page, /^Touch to play/, "Home");
  await expect(page.locator("[data-today]")).toHaveCount(0);
  await tap(page, "[data-puzzles]");
  await answer(page);
  await tap(page, "[data-next]");
  expect(await recordOf(page)).toMatch(/^patolli /);
  expect(await stored(page)).toEqual([]);
});
