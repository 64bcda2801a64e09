import { CHOICE, MIDGAME, NEARLY_RUINED, NEEDS_ONE } from "../records.ts";
import { expect, playActions, playToEnd, ready, recordOf, stateOf, test } from "./support/index.ts";
import { button, centreOf, PHONE, press, startPreset, switchOn, visit } from "./support/site.ts";

const BOTH = "human human";
const oneMore = (record: string, action: string) => new RegExp(`^${record} ${action}$`);

test.describe("on a phone", () => {
  test.use({ viewport: PHONE });

  for (const spec of ["hounds:quick", "patolli:quick"]) {
    test(`Set up starts ${spec}, which plays to its ending and again`, async ({ page }) => {
      await visit(page);
      await startPreset(page, spec);
      const { winner } = await playToEnd(page);
      await expect(
        page.getByRole("heading", { name: winner ? "You lost this time" : "You won!" }),
      ).toBeVisible();
      await press(page, /Play again|Return match/);
      await expect(page.locator(".ending")).toHaveCount(0);
      // In Patolli the bot now throws first.
      expect((await recordOf(page)).split(" ")[0]).toBe(spec);
    });
  }
});

test("set-up starts the chosen options, names and bots", async ({ page }) => {
  await visit(page);
  await page.locator('[data-set-up="patolli"]').click();
  await page.getByRole("group", { name: "Players" }).getByLabel("3").check();
  await page.getByText("Change the rules").click();
  await page.getByLabel("A six-sided die").check();
  await page.getByLabel("Name for Red").fill("<i>Ana</i>");
  await page.getByRole("combobox", { name: "Green" }).selectOption("master bot");
  await press(page, "Start the game");
  expect(await recordOf(page)).toBe("patolli:gentle,players=3,dice=die");
  await expect(page.locator(".seats li")).toHaveText([
    "<i>Ana</i> you",
    "Blue fair bot",
    "Green master bot",
  ]);
});

test("a piece shows its move, and the target makes it", async ({ page }) => {
  await visit(page, { record: CHOICE, seats: BOTH });
  await page.locator('[data-piece="28"]').click();
  await expect(page.locator(".prompt")).toContainText(
    "From 28 to the shen; takes one from Jackals",
  );
  await page.locator("[data-target]").click();
  expect(await recordOf(page)).toBe(`${CHOICE} m28`);
});

test("a move can be dragged, or made by its target alone", async ({ page }) => {
  await visit(page, { record: CHOICE, seats: BOTH });
  const piece = page.locator('[data-piece="20"]');
  await piece.click();
  const [from, to] = [await centreOf(piece), await centreOf(page.locator("[data-target]"))];
  await page.locator('[data-piece="15"]').click();
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
  expect(await recordOf(page)).toBe(`${CHOICE} m20`);
  await press(page, "Undo");
  await page.mouse.click(to.x, to.y);
  expect(await recordOf(page)).toBe(`${CHOICE} m20`);
});

test("a tap need only be near a piece or its target", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await visit(page, { record: CHOICE, seats: BOTH });
  for (const selector of ['[data-piece="28"]', "[data-target]"]) {
    const { x, y } = await centreOf(page.locator(selector));
    await page.mouse.click(x + 3, y - 17);
  }
  expect(await recordOf(page)).toBe(`${CHOICE} m28`);
});

test("a double click or a held key makes one throw @long", async ({ page }) => {
  for (const [seed, pace] of [
    ["1", "instant"],
    ["2", "normal"],
  ]) {
    await visit(page, { game: "patolli:gentle", seats: BOTH, seed, pace });
    await page.locator("[data-throw]").dblclick();
    await expect(page.locator("[data-throw]")).toHaveText("Move");
    expect(await recordOf(page)).toMatch(oneMore("patolli:gentle", "t\\d+"));
  }
  await visit(page, { game: "patolli:gentle", seats: BOTH, seed: "3" });
  await page.locator("[data-throw]").focus();
  for (let repeat = 0; repeat < 6; repeat++) await page.keyboard.down("Enter");
  expect(await recordOf(page)).toMatch(oneMore("patolli:gentle", "t\\d+"));
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: PHONE });

  test("a double tap makes one throw", async ({ page }) => {
    await visit(page, { game: "patolli:gentle", seats: BOTH });
    const { x, y } = await centreOf(page.locator("[data-throw]"));
    const touch = await page.context().newCDPSession(page);
    // Stamped, so that the two taps are close together however busy the machine is.
    const start = Date.now() / 1000;
    for (const [index, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
      const touchPoints = type === "touchStart" ? [{ x, y }] : [];
      await touch.send("Input.dispatchTouchEvent", {
        type,
        touchPoints,
        timestamp: start + index * 0.06,
      });
    }
    await expect(page.locator("[data-throw]")).toHaveText("Move");
    expect(await recordOf(page)).toMatch(oneMore("patolli:gentle", "t\\d+"));
  });
});

