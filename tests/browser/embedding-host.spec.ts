// What a page makes its own, and what stays its own.
import { CHOICE, PATOLLI_CHOICE } from "../records.ts";
import { change, embed, listen, QUICK, TINY, tag } from "./support/element.ts";
import { expect, playActions, ready, recordOf, test } from "./support/index.ts";
import { button, finish, press, visit } from "./support/site.ts";

const slotted = (attributes) => `<ancient-game ${attributes}>
  <p>The fallback</p><h2 slot="title">Our board</h2><h2 slot="title" lang="es-MX">Nuestro tablero</h2>
  <p slot="label" lang="ru">Слоновая кость</p><p slot="history"><a href="/elsewhere">Our story</a></p>
</ancient-game>`;

test("the page's words show in the language in use, under the strict policy", async ({
  page,
  host,
}) => {
  await page.setViewportSize({ width: 336, height: 480 });
  await page.goto(host.page(slotted(QUICK), { policy: true }));
  const game = await ready(page);
  const shown = () => page.locator("ancient-game > :is(p, h2):visible").allTextContents();
  expect(await shown()).toEqual(["Our board", "Слоновая кость"]);
  await expect(page.locator("[data-throw]")).toBeInViewport();
  await press(page, "Menu", "History");
  await expect(page.getByText("Our story")).toBeVisible();
  await change(game, { lang: "es" });
  expect(await shown()).toEqual(["Nuestro tablero", "Слоновая кость", "Our story"]);
});

test("in a kiosk they show on the attract screen, and their links are inert @long", async ({
  page,
  host,
}) => {
  const url = host.page(slotted(`${QUICK} mode="kiosk"`));
  await page.goto(url);
  await ready(page);
  await page.getByText("Our board").click();
  await expect(page.locator("[data-wake]")).toHaveCount(0);
  await press(page, "Menu", "History");
  await page.getByText("Our story").click();
  await page.keyboard.press("Enter");
  await press(page, "Close");
  expect(page.url()).toBe(url);
});

test("nothing that `hide` names can be reached @long", async ({ page, host }) => {
  const hide = 'hide="hint undo share set-up review print history settings"';
  const named = /Hint|Undo|Share|friend|by link|Set up|Luck|Print|History|record|gentle|^Quick$/;
  const check = async () => {
    await expect(button(page, named)).toHaveCount(0);
    await expect(page.getByRole("dialog").getByRole("radio")).toHaveCount(0);
  };
  const everywhere = async (panels = ["Menu", "Rules"]) => {
    await check();
    for (const panel of panels) {
      await press(page, panel);
      await check();
      await press(page, "Close");
    }
  };
  const game = await embed(page, host, `${TINY} ${hide}`);
  await playActions(page, 2);
  await everywhere();
  await finish(page);
  await expect(button(page, "Play again")).toBeVisible();
  await check();
  await press(page, "New game");
  expect(await recordOf(page)).toBe("hounds:quick,pegs=1");
  await change(game, { game: null });
  await everywhere(["Menu"]);
  await change(game, { mode: "replay", record: CHOICE });
  await everywhere();
});

test("the page's colours outrank Night, reach the headings, and are followed", async ({
  page,
  host,
}) => {
  const colours = "--ancient-game-background:white;--ancient-game-accent:#7a1f2b";
  const game = await embed(page, host, `${QUICK} theme="dark" style="${colours}"`);
  const heading = page.getByRole("dialog").locator("h3").first();
  await press(page, "Rules");
  await expect(heading).toHaveCSS("color", "rgb(122, 31, 43)");
  await expect(page.locator(".app")).toHaveCSS("color", "rgb(42, 31, 21)");
  // On black, that accent can't be read.
  await game.evaluate(({ style }) => style.setProperty("--ancient-game-background", "black"));
  await expect(heading).toHaveCSS("color", "rgb(240, 230, 211)");

  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".app")).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(page.locator(".board canvas").first()).toHaveCSS("object-fit", "contain");
});

