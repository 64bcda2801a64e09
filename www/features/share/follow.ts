// From a link in the site's address to the screen that it opens.
import { readLink } from "../../core/saves-bindings";
import { setupOf } from "../../core/specs";
import type { Link } from "../../core/types";
import { positionScreen } from "../../state/positions";
import { newGame, type Screen } from "../../state/route";
import { dayScreen } from "../../state/today";
import { isNewer, linkProblem, Problem } from "../../text/problem";
import type { OpenScreen, Shell } from "../../ui/shell";

function screenOf(shell: Shell, link: Link, fragment: string): Screen {
  const { config, library } = shell;
  switch (link.kind) {
    case "rules":
      return newGame(config, link.spec);
    case "replay":
      return { ...link, at: 0, fragment };
    case "analysis":
      return { ...link, kind: "replay", analysed: true, fragment };
    case "day":
      return dayScreen(link.date);
    case "puzzle":
      return { kind: "puzzle", record: link.record, fragment };
    case "turn":
      return { kind: "by-link", fragment };
    case "seat":
      return { kind: "seat", fragment };
    case "room": {
      const server = link.server || config.server;
      if (!server) throw new Problem("room", ({ panels }) => panels.room.refusals.noServer);
      if (!URL.canParse(server)) throw new Problem("link", ({ panels }) => panels.links.damaged);
      return { kind: "room", room: { id: link.id, server }, fragment };
    }
    case "challenge": {
      const { record, players, seed, botVersion } = link;
      const name = players.find(({ level }) => !level)?.name ?? "";
      const unnamed = players.map(({ level }) => ({ name: "", level }));
      const game = newGame({ ...config, seed }, setupOf(record).spec, unnamed);
      return { ...game, start: { ...game.start, challenge: { name, record, botVersion } } };
    }
    case "position":
      return positionScreen(library, { ...config, seed: undefined }, link.record, link.players);
  }
}

export const open: OpenScreen<"link"> = (shell, { fragment = "" }) => {
  const { router, problems } = shell;
  try {
    const link = readLink(fragment);
    if (link) router.show(screenOf(shell, link, fragment));
    else router.leave();
  } catch (error) {
    // A reload may bring the version that can read it, so that link stays in the address.
    router.leave(isNewer(error) ? fragment : undefined);
    problems.report(error instanceof Problem ? error : linkProblem(error));
  }
};