test("undo goes back to the player's choice, and no throw changes, even over a reload @long", async ({
  page,
}) => {
  await visit(page, { record: CHOICE, seed: "" });
  const move = async () => {
    await page.locator('[data-piece="15"]').click();
    await page.locator("[data-target]").click();
    await expect(page.locator(".prompt")).toContainText("Your turn");
    await page.locator("[data-throw]").click();
    return recordOf(page);
  };
  const seen = await move();
  await press(page, "Undo");
  expect(await recordOf(page)).toBe(CHOICE);
  await page.reload();
  await ready(page);
  expect(await move()).toBe(seen);
});

test("a reload, or Back then Forward, keeps a throw not yet played @long", async ({
  page,
  host,
}) => {
  await page.goto(host.page("Elsewhere", { script: false }));
  await page.goto("./?pace=instant");
  await startPreset(page, "hounds:carter");
  while ((await stateOf(page)).phase !== "move" || (await stateOf(page)).turn) {
    await playActions(page, 1);
    await page.locator("[data-throw]:not([aria-disabled=true]), [data-piece]").first().waitFor();
  }
  const before = [await recordOf(page), await stateOf(page)];
  await page.reload();
  await ready(page);
  expect([await recordOf(page), await stateOf(page)]).toEqual(before);
  await page.goBack();
  await page.goForward();
  await ready(page);
  expect([await recordOf(page), await stateOf(page)]).toEqual(before);
  await expect(page.locator("[data-piece]")).not.toHaveCount(0);
});

test("a pass keeps its throw and its reason in view through the bot's reply", async ({ page }) => {
  const game = await visit(page, { record: NEEDS_ONE });
  await expect(page.locator(".prompt")).toHaveText("Your turn. Needs exactly 1 (1 chance in 4).");
  for (const score of [3, 2]) {
    await game.evaluate((element, word) => element.act(word), `t${score}`);
    await expect(button(page, "Keep throwing")).toBeVisible();
    await expect(page.locator(".status > p").first()).toHaveText(
      `You threw ${score}. No move: it takes an exact throw to finish.`,
    );
  }
});

test("a new game hears nothing from the last one's bot @long", async ({ page }) => {
  let release = () => {};
  const asked = new Promise((resolve) =>
    page.route("**/*.bin", (route) => {
      release = () => route.continue();
      resolve(null);
    }),
  );
  await visit(page, { record: CHOICE, seats: "master human" });
  await asked;
  await press(page, "Menu", "Set up a game");
  await page.getByRole("combobox", { name: "Hounds" }).selectOption("Person");
  await press(page, "Start the game");
  await Promise.all([page.waitForEvent("requestfinished"), release()]);
  // The bot answers in order, so its old move has come back once the chances have.
  await switchOn(page, "Show the chances to win");
  await expect(page.locator(".chances")).toBeVisible();
  expect(await recordOf(page)).toBe("hounds");
});

test("the panels list the moves, and each side's throws against the odds", async ({ page }) => {
  await visit(page, { record: MIDGAME });
  await press(page, "Menu", "Throws and odds");
  await expect(page.locator('[data-bar="2"]')).toContainText("3 times, 21%. True odds: 38%");
  await expect(page.locator("tbody td:nth-child(3)")).toHaveText(["2", "1"]);
  await expect(page.locator("tbody td:last-child")).toHaveText(["8", "6"]);
  await press(page, "Close", "Menu", "Moves so far");
  await expect(page.getByRole("dialog").getByRole("listitem").nth(2)).toHaveText(
    "You threw 5. Moved from 1 to 6. The snake carried it on to 20.",
  );
});

test("a player ruined by the classic rules is offered a return match, and gentler ones", async ({
  page,
}) => {
  await visit(page, { record: `${NEARLY_RUINED} t3` });
  await expect(page.locator(".ending")).toContainText("You ran out of stakes.");
  await expect(button(page, "Return match")).toBeVisible();
  await press(page, "Try the gentle rules");
  expect(await recordOf(page)).toBe("patolli:gentle");
});

test("when only bots are left, the result is one press away", async ({ page }) => {
  await visit(page, { record: "patolli:gentle,players=3,stakes=1 t0", pace: "normal" });
  await press(page, "Skip to the result");
  await expect(page.getByRole("heading", { name: "You lost this time" })).toBeVisible();
});

test("with real dice the score is entered, and beans on edge win", async ({ page }) => {
  await visit(page, { game: "patolli:gentle", seats: BOTH });
  await switchOn(page, "Throw real dice and enter the score");
  await press(page, "I threw 10", "Move", "All on edge");
  expect(await recordOf(page)).toBe("patolli:gentle t10 m0 te");
  await expect(page.getByRole("heading", { name: "Blue won." })).toBeVisible();
});