test("keys that our controls use stay ours, and the rest reach the page", async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    window.keys = [];
    document.addEventListener("keydown", (event) => {
      window.keys.push(event.key);
      event.preventDefault();
    });
  });
  const game = await embed(page, host, `${QUICK} seats="human human"`);
  await page.locator("[data-throw]").press("Space");
  await page.locator("[data-throw]").press("n");
  expect(await recordOf(page)).toMatch(/ t\d$/);
  await press(page, "New game");
  const name = page.getByRole("textbox").first();
  for (const key of ["b", "ArrowLeft", "a", "Control+k"]) await name.press(key);
  await expect(name).toHaveValue("ab");
  await change(game, { mode: "replay", record: "hounds t2 t5 m1" });
  await page.getByRole("slider").press("ArrowLeft");
  expect(await recordOf(page)).toBe("hounds t2 t5");
  expect(await page.evaluate("keys")).toEqual(["n", "Control", "k"]);
});

test("a frame takes words and tells of events, but takes no focus; a link does neither @long", async ({
  page,
  host,
  site,
}) => {
  const query =
    "mode=kiosk&game=hounds:quick,pegs=1&pace=instant&title=<b>Ours</b>&events&at&lang=x";
  const listener = "<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>";
  const frame = `<input autofocus><iframe src="${site.url}?${query}" width="700" height="600"></iframe>`;
  await page.goto(host.page(listener + frame, { script: false }));
  const inside = page.frameLocator("iframe");
  await ready(inside);
  await expect(inside.getByText("<b>Ours</b>")).toBeVisible();
  await expect(page.locator("input")).toBeFocused();
  await inside.locator("[data-wake]").click();
  await page.locator("input").click();
  await finish(inside);
  const types = () =>
    page.evaluate("[...new Set(heard.map((one) => one.source + ' ' + one.type))]");
  await expect.poll(types).toContain("ancient-game gameover");
  expect(await types()).toEqual(
    ["error", "change", "start", "gameover"].map((type) => `ancient-game ${type}`),
  );
  await expect(page.locator("input")).toBeFocused();

  await visit(page, { title: "Ours", label: "Ours" });
  await expect(page.getByText("Ours", { exact: true })).toHaveCount(0);
});

test("a record bound as a property may be absent, and resumes after a reload @long", async ({
  page,
  host,
}) => {
  const heard = await listen(page);
  const bind = `<script type="module">
    await customElements.whenDefined("ancient-game");
    for (const record of ["${PATOLLI_CHOICE}", null, ""]) {
      const game = Object.assign(document.createElement("ancient-game"), { record });
      game.setAttribute("seats", "human human");
      document.body.append(game);
    }
  </script>`;
  await page.goto(host.page(bind));
  const game = page.locator("ancient-game").first();
  await playActions(game, 1);
  const record = await recordOf(game);
  await page.reload();
  expect(await recordOf(await ready(game))).toBe(record);
  await ready(page.locator("ancient-game").last());
  await game.evaluate((element) => Object.assign(element, { record: null }).ready);
  expect([await recordOf(game), await heard("error")]).toEqual([record, []]);
});

test("a page translator freezes nothing, and keeps what has not changed", async ({
  page,
  host,
}) => {
  await page.goto(host.page(tag(`${QUICK} seats="human human"`)));
  const game = await ready(page);
  await game.evaluate(({ shadowRoot }) => {
    const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      text.replaceWith(
        Object.assign(document.createElement("font"), { textContent: `«${text.data}»` }),
      );
    }
  });
  await game.evaluate((element) => ["t1", "t2"].map((word) => element.act(word)));
  await expect(page.locator("[data-throw]")).toHaveText("Move");
  await expect(page.locator(".prompt")).not.toContainText("«");
  await expect(page.locator(".toolbar")).toContainText("«Menu»");
});
