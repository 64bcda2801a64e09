// Where an element opens: where its visitor left it, or else at what the page asks for.
import type { Config } from "../state/config";
import { linkIn, routeIn } from "../state/history";
import { addressOfRoute, openingRoute } from "../state/openings";
import { HOME, type Route, type Screen, screenOf, trailOf } from "../state/route";
import { Router } from "../state/router";
import type { Saves } from "./saves";

export function usualScreen(config: Config): Screen {
  const { start, mode, notes } = config;
  if (start && mode !== "kiosk") return screenOf(config, start, notes);
  return mode === "puzzle" ? { kind: "puzzle" } : HOME;
}

/** The screen that the visitor left, if it is still one to go back to. */
function bookmarkedScreen(config: Config, saves: Saves): Screen | null {
  // A new visit to the bare site starts at its first screen, where every game is listed.
  const bareSite = config.history && !config.start && !saves.upgraded;
  const screen = config.mode === "play" && !bareSite && saves.bookmark.read()?.screen;
  if (!screen) return null;
  // A page with a lesson opens at that, unless the game after it is under way.
  if (config.opening?.mode === "lesson") return saves.isUnderWay(screen) ? screen : null;
  // The page names a game, so the first screen is not what it asks for.
  if (screen.kind === "home" && config.start) return null;
  if (screen.kind !== "room") return screen;
  const mayCall = config.ownsPage || screen.room.server === config.server;
  return mayCall && !saves.isRoomOver(screen.room.id) ? screen : null;
}

/**
 * What the site's address or its history asks for, less any panel that has no address of its own.
 * A frame only reads links.
 */
function addressedRoute(config: Config, saves: Saves): Route | null {
  if (!config.ownsPage || !config.linksOut) return null;
  const asked = config.history ? routeIn(window) : linkIn(location);
  const route = asked && trailOf(asked).findLast((step) => !step.panel || addressOfRoute(step));
  return route && !(saves.upgraded && route.screen.kind === "home") ? route : null;
}

/**
 * After a `restart`, the history still tells of the start that the page has just replaced, so it
 * is not asked. A page that has just asked for a lesson gets one, whatever was under way.
 */
export function resume(
  config: Config,
  saves: Saves,
  usual: () => Screen,
  restart: boolean,
): Router {
  const { opening } = config;
  const isLesson = opening?.mode === "lesson";
  const own = isLesson && restart ? null : bookmarkedScreen(config, saves);
  const addressed = restart ? null : addressedRoute(config, saves);
  if (addressed || !opening || (isLesson && own)) return new Router(addressed, own, usual);
  return new Router(openingRoute(config, opening, own ?? usual()), own, usual);
}
