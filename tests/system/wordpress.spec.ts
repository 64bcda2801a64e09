import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { WORDPRESS_FILE } from "../../tools/build/wordpress.ts";
import { blockAttributes } from "../../tools/build/wordpress-settings.ts";
import { DIST } from "../../tools/folders.ts";
import { expect, playToEnd, ready, test } from "../browser/support/index.ts";
import { PASSWORD, WordPress } from "./support/wordpress.ts";

const TITLE = `Sticks & "beans" <3 [gallery]`;
const NOTED = "hounds t2 t5 m1\n#> A short step & a safe one\nt3 m1";
let wordpress: WordPress;

// In a narrower window, the list of blocks closes the sidebar.
test.use({ viewport: { width: 1600, height: 900 }, actionTimeout: 60_000 });
test.describe.configure({ mode: "serial" });
test.beforeAll(async () => {
  wordpress = new WordPress();
  await wordpress.start();
});
test.afterAll(() => wordpress.stop());

/** Nothing but this WordPress is within the page's reach. Gives the addresses that it refuses. */
async function isolate(page): Promise<string[]> {
  const outside = [];
  await page.route(
    (url) => url.protocol.startsWith("http") && url.origin !== wordpress.url,
    (route) => outside.push(route.request().url()) && route.abort(),
  );
  return outside;
}

async function logIn(page, user, path): Promise<void> {
  await isolate(page);
  await page.request.get(`${wordpress.url}/wp-login.php`);
  const form = { log: user, pwd: PASSWORD };
  await page.request.post(`${wordpress.url}/wp-login.php`, { form, maxRedirects: 0 });
  await page.goto(`${wordpress.url}/wp-admin/${path}`);
}

/** Opens the editor on a new post by the Author, which starts with this content. */
async function write(page, content): Promise<void> {
  await logIn(page, "author", "post-new.php");
  await page.waitForFunction(() => window.wp?.data?.select("core/editor").getCurrentPostId());
  await page.evaluate((content) => {
    wp.data.dispatch("core/preferences").set("core/edit-post", "welcomeGuide", false);
    wp.data.dispatch("core/editor").editPost({ title: "Two old games" });
    wp.data.dispatch("core/block-editor").resetBlocks(wp.blocks.parse(content));
  }, content);
}

async function publish(page): Promise<string> {
  await page.getByRole("button", { name: "Publish", exact: true }).click();
  const panel = page.locator(".editor-post-publish-panel");
  await panel.getByRole("button", { name: "Publish", exact: true }).click();
  return panel.getByRole("link", { name: "View Post" }).getAttribute("href");
}

const shortcode = (text) => `<!-- wp:shortcode -->\n${text}\n<!-- /wp:shortcode -->\n`;

const attributesOf = (game) =>
  game.evaluate(({ attributes }) =>
    Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
  );

test("an administrator uploads the zip, and pages without a game stay as they were", async ({
  page,
}) => {
  await logIn(page, "admin", "plugin-install.php?tab=upload");
  await page.locator("#pluginzip").setInputFiles(join(DIST, WORDPRESS_FILE));
  await page.getByRole("button", { name: "Install Now" }).click();
  await page.getByRole("link", { name: "Activate Plugin" }).click();
  await expect(page.getByText("Plugin activated.")).toBeVisible();
  expect(await (await fetch(wordpress.url)).text()).not.toContain("ancient-game");
});

test("an Author publishes a shortcode and a block, and a visitor plays both", async ({
  page,
  newVisitor,
}) => {
  await write(
    page,
    shortcode('[ancient-game game="hounds:quick" seed=1 pace=instant muted label="Ivory & ebony"]'),
  );
  await page.getByRole("button", { name: /block inserter/i }).click();
  await page.getByPlaceholder("Search").fill("patolli");
  await page.getByRole("option", { name: "Ancient game" }).click();
  await page.getByRole("combobox", { name: "Game" }).selectOption("patolli:quick");
  await page.getByRole("button", { name: "Your words" }).click();
  await page.getByRole("textbox", { name: "Title", exact: true }).fill(TITLE);
  await page.getByRole("button", { name: "Behaviour" }).click();
  await page.getByLabel("Pace").selectOption("instant");
  await page.getByLabel("Seed").fill("1");
  const canvas = page.frame("editor-canvas") ?? page;
  const preview = await ready(canvas.locator('ancient-game[seed="1"]'));
  await expect(preview.locator("[data-throw]")).toBeVisible();
  const post = await publish(page);

  await page.reload();
  await page.locator(".editor-post-publish-button").waitFor();
  const again = page.frame("editor-canvas") ?? page;
  await again.locator("[data-type='sticks-and-beans/game']").click();
  await page.getByRole("button", { name: "Your words" }).click();
  await expect(page.getByRole("textbox", { name: "Title", exact: true })).toHaveValue(TITLE);

  const visitor = await newVisitor();
  const outside = await isolate(visitor);
  await visitor.goto(post);
  const games = visitor.locator("ancient-game");
  await expect(games.locator("[slot=label]")).toHaveText("Ivory & ebony");
  await expect(games.locator("[slot=title]")).toHaveText(TITLE);
  for (const [index, spec] of ["hounds:quick", "patolli:quick"].entries()) {
    const game = games.nth(index);
    await game.scrollIntoViewIfNeeded();
    await expect(game).toHaveAttribute("game", spec);
    expect((await playToEnd(game)).phase).toBe("over");
    await expect(game.locator("[slot]")).toBeVisible();
  }
  // Shared links open the site that the plugin holds.
  await visitor.goto(`${wordpress.url}/wp-content/plugins/sticks-and-beans/game/?game=hounds`);
  await ready(visitor);
  expect(outside).toEqual([]);
});

