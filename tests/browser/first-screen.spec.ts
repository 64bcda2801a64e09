// The first screen: a page in each language, which the game takes over when it has loaded.
import {
  expect,
  INLINE_REFUSALS,
  playActions,
  ready,
  recordOf,
  strictPolicy,
  test,
} from "./support/index.ts";
import { button, centreOf, LAPTOP, PHONE, press, visit } from "./support/site.ts";

/** Holds back the files with this ending. The function that it returns lets them through. */
function holdBack(site, ending = ".wasm", reply = undefined) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = () => resolve(reply);
  });
  site.intercept = (path) => (path.endsWith(ending) ? released : undefined);
  return release;
}

const early = (page) => page.locator("#first-screen");

/** The text, the colour and the box of all that is shown, but for what the game fills in. */
const layoutOf = (page) =>
  page.locator(".home").evaluate(async (home) => {
    home.getBoundingClientRect();
    await document.fonts.ready;
    return [...home.querySelectorAll("h2, p, a, summary, .sample")].map((one) => {
      const { x, y, width, height } = one.getBoundingClientRect();
      const text = (one.querySelector("strong") ?? one).textContent;
      return `${text} ${getComputedStyle(one).color} ${[x, y, width, height].map(Math.round)}`;
    });
  });

for (const [locale, path, viewport, colorScheme] of [
  ["en-GB", "", LAPTOP, "light"],
  ["de", "de/", { width: 320, height: 568 }, "light"],
  ["ar-EG", "ar/", PHONE, "dark"],
  ["ru", "ru/", { width: 740, height: 360 }, "dark"],
]) {
  test.describe(locale, () => {
    test.use({ locale, viewport, colorScheme });

    test("it is in the visitor's language, and nothing jumps when the game arrives", async ({
      page,
      site,
    }) => {
      const release = holdBack(site);
      await page.goto("./");
      await expect(page).toHaveURL(site.url + path);
      await expect(early(page).locator(".app")).toHaveAttribute("lang", locale.slice(0, 2));
      const before = await layoutOf(page);
      release();
      await ready(page);
      await expect(early(page)).toHaveCount(0);
      expect(await layoutOf(page)).toEqual(before);
    });
  });
}

test("it shows with no other file, in few controls, and its links work", async ({ page, site }) => {
  const release = holdBack(site, ".js");
  await page.goto("./", { waitUntil: "commit" });
  await expect(early(page)).toContainText(/ancient.*Egypt.*Mexico/);
  await expect(page.locator("[data-play]").first()).toHaveCSS(
    "background-color",
    "rgb(19, 96, 107)",
  );
  expect(await page.locator(":is(a, button, summary, input):visible").count()).toBeLessThanOrEqual(
    20,
  );
  await button(page, "Two players").last().click({ noWaitAfter: true });
  await page.waitForURL(/mode=new/, { waitUntil: "commit" });
  release();
  expect(await recordOf(await ready(page))).toBe("patolli:gentle");
  await expect(page.locator(".seats")).not.toContainText("bot");
});

test("under a policy against inline code, it is styled and it plays", async ({
  page,
  site,
  pageErrors,
}) => {
  site.headers["Content-Security-Policy"] = `${strictPolicy("'self'")}; manifest-src 'self'`;
  const release = holdBack(site);
  await page.goto("./");
  await expect(early(page)).toHaveCSS("position", "absolute");
  const before = await layoutOf(page);
  release();
  await ready(page);
  expect(await layoutOf(page)).toEqual(before);
  await press(page, "Play");
  expect(await recordOf(page)).toBe("hounds:quick");
  expect(pageErrors.splice(0)).toEqual(INLINE_REFUSALS);
});

