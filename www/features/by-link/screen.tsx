// From a friend's link, or a game in the library, to a game by link on screen.
import type { ComponentType } from "preact";
import { adoptTurn, readLink, receiveTurn, verifiedGame } from "../../core/saves-bindings";
import type { Seat, Turn } from "../../core/types";
import { type LinkNotice, sameScreen } from "../../state/route";
import { byLinkTexts } from "../../text/generated";
import { isNewer, Problem } from "../../text/problem";
import type { OpenScreen, Shell } from "../../ui/shell";
import { Apart, Who } from "./arrival";
import styles from "./by-link.css?inline";
import { gamesOf } from "./games";
import { partsOf } from "./parts";
import { LinkTable } from "./table";

/** Opens the link's game, or returns the question that must be answered first. */
function arrive(shell: Shell, turn: Turn, fragment: string): ComponentType | null {
  const { library, router } = shell;
  const receive = (): ReturnType<typeof receiveTurn> =>
    receiveTurn(fragment, gamesOf(library, turn));

  function go(id: string, why?: LinkNotice["why"]): void {
    const notice = why && { why, changed: library.get(id)?.changed ?? 0 };
    // Where nothing can be stored, the link stays in the address for a reload.
    router.show({
      kind: "by-link",
      id,
      notice,
      fragment: library.isSaved(id) ? undefined : fragment,
    });
  }

  function adopt(seat: Seat, name?: string): string {
    const game = adoptTurn(fragment, seat, name, gamesOf(library, turn));
    library.put(game);
    return game.id;
  }

  const arrival = receive();
  if (!arrival) {
    // Another tab may have answered meanwhile.
    const take = (seat: Seat, name?: string): void =>
      go(receive()?.game.id ?? adopt(seat, name), seat === turn.from ? "own" : undefined);
    return () => <Who turn={turn} take={take} />;
  }
  const { fit, game } = arrival;
  if (fit === "apart") {
    const keepBoth = (): void => go(adopt(game.you ?? turn.to));
    return () => <Apart game={game} keepBoth={keepBoth} keepMine={() => go(game.id)} />;
  }
  if (fit !== "older") library.put(game);
  go(game.id, fit === "current" ? undefined : fit);
  return null;
}

/** `null` for a game that has been deleted, or can't be read. */
function tableFor({ library, problems }: Shell, id: string): LinkTable | null {
  const stored = library.read(id);
  if (stored?.kind !== "link") return null;
  try {
    verifiedGame(stored);
    return new LinkTable(stored, library);
  } catch (error) {
    if (!isNewer(error)) library.setAside(id);
    else
      queueMicrotask(() =>
        problems.report(new Problem("save", ({ play }) => play.problems.newerSave)),
      );
    return null;
  }
}

export const open: OpenScreen<"by-link"> = async (shell, screen, show) => {
  const { router, texts } = shell;
  const { id, notice, fragment } = screen;
  await texts.load(byLinkTexts);
  if (!sameScreen(router.route.screen, screen)) return;
  shell.adopt(styles);
  const table = id && tableFor(shell, id);
  if (table) return show({ table, ...partsOf(table, notice) });
  const link = fragment ? readLink(fragment) : null;
  if (!fragment || link?.kind !== "turn") return router.startAfresh();
  if (id) return router.show({ kind: "link", fragment });
  const Page = arrive(shell, link, fragment);
  if (Page) show({ Page });
};
