// The route and its mirror, against a history that goes back a moment later, as a browser's does.
import fc from "fast-check";
import { expect, test } from "vitest";
import { mirror, routeIn } from "../../www/state/history.ts";
import { HOME, trailOf } from "../../www/state/route.ts";
import { Router } from "../../www/state/router.ts";
import { settle } from "./storage.ts";

const SITE = "https://games.example.org/";
const game = (id) => ({ kind: "game", id });
const [MENU, GAMES] = [{ kind: "menu" }, { kind: "library" }];

function browserAt(address = SITE) {
  const events = new EventTarget();
  const entries = [{ state: null, address }];
  let at = 0;
  const write = (state, _, to) =>
    entries.splice(at, 1, { state: structuredClone(state), address: to });
  const browser = {
    entries,
    addEventListener: events.addEventListener.bind(events),
    get location() {
      return location;
    },
    history: {
      get state() {
        return entries[at].state;
      },
      replaceState: write,
      pushState(...given) {
        entries.length = ++at;
        write(...given);
      },
      go: (steps) =>
        setTimeout(() => {
          if (!entries[at + steps]) return;
          at += steps;
          events.dispatchEvent(new Event("popstate"));
        }),
    },
    behind: () => entries.slice(0, at + 1).map(({ state }) => state.route),
  };
  const location = {
    get href() {
      return entries[at].address;
    },
    get pathname() {
      return new URL(this.href).pathname;
    },
    get hash() {
      return new URL(this.href).hash;
    },
  };
  const router = new Router(routeIn(browser), null, () => HOME);
  const addressOf = ({ screen }) => SITE + (screen.fragment ?? "");
  mirror(router, browser, addressOf, () => {}, new AbortController().signal);
  async function go(steps) {
    browser.history.go(steps);
    await rest();
    return router.route;
  }
  return { browser, router, go };
}

async function rest() {
  for (let wait = 0; wait < 3; wait++) await settle();
}

test("Back closes a panel, then leaves the game, and Forward returns", async () => {
  const { router, go } = browserAt();
  router.show(game("a"));
  router.open(MENU);
  router.open(GAMES);
  expect(await go(-1)).toEqual({ screen: game("a") });
  expect(await go(-1)).toEqual({ screen: HOME });
  expect(await go(1)).toEqual({ screen: game("a") });
  expect(await go(1)).toEqual({ screen: game("a"), panel: GAMES });
});

test("a retry goes back to its analysis, and that to its game, and a step adds no entry", async () => {
  const { router, go } = browserAt();
  const analysis = { kind: "replay", record: "hounds t1", from: game("a") };
  const from = { screen: { ...analysis, now: { at: 1 } } };
  for (const screen of [game("a"), analysis, from.screen, { kind: "retry", start: {}, from }])
    router.show(screen);
  expect(await go(-1)).toEqual(from);
  expect(await go(-1)).toEqual({ screen: game("a") });
});

test("a link stays in the address only while its screen is shown", async () => {
  const { browser, router, go } = browserAt(`${SITE}#sbLink`);
  expect(router.route.screen).toEqual({ kind: "link", fragment: "#sbLink" });
  router.show({ kind: "replay", record: "hounds", fragment: "#sbLink" });
  expect(browser.entries.map(({ address }) => address)).toEqual([SITE, `${SITE}#sbLink`]);
  expect(await go(-1)).toEqual({ screen: HOME });
  router.show(game("a"));
  expect(browser.location.href).toBe(SITE);
});

test("leaving a room returns to the visitor's own game", () => {
  const router = new Router({ screen: game("a") }, null, () => HOME);
  router.show({ kind: "room", room: { id: "r", server: SITE } });
  router.leave();
  expect(router.route).toEqual({ screen: game("a") });
});

test("however quickly one moves about, the history ends up as the route's trail", async () => {
  const moves = {
    home: (router) => router.show(HOME),
    a: (router) => router.show(game("a")),
    b: (router) => router.navigate({ screen: game("b"), panel: MENU }),
    menu: (router) => router.open(MENU),
    games: (router) => router.open(GAMES),
    close: (router) => router.back(),
    wait: settle,
  };
  const script = fc.array(fc.constantFrom(...Object.values(moves)), {
    minLength: 3,
    maxLength: 15,
  });
  const property = fc.asyncProperty(script, async (steps) => {
    const { browser, router } = browserAt();
    for (const move of steps) await move(router);
    const { route } = router;
    await rest();
    expect(router.route).toBe(route);
    expect(browser.behind()).toEqual(trailOf(route));
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
