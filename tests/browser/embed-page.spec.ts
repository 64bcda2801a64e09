import { PATOLLI_CHOICE } from "../records.ts";
import { snippetOf, TYPED } from "./support/embed-page.ts";
import { expect, playActions, ready, recordOf, test } from "./support/index.ts";

test("the default snippet is a quick, muted game that keeps its place and has a picture @long", async ({
  page,
  host,
}) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Put a game on your own site" }).click();
  const snippet = await page.locator("[data-snippet]").inputValue();

  await page.goto(host.page(snippet.replace(/<script.*/, ""), { script: false }));
  const reserved = await page.locator("ancient-game").boundingBox();
  await expect(page.getByRole("img", { name: "Hounds and Jackals" })).not.toHaveJSProperty(
    "naturalWidth",
    0,
  );

  await page.goto(host.page(snippet, { script: false }));
  const game = await ready(page);
  expect(await game.boundingBox()).toEqual(reserved);
  await expect(game).toHaveAttribute("muted");
  await expect(page.locator("img")).toBeHidden();
  expect(await recordOf(page)).toBe("hounds:quick");
});

test("the draft outlasts a visit to the games, and each exhibit has its own `save-as`", async ({
  page,
}) => {
  const saveName = async () => /save-as="([^"]+)"/.exec(await snippetOf(page))[1];
  await page.goto("./embed.html");
  const first = await saveName();
  await page.getByRole("radio", { name: "Patolli" }).check();
  const second = await saveName();
  expect(second).not.toBe(first);
  await page.getByLabel("Use my own colours").check();
  expect(await saveName()).toBe(second);

  const snippet = await snippetOf(page);
  await page.locator(".top a").click();
  await page.getByRole("link", { name: "Put a game on your own site" }).click();
  expect(await snippetOf(page)).toBe(snippet);
  await page.getByLabel("Frame, if").check();
  expect(await snippetOf(page)).toContain(`save-as=${second}`);
});

test("the choices show live, and both kinds of code carry them @long", async ({ page, host }) => {
  await page.goto("./embed.html");
  await page.getByRole("radio", { name: "Patolli" }).check();
  await page.getByText("Change the rules").click();
  await page.getByLabel("A six-sided die").check();
  await page.getByRole("combobox", { name: "Language" }).selectOption("es");
  await page.getByLabel("Use my own colours").check();
  await page.getByLabel("Buttons").fill("#112233");
  const check = async (where) => {
    await expect(where.locator("[data-throw]")).toHaveText("Tirar");
    await expect(where.locator("[data-throw]")).toHaveCSS("background-color", "rgb(17, 34, 51)");
    expect(await recordOf(where)).toBe("patolli:quick,dice=die");
    await playActions(where, 1);
  };
  await check(page);
  const script = await page.locator("[data-snippet]").inputValue();
  await page.getByLabel("Frame, if").check();
  const frame = await page.locator("[data-snippet]").inputValue();

  await page.goto(host.page(script, { script: false }));
  await check(page);
  await page.goto(host.page(frame, { script: false }));
  await check(page.frameLocator("iframe"));
});

test("a replay is of the pasted game, with its notes as text; a bad one gives no code @long", async ({
  page,
  host,
}) => {
  await page.goto("./embed.html");
  await page.getByRole("radio", { name: "Replay" }).check();
  const record = page.getByRole("textbox", { name: "Record" });
  await record.fill(`hounds ${TYPED}`);
  await expect(page.getByRole("alert")).toContainText("not an action");
  expect(await snippetOf(page)).toBe("");
  await record.fill(PATOLLI_CHOICE);
  await expect(page.getByRole("radio", { name: "Patolli" })).toBeChecked();
  await page.locator('[data-note-at="2"]').pressSequentially(TYPED);
  await expect(page.locator("[data-note]")).toHaveText(TYPED);
  await page.getByRole("slider", { name: "Show it after" }).fill("2");
  const snippet = await snippetOf(page);
  await page.reload();
  expect(await snippetOf(page)).toBe(snippet);

  await page.goto(host.page(snippet, { script: false }));
  await expect(page.locator("[data-note]")).toHaveText(TYPED);
  await expect(page.locator("ancient-game")).toHaveAttribute("loading", "lazy");
});

test("a small diagram keeps its whole credit line, and is previewed at its size", async ({
  page,
  host,
}) => {
  await page.goto("./embed.html");
  await page.getByRole("radio", { name: "Diagram" }).check();
  await page.getByRole("radio", { name: "Small" }).check();
  await page.getByRole("textbox", { name: /^Title/ }).fill("The game of Hounds and Jackals");
  await page.getByRole("textbox", { name: /^Label/ }).fill("Ivory and ebony. On loan. ".repeat(7));
  const sizeOf = async (where) => {
    const game = await ready(where);
    const hidden = (label) => label.scrollHeight - label.clientHeight;
    expect(await game.locator(".byline > div").evaluate(hidden)).toBeLessThanOrEqual(1);
    expect((await game.locator(".board").boundingBox()).height).toBeGreaterThan(220);
    const { width, height } = await game.boundingBox();
    return [width, Math.round(height)];
  };
  const [script, asScript] = [await snippetOf(page), await sizeOf(page)];
  await page.getByLabel("Frame, if").check();
  const [frame, asFrame] = [await snippetOf(page), await sizeOf(page)];
  expect(asScript[0]).toBe(240);
  await page.goto(host.page(script, { script: false }));
  expect(await sizeOf(page)).toEqual(asScript);
  await page.goto(host.page(frame, { script: false }));
  expect(await sizeOf(page.frameLocator("iframe"))).toEqual(asFrame);
});
