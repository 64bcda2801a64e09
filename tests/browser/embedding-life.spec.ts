// Several elements, moved elements, and storage that fails.
import { embed, QUICK, TINY, tag } from "./support/element.ts";
import { expect, playActions, playToEnd, ready, recordOf, test } from "./support/index.ts";

test("with storage denied, in a sandboxed frame, it plays to the end @long", async ({
  page,
  host,
}) => {
  const inner = host.page(tag(TINY));
  await page.goto(
    host.page(`<iframe sandbox="allow-scripts" src="${inner}" width="700" height="680">`),
  );
  const game = await ready(page.frameLocator("iframe"));
  await expect(game.evaluate(() => localStorage.length)).rejects.toThrow("SecurityError");
  expect((await playToEnd(game)).phase).toBe("over");
  await expect(game.getByRole("alert")).toHaveCount(0);
});

test("with storage full, it says so once and plays to the end @long", async ({ page, host }) => {
  await page.goto(host.page(""));
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`${size}`, "x".repeat(size));
      } catch {}
    }
  });
  const game = await embed(page, host, TINY);
  expect((await playToEnd(game)).phase).toBe("over");
  await expect(game.getByRole("alert")).toHaveCount(1);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).toMatch(/^[\d,]+$/);
});

test("games on one page keep their own state and saves, with the script twice @long", async ({
  page,
  host,
  site,
}) => {
  const twin = tag('game="hounds" seats="human human" pace="instant"');
  const head = `<script type="module" src="${site.url}ancient-game.js?again"></script>`;
  await page.goto(host.page(twin.repeat(3), { head }));
  const games = await page.locator("ancient-game").all();
  const records = () => Promise.all(games.map(async (game) => recordOf(await ready(game))));
  await playActions(games[0], 5);
  await playActions(games[2], 1);
  const before = await records();
  expect(before[1]).toBe("hounds");
  expect(new Set(before).size).toBe(3);
  expect(site.requests.filter((path) => /core-.*wasm$/.test(path))).toHaveLength(1);

  await page.reload();
  expect(await records()).toEqual(before);
  expect(await recordOf(await embed(page, host, 'game="hounds"'))).toBe("hounds");
});

test("a moved element carries on with its game @long", async ({ page, host }) => {
  await page.goto(host.page(`${tag()}<aside></aside>`));
  await playActions(page, 6);
  const before = await page.locator("ancient-game").evaluate((element) => {
    document.querySelector("aside").append(element);
    return element.record;
  });
  await playToEnd(page);
  expect((await recordOf(page)).startsWith(`${before} `)).toBe(true);
});

/** Runs in the page: keeps a list of the timers, frames and observers that are alive. */
function countTimers(): void {
  const alive = new Set();
  window.alive = alive;
  for (const [start, stop] of [
    ["setTimeout", "clearTimeout"],
    ["setInterval", "clearInterval"],
    ["requestAnimationFrame", "cancelAnimationFrame"],
  ]) {
    const [begin, end] = [window[start], window[stop]];
    window[start] = (then, ...rest) => {
      const id = begin(
        (...given) => {
          if (start !== "setInterval") alive.delete(start + id);
          then(...given);
        },
        ...rest,
      );
      alive.add(start + id);
      return id;
    };
    window[stop] = (id) => {
      alive.delete(start + id);
      end(id);
    };
  }
}

for (const mode of ["play", "kiosk"]) {
  test(`while removed in ${mode} mode it holds no timer, listener or worker @long`, async ({
    page,
    context,
    host,
  }) => {
    await page.addInitScript(countTimers);
    await page.goto(host.page("<p>History</p>"));
    // Playwright adds listeners of its own at the first such call.
    await page.locator("p").evaluate(() => {});
    const browser = await context.newCDPSession(page);
    async function listeners(): Promise<string[]> {
      const found = ["window", "document", "document.body"].map(async (expression) => {
        const { objectId } = (await browser.send("Runtime.evaluate", { expression })).result;
        return (await browser.send("DOMDebugger.getEventListeners", { objectId })).listeners;
      });
      return (await Promise.all(found)).flat().map(({ type }) => type);
    }
    const before = await listeners();
    const game = await page.evaluateHandle(
      (html) => {
        document.body.insertAdjacentHTML("beforeend", html);
        return document.querySelector("ancient-game");
      },
      tag(`game="hounds" seats="master master" seed="1" pace="fast" mode="${mode}"`),
    );
    await expect.poll(() => recordOf(page)).toContain(" m");
    // A kiosk's show is played by the fair bot, which needs none.
    if (mode === "play") await expect.poll(() => page.workers()).toHaveLength(1);

    const removedAt = await game.evaluate((element) => {
      element.remove();
      return element.record;
    });
    await expect.poll(() => page.evaluate("[...alive]")).toEqual([]);
    await expect.poll(() => page.workers()).toEqual([]);
    expect(await listeners()).toEqual(before);
    expect(await game.evaluate((element) => element.record)).toBe(removedAt);

    await game.evaluate((element) => document.body.append(element));
    // A kiosk's show starts afresh; a game goes on.
    await expect.poll(() => recordOf(page)).toContain(mode === "play" ? `${removedAt} ` : " m");
  });
}

test("while removed it holds no socket, and it returns to its room", async ({
  page,
  host,
  rooms,
}) => {
  await rooms.start({ ALLOWED_ORIGINS: host.origin });
  const game = await embed(page, host, `${QUICK} server="${rooms.url}"`);
  const opened = page.waitForEvent("websocket");
  await game.locator("[data-invite]").click();
  const socket = await opened;
  await expect(game.locator("[data-link]")).toHaveValue(/#./);
  await expect(game.evaluate((element) => element.act("t2"))).rejects.toThrow("room");

  const element = await game.elementHandle();
  await Promise.all([socket.waitForEvent("close"), element.evaluate((self) => self.remove())]);
  const [again] = await Promise.all([
    page.waitForEvent("websocket"),
    element.evaluate((self) => document.body.append(self)),
  ]);
  expect(again.url()).toBe(socket.url());
});
