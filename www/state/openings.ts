// Every screen's address: from `mode` and `game` to a route, and back.
import { withPreset } from "../core/specs";
import { GAME_NAMES, gameEntry, gameOf } from "../games";
import type { Config, Opening } from "./config";
import { newGame, type Panel, type Route, type Screen } from "./route";
import { dayScreen, localDate } from "./today";

/** The attributes that open a screen. They are also its parameters in the site's address. */
export type Address = { mode: Opening["mode"]; game?: string; seats?: string };

/** The rules that suit a newcomer best. */
export const firstSpec = (game: string): string => withPreset(game, gameEntry(game).first);

/** The route that a page opens at. A panel that is about no game stands over `under`. */
export function openingRoute(config: Config, opening: Opening, under: Screen): Route {
  const spec = opening.spec ?? firstSpec(GAME_NAMES[0] ?? "");
  const record = opening.record ?? spec;
  const over = (panel: Panel): Route => ({ screen: under, panel });
  const overReplay = (panel: Panel): Route => ({ screen: { kind: "replay", record }, panel });
  switch (opening.mode) {
    case "new":
      return { screen: newGame({ ...config, seats: opening.seats }, record) };
    case "today":
      return { screen: dayScreen(localDate()) };
    case "lesson":
      return { screen: { kind: "lesson", game: gameOf(opening.spec ?? "") } };
    case "puzzle":
      return { screen: { kind: "puzzle" } };
    case "rules":
      return over({ kind: "rules", spec, fills: true });
    case "history":
      return over({ kind: "history", game: gameOf(spec), fills: true });
    case "dice":
      return record === spec
        ? over({ kind: "dice", spec, fills: true })
        : overReplay({ kind: "dice", fills: true });
    case "set-up":
    case "print":
      return over({ kind: opening.mode, spec });
    case "friends":
      return over({ kind: "invite", spec });
    case "games":
      return over({ kind: "library" });
    case "open":
      return over({ kind: "record" });
    case "menu":
      return over({ kind: "menu" });
    case "review":
      return { screen: { kind: "replay", record, at: config.at, analysed: true } };
    case "moves":
    case "position":
      return overReplay({ kind: "log", of: opening.mode });
  }
}

/** What would open this route for someone else; `null` if it is about the visitor's own game. */
export function addressOfRoute({ screen, panel }: Route): Address | null {
  // A link is the better address.
  if (screen.fragment) return null;
  if (panel?.kind === "rules" || panel?.kind === "print")
    return { mode: panel.kind, game: panel.spec };
  if (panel?.kind === "dice" && panel.spec) return { mode: "dice", game: panel.spec };
  if (panel?.kind === "history") return { mode: "history", game: panel.game };
  if (screen.kind === "home") {
    if (panel?.kind === "set-up") return { mode: "set-up", game: panel.spec };
    if (panel?.kind === "library") return { mode: "games" };
    if (panel?.kind === "record") return { mode: "open" };
    if (panel?.kind === "menu") return { mode: "menu" };
  }
  if (panel) return null;
  if (screen.kind === "lesson") return { mode: "lesson", game: screen.game };
  return screen.kind === "game" && screen.start?.day === localDate() ? { mode: "today" } : null;
}

/** A query with this address in place of any other, and its other settings as they were. */
export function withAddress(query: string, address: Address | { join: string } | null): string {
  const parameters = new URLSearchParams(query);
  for (const name of ["mode", "game", "record"]) parameters.delete(name);
  for (const [name, value] of Object.entries(address ?? {})) if (value) parameters.set(name, value);
  return parameters.size ? `?${parameters}`.replace(/%3A|%2C/g, decodeURIComponent) : "";
}