test.describe("by touch", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("an early press costs no second load, and the last one counts", async ({ page, site }) => {
    const release = holdBack(site);
    await page.goto("./");
    await button(page, "Two players").first().tap();
    await button(page, "Learn").first().tap();
    await button(page, "Play").last().tap();
    await expect(early(page).locator("[aria-busy=true]")).toHaveText("Play");
    release();
    await expect.poll(() => recordOf(page)).toBe("patolli:gentle");
    await expect(page.locator(".seats")).toContainText("fair bot");
    await expect(early(page)).toHaveCount(0);
    expect(site.requests.filter((path) => path === "/index.html")).toHaveLength(1);
    await page.goBack();
    await expect(page.locator("[data-play]")).toHaveCount(2);
  });
});

test("the keyboard keeps its place, and a press in progress counts @long", async ({
  page,
  site,
}) => {
  const release = holdBack(site);
  await page.goto("./");
  await button(page, "Learn").first().focus();
  release();
  await ready(page);
  await expect(button(page, "Learn").first()).toBeFocused();

  const again = holdBack(site);
  await page.goto("./?lang=en");
  const { x, y } = await centreOf(button(page, "Play").first());
  await page.mouse.move(x, y);
  await page.mouse.down();
  again();
  await ready(page);
  await page.mouse.up();
  await expect.poll(() => recordOf(page)).toMatch(/^hounds:quick/);
  await expect(early(page)).toHaveCount(0);
});

test("it is not shown in place of a game, or of a visitor's own list", async ({ page, site }) => {
  holdBack(site, ".js");
  const isHidden = async (address) => {
    await page.goto(address, { waitUntil: "commit" });
    await expect(early(page)).toHaveCSS("display", "none");
  };
  for (const address of ["./?game=hounds", "./de/?mode=kiosk", "./#sb1"]) await isHidden(address);
  await page.evaluate(() => localStorage.setItem("sticks-and-beans:settings", '{"version":1}'));
  await isHidden("./?ref=list");
  expect(site.requests.filter((path) => path.includes("/pictures/"))).toEqual([]);
});

test("it gives way to the reason why the game can't load", async ({ page, site }) => {
  const release = holdBack(site, ".wasm", { status: 404 });
  await page.goto("./");
  await button(page, "Play").first().click();
  release();
  await expect(page.getByRole("alert")).toContainText(".wasm");
  await expect(early(page)).toHaveCount(0);
});

test("each language's page names the others, and needs no script to be read", async ({
  request,
}) => {
  const page = await (await request.get("./de/")).text();
  expect(page).toMatch(/<html lang="de".*Ägypten.*<h2>Hunde und Schakale<\/h2>/s);
  for (const code of ["ar", "de", "en", "es", "fr", "ru"])
    expect(page).toContain(`hreflang="${code}" rel="alternate" href="../${code}/"`);
});

test("a language's page shares the root's saves and links", async ({ page, site }) => {
  await visit(page, {}, "./de/");
  await page.locator('[data-play="hounds"]').click();
  await playActions(page, 1);
  await press(page, "Menü", "Teilen");
  expect(await page.locator("[data-link]").inputValue()).toContain(`${site.url}#sb`);
  await visit(page);
  await expect(page.locator("[data-saved]")).toContainText("Hounds and Jackals");
});

test("Play says whom it seats, and Two players leaves that alone", async ({ page }) => {
  await visit(page, { mode: "set-up", game: "patolli:gentle" });
  await expect(page.locator("[data-preset]").first()).toContainText(/Classic.*min.*half.*Fekhner/);
  await expect(page.locator("[data-preset]").last()).toContainText("Our own");
  await page.getByRole("group", { name: "Players" }).getByLabel("3").check();
  await page.getByRole("combobox", { name: "Blue" }).selectOption("Person");
  await page.getByLabel("Name for Red").fill("Ana");
  await page.getByLabel("Name for Blue").fill("Ben");
  await press(page, "Start the game", "Home");
  await page.locator('[data-people="2"]').last().click();
  expect(await recordOf(await ready(page))).toBe("patolli:gentle");
  await press(page, "Home");
  await expect(page.locator('[data-set-up="patolli"]')).toContainText("Ana, Ben, fair bot");
});