test("a shortcode's game is in Arabic, with the site's own wording", async ({ page }) => {
  const path = "wp-content/words.json";
  writeFileSync(join(wordpress.folder, "site", path), '{"play": {"play": {"throw": "هيا"}}}');
  const settings = `game=hounds lang=ar languages="ar en" texts="${wordpress.url}/${path}"`;
  await write(page, shortcode(`[ancient-game ${settings}]`));
  await page.goto(await publish(page));
  const game = page.locator("ancient-game");
  await game.scrollIntoViewIfNeeded();
  await expect(game.locator("[data-throw]")).toHaveText("هيا");
  await game.getByRole("button", { name: "القائمة" }).click();
  await expect(game.locator(".languages button")).toHaveText(["العربية", "English"]);
});

test("a shortcode's values may stand in any language's quotation marks", async ({ page }) => {
  const title = "The kings’ “old” board";
  const marks = [
    ["“", "”"],
    ["„", "“"],
    ["”", "″"],
    ["«\u00a0", "\u202f»"],
    ["»", "«"],
    ["‘", "’"],
    ["「", "」"],
    ["&#8220;", "&rdquo;"],
    ['"', "”"],
    ['"', '"'],
  ];
  const codes = marks.map(([open, close]) => {
    const quoted = (value) => open + value + close;
    return `[ancient-game game=${quoted("patolli:gentle,players=3")} title=${quoted(title)} muted save-as=${quoted("our mat")} /]`;
  });
  await write(page, codes.map(shortcode).join(""));
  await page.goto(await publish(page));
  const games = page.locator("ancient-game");
  await expect(games.locator("[slot=title]")).toHaveText(marks.map(() => title));
  for (const game of await games.all()) {
    expect(await attributesOf(game)).toMatchObject({
      game: "patolli:gentle,players=3",
      muted: "",
      "save-as": "our mat",
    });
  }
});

test("whatever an Author types stays text, and a record keeps its lines", async ({ page }) => {
  const odd = `"><b class='odd'>[gallery]</b>`;
  const attributes = blockAttributes();
  const texts = Object.keys(attributes).filter((name) => attributes[name].type === "string");
  const everywhere = JSON.stringify(Object.fromEntries(texts.map((name) => [name, odd])));
  await write(
    page,
    [
      shortcode(`[ancient-game mode=replay numbers=no accent=7a1f2b]\n${NOTED}\n[/ancient-game]`),
      shortcode(`[ancient-game onclick=x logo="ftp://example.org/a" text="red;top:0" at=0 /]`),
      `<!-- wp:sticks-and-beans/game ${everywhere.replaceAll(">", "\\u003e")} /-->`,
      shortcode('[ancient-game mode=diagram game=hounds pieces="3 14 / 20" numbers width=300 /]'),
    ].join(""),
  );
  await page.goto(await publish(page));
  const games = page.locator("ancient-game");
  const style = "display:block;height:640px;max-height:90vh;width:100%;max-width:100%";
  expect(await attributesOf(games.nth(0))).toEqual({
    mode: "replay",
    record: NOTED,
    loading: "lazy",
    style: `${style};--ancient-game-accent:#7a1f2b`,
  });
  expect(await attributesOf(games.nth(1))).toEqual({ at: "0", loading: "lazy", style });
  await expect(games.nth(1).locator("[slot=logo]")).toHaveCount(0);
  const found = await attributesOf(games.nth(2));
  expect(found).toMatchObject({ style, game: expect.stringContaining("[gallery]</b>") });
  expect(Object.keys(found).filter((name) => !texts.includes(name))).toEqual(["style"]);
  await expect(games.nth(2).locator("[slot=title]")).toContainText("[gallery]</b>");
  await expect(page.locator(".odd")).toHaveCount(0);

  const diagram = games.nth(3);
  await diagram.scrollIntoViewIfNeeded();
  await ready(diagram);
  await expect(diagram.getByRole("img", { name: /14/ })).toBeVisible();
  expect((await diagram.boundingBox()).width).toBe(300);

  const log = join(wordpress.folder, "php.log");
  expect(existsSync(log) ? readFileSync(log, "utf8") : "").not.toContain("sticks-and-beans");
});
