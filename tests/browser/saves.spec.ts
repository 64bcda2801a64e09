import { CHOICE } from "../records.ts";
import { expect, ready, recordOf, test } from "./support/index.ts";
import { startPreset } from "./support/site.ts";

const SAVE = "sticks-and-beans:save:/:[null,null,null]";

async function openWith(page, stored: Record<string, string>): Promise<void> {
  await page.goto("./");
  await ready(page);
  await page.evaluate((entries) => Object.assign(localStorage, entries), stored);
  await page.reload();
  await ready(page);
}

test("a save and settings of version 1 open whole", async ({ page }) => {
  await openWith(page, {
    [SAVE]: `{"version":1,"origin":"[null,null,null]","seats":[],"room":null,"game":{
      "record":"${CHOICE}","seed":"7","undone":[1,4],
      "players":[{"name":"Ana","level":null},{"name":"Ben","level":null}]}}`,
    "sticks-and-beans:settings": '{"version":1,"lang":"es","theme":"dark","pace":"instant"}',
  });
  await expect(page.locator('[data-theme="dark"][lang="es"] .seats li b')).toHaveText([
    "Ana",
    "Ben",
  ]);
  await page.locator("ancient-game").evaluate((game) => [game.act("m15"), game.throwDice()]);
  expect(await recordOf(page)).toBe(`${CHOICE} m15 t4`);
});

test("a seat token of version 1 is offered to its room", async ({ page, site }) => {
  const room = { id: "abc", server: site.url };
  const said = [];
  await page.routeWebSocket(/rooms\/abc/, (socket) => socket.onMessage((text) => said.push(text)));
  await page.goto("./");
  await page.evaluate((entries) => Object.assign(localStorage, entries), {
    [SAVE]: JSON.stringify({ version: 1, origin: "[null,null,null]", seats: [], game: null, room }),
    "sticks-and-beans:seats": `{"version":1,"tokens":[["${room.server}abc","secret"]]}`,
  });
  await page.reload();
  await expect
    .poll(() => JSON.parse(said[0] ?? "{}"))
    .toMatchObject({ type: "hello", token: "secret" });
});

for (const text of [
  "{cut",
  '{"version":2}',
  '{"version":1,"origin":"[null,null,null]","game":{"record":"chess"}}',
]) {
  test(`the unreadable save ${text} is reported and kept @long`, async ({ page }) => {
    await openWith(page, { [SAVE]: text });
    await expect(page.getByRole("alert")).toContainText("kept aside");
    await startPreset(page, "hounds");
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
  });
}
