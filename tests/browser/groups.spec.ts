// Groups, with separate browsers on the real server.
import { readFileSync } from "node:fs";
import { audit } from "../slow/audit.ts";
import { playUntilRest } from "./support/friends.ts";
import { crowd, hostGroup } from "./support/group.ts";
import { expect, ready, recordOf, test } from "./support/index.ts";
import { button, PHONE, press, visit } from "./support/site.ts";

async function join(page, server: string, code: string, name?: string) {
  await visit(page, { join: code }, server);
  if (name) await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await page.locator("[data-join]").click();
  await expect(page.locator("[data-hand-over]")).toBeVisible();
  return page;
}

const seated = (page) => expect(page.locator(".seats li")).toHaveCount(2);

test("three join, play and are ranked, through reloads and a restart", async ({
  page,
  rooms,
  newVisitor,
}) => {
  const { url } = await rooms.start();
  const code = await hostGroup(page, url);
  await expect(page.locator("[data-link]")).toHaveAttribute("href", `${url}?join=${code}`);
  await expect(page.locator("[data-pair]")).toBeDisabled();

  const typist = await newVisitor();
  await visit(typist, {}, url);
  await typist.getByLabel("Group code").fill(` ${code.slice(0, 3).toLowerCase()} ${code.slice(3)}`);
  await typist.keyboard.press("Enter");
  await expect(typist).toHaveURL(new RegExp(`join=${code}$`));
  await expect(page.locator(".standings")).toContainText("Nobody has joined yet");
  await typist.locator("[data-join]").dblclick();
  await expect(page.locator("[data-member]")).toHaveText([
    await typist
      .locator("[data-name]")
      .innerText()
      .then((name) => new RegExp(name)),
  ]);
  await page.getByLabel("type their names").click();
  const members = [
    typist,
    await join(await newVisitor(), url, code, "=1+1"),
    await join(await newVisitor(), url, code, "<b>Zoë</b>"),
  ];

  await page.locator("[data-pair]").click();
  await expect(page.locator("[data-table]")).toHaveCount(2);
  await expect(page.locator("[data-table]").last()).toContainText("fair bot");
  await Promise.all(members.map(seated));
  await rooms.stop("SIGKILL");
  await expect(page.locator(".trouble")).toContainText("connection is lost");
  await rooms.start();
  await typist.reload();
  await Promise.all(members.map((member) => playUntilRest(member)));
  await expect(page.locator(".standings")).toContainText("3 people · 3 done");
  const actions = (await recordOf(typist)).split(" ").length - 1;
  await expect(page.locator(`[data-table][data-actions="${actions}"]`).first()).toBeVisible();

  await press(page, "Home");
  await page.goto(url);
  await press(page, "Go");
  await expect(page.locator(".standings")).toContainText("<b>Zoë</b>");
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save as CSV")]);
  const csv = readFileSync(await saved.path(), "utf8");
  expect(csv.trim().split("\r\n")).toHaveLength(4);
  const won = await members[1].locator(".ending.won").count();
  expect(csv).toMatch(new RegExp(`^"'=1\\+1",\\d,${won},1\r$`, "m"));
  await press(page, "Throws and odds");
  expect(Number(await page.locator("[data-total]").innerText())).toBeGreaterThan(actions / 3);
  await press(page, "Close");

  await expect(async () => {
    await typist.locator("[data-again]").click();
    await expect(typist.locator(".strip")).toContainText("Looking for", { timeout: 1000 });
  }).toPass();
  await page.locator("[data-pair]").click();
  for (const member of members) await expect(member.locator(".ending")).toHaveCount(0);
  await expect(page.locator("[data-member=playing]")).toHaveCount(3);
});

test("a screen is handed over, a member is removed, and the door is locked", async ({
  page,
  rooms,
  newVisitor,
}) => {
  const { url } = await rooms.start();
  const code = await hostGroup(page, url);
  const shared = await join(await newVisitor(), url, code);
  const other = await join(await newVisitor(), url, code);
  await page.getByRole("radio", { name: "Quick" }).click();
  await expect(shared.locator("h2")).toContainText("Quick");
  await page.locator("[data-pair]").click();
  await Promise.all([shared, other].map(seated));

  await press(shared, "Next person", "Hand over");
  await expect(shared.locator(".welcome")).toContainText("Ready for the next person");
  await expect(other.locator(".seats")).toContainText("bot");
  await shared.locator("[data-join]").click();
  await expect(page.locator("[data-member]")).toHaveCount(2);

  await page.locator("summary", { hasText: "Settings" }).click();
  await page.getByLabel("Lock the door").click();
  await button(page, /^Remove/)
    .first()
    .click();
  await page.locator("[data-remove]").click();
  await expect(other.locator(".welcome")).toContainText("The door is locked");
  await expect(other.locator("[data-join]")).toHaveCount(0);
  await seated(shared);
});

test("a wrong code says so, and a static host says what works instead", async ({ page, rooms }) => {
  await visit(page, { join: "BBB BBB" }, (await rooms.start()).url);
  await expect(page.getByRole("alert")).toContainText("No group has that code");
  await expect(page.getByLabel("Group code")).toBeVisible();
  await expect(page).not.toHaveURL(/join/);

  await visit(page);
  await expect(page.getByLabel("Group code")).toHaveCount(0);
  await press(page, "Play with friends", "Host a group");
  await expect(page.getByRole("dialog")).toContainText(/two players.*challenge link/s);
  await press(page, "Two players");
  await expect(page.locator(".seats")).not.toContainText("bot");
});

test("a code can be typed before any script has come @long", async ({ page, rooms, browser }) => {
  const { url } = await rooms.start();
  const code = await hostGroup(page, url);
  const context = await browser.newContext({ javaScriptEnabled: false, viewport: PHONE });
  const early = await context.newPage();
  await early.goto(url);
  expect(await early.locator(":is(a, button, summary, input):visible").count()).toBeLessThan(21);
  await early.getByLabel("Group code").fill(code);
  await early.keyboard.press("Enter");
  await expect(early).toHaveURL(`${url}?join=${code}`);
  await context.close();
});

test("fifty boards fit a projector, the next visitor is told, and all passes axe @long", async ({
  page,
  rooms,
  newVisitor,
}) => {
  const { url } = await rooms.start();
  const code = await hostGroup(page, url);
  const member = await newVisitor();
  await member.setViewportSize({ width: 320, height: 480 });
  await visit(member, { join: code }, url);
  await audit(member);
  await member.locator("[data-join]").press("Enter");
  await expect(member.locator("[data-name]")).toBeFocused();
  await audit(member);
  await crowd(url, code, 99);
  await audit(page);
  const late = await newVisitor();
  await visit(late, { join: code }, url);
  await expect(late.locator(".welcome")).toContainText("holds up to 100");

  await page.locator("[data-pair]").click();
  await expect(page.locator("[data-table]")).toHaveCount(50);
  await expect(page.locator("[data-table]").last()).toBeInViewport({ ratio: 1 });
  await audit(page);
  await seated(member);
  await audit(member);
  await page.setViewportSize({ width: 320, height: 480 });
  for (const one of [page, member]) {
    await ready(one);
    expect(await one.locator(".page").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  }
});
