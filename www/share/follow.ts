import type { App } from "../app/app";
import { playersFor } from "../app/attributes";
import { forgetLink } from "../app/lobby";
import { Problem } from "../app/problem";
import { Session } from "../core/generated/core.js";
import { setupOf } from "../core/specs";
import { decode, type Link } from "./link";
import { replaceOwn, watch } from "./opening";

function play(app: App, link: Exclude<Link, { kind: "room" }>): void {
  const { lobby } = app;
  if (link.kind === "rules") {
    lobby.start(link.spec, playersFor(setupOf(link.spec).seats, app.attributes.seats));
  } else if (link.kind === "challenge") {
    const { record, players, seed, botVersion } = link;
    const name = players.find(({ level }) => !level)?.name ?? "";
    const unnamed = players.map(({ level }) => ({ name: "", level }));
    lobby.play(new Session(setupOf(record).spec, seed), unnamed, { name, record, botVersion });
  } else lobby.play(new Session(link.record), link.players);
}

/** Opens what the site's address holds. */
export function follow(app: App, fragment: string): void {
  const link = decode(fragment);
  if (!link) return;
  if (link === "damaged") forgetLink();
  if (typeof link === "string") throw new Problem("link", (_, p) => p?.links[link] ?? link);
  if (link.kind === "room") {
    const server = link.server || app.attributes.server;
    if (!server) throw new Problem("room", (_, p) => p?.room.refusals.noServer ?? "");
    app.lobby.enterRoom({ id: link.id, server });
  } else if (link.kind === "replay") watch(app, new Session(link.record), true, link.players);
  else {
    // From here on the save holds the game, and a reload must resume that.
    forgetLink();
    replaceOwn(app, () => play(app, link));
  }
}
