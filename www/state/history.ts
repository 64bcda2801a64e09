// Mirrors the route in the browser's history, as the entries that Back should go through.

import { computed } from "@preact/signals";
import { HOME, type Route, trailOf } from "./route";
import type { Router } from "./router";

const VERSION = 1;

type Browser = Pick<Window, "history" | "location" | "addEventListener">;

const storedIn = ({ state }: History): Route | null =>
  state?.version === VERSION ? state.route : null;

/** The link or the group's code in the address, to be followed. */
export function linkIn({ hash, search }: Location): Route | null {
  if (hash.length > 1) return { screen: { kind: "link", fragment: hash } };
  const code = new URLSearchParams(search).get("join");
  return code ? { screen: { kind: "group", code } } : null;
}

/** What the present entry stands for: a route of ours, or a link that has just been opened. */
export function routeIn({ history, location }: Browser): Route | null {
  const stored = storedIn(history);
  const { kind, fragment } = stored?.screen ?? {};
  // These have no link of their own: theirs is one that could not be read, and may be now.
  const unread = fragment && (kind === "home" || kind === "game");
  return stored && !unread ? stored : linkIn(location);
}

/** Going back takes the browser a moment; `track` is given each such wait. */
export function mirror(
  router: Router,
  browser: Browser,
  addressOf: (route: Route) => string,
  track: (wait: Promise<void>) => void,
  signal: AbortSignal,
): void {
  const { history, location } = browser;
  let arrived: (() => void) | null = null;

  function write(how: "pushState" | "replaceState", route: Route): void {
    try {
      history[how]({ version: VERSION, route }, "", addressOf(route));
    } catch {
      // Safari limits how often a page may. Only Back is the worse for it.
    }
  }

  function sync(): void {
    if (arrived) return;
    const wanted = trailOf(router.route);
    const stored = storedIn(history);
    const held = stored ? trailOf(stored).map((route) => JSON.stringify(route)) : [""];
    const differs = held.findIndex((text, depth) => text !== JSON.stringify(wanted[depth]));
    // The entries before this one can stay, and it can be rewritten.
    const depth = Math.min(differs < 0 ? held.length - 1 : differs, wanted.length - 1);
    if (depth < held.length - 1) {
      track(new Promise((resolve) => (arrived = resolve)));
      history.go(depth - held.length + 1);
      return;
    }
    for (const [step, route] of wanted.slice(depth).entries()) {
      // A change of language may have moved the route to another page.
      const hasMoved = new URL(addressOf(route), location.href).pathname !== location.pathname;
      if (step || differs >= 0 || hasMoved) write(step ? "pushState" : "replaceState", route);
    }
  }

  function traversed(): void {
    const ours = arrived;
    arrived = null;
    ours?.();
    if (ours && storedIn(history)) sync();
    else router.navigate(routeIn(browser) ?? { screen: HOME });
  }

  browser.addEventListener("popstate", traversed, { signal });
  const shown = computed(() => [router.route, addressOf(router.route)]);
  signal.addEventListener("abort", shown.subscribe(sync));
  signal.addEventListener("abort", () => arrived?.());
}

/** A frame follows the links in its address, and only takes a used one out of it. */
export function followLinks(router: Router, browser: Browser, signal: AbortSignal): void {
  const { history, location } = browser;
  const follow = (): void => router.navigate(linkIn(location) ?? router.route);
  browser.addEventListener("hashchange", follow, { signal });
  const stop = router.subscribe((route) => {
    if (!location.hash || route.screen.fragment) return;
    history.replaceState(history.state, "", location.pathname + location.search);
  });
  signal.addEventListener("abort", stop);
}
