// From a friend's link, or a game in the library, to a game by link on screen.
import type { ComponentType } from "preact";
import { adoptTurn, readLink, receiveTurn, verifiedGame } from "../../core/saves-bindings";
import type { Arrival, SavedGame, Turn } from "../../core/types";
import { peopleOf } from "../../play/players";
import { type LinkNotice, sameScreen } from "../../state/route";
import { byLinkTexts } from "../../text/generated";
import { isNewer, Problem } from "../../text/problem";
import type { OpenScreen, Shell } from "../../ui/shell";
import { Apart, type Claim, Who } from "./arrival";
import styles from "./by-link.css?inline";
import { gamesOf } from "./games";
import { partsOf } from "./parts";
import { LinkTable } from "./table";

/** Opens the link's game, or returns the question that must be answered first. */
function arrive(shell: Shell, turn: Turn, fragment: string, leaves?: string): ComponentType | null {
  const { library, router } = shell;
  const hasManyFriends = peopleOf(turn.players).length > 2;

  function go(id: string, why?: LinkNotice["why"]): void {
    const notice = why && { why, link: fragment, changed: library.get(id)?.changed ?? 0 };
    // Where nothing can be stored, the link stays in the address for a reload.
    router.show({
      kind: "by-link",
      id,
      notice,
      fragment: library.isSaved(id) ? undefined : fragment,
    });
  }

  function adopt({ seat, name, refusesWager = false }: Claim): string {
    const game = adoptTurn(fragment, seat, name, refusesWager, gamesOf(library, turn));
    library.put(game);
    return game.id;
  }

  function follow({ fit, game }: Arrival): void {
    if (fit === "current" || fit === "own") library.put(game);
    const seated = hasManyFriends ? "seated" : undefined;
    go(game.id, fit === "own" || fit === "older" ? fit : seated);
  }

  function take(claim: Claim): void {
    const games = gamesOf(library, turn);
    // The seat that is left goes, unless it knows more than the link does.
    const left = games.filter(({ id, you }) => id === leaves && you !== claim.seat);
    library.remove(left.filter((game) => !knowsMore(game, fragment)));
    // Another tab may have taken this seat meanwhile.
    const own = games.filter(({ you }) => you === claim.seat);
    const known = receiveTurn(fragment, own);
    if (known && known.fit !== "apart") follow(known);
    else go(adopt(claim), claim.seat === turn.from ? "own" : hasManyFriends ? "seated" : undefined);
  }

  const arrival = leaves ? null : receiveTurn(fragment, gamesOf(library, turn));
  if (!arrival) return () => <Who turn={turn} take={take} />;
  if (arrival.fit !== "apart") {
    follow(arrival);
    return null;
  }
  const { id, you } = arrival.game;
  return () => (
    <Apart
      game={arrival.game}
      keepBoth={() => go(adopt({ seat: you ?? turn.to }))}
      keepMine={() => go(id)}
      changeSeat={() => router.show({ kind: "by-link", fragment, leaves: id })}
    />
  );
}

function knowsMore(game: SavedGame, fragment: string): boolean {
  const fit = receiveTurn(fragment, [game])?.fit;
  return fit === "older" || fit === "apart";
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
  const { id, notice, fragment, leaves } = screen;
  await texts.load(byLinkTexts);
  if (!sameScreen(router.route.screen, screen)) return;
  shell.adopt(styles);
  const table = id && tableFor(shell, id);
  if (table) return show({ table, ...partsOf(table, notice) });
  const link = fragment ? readLink(fragment) : null;
  if (!fragment || link?.kind !== "turn") return router.startAfresh();
  if (id) return router.show({ kind: "link", fragment });
  const Page = arrive(shell, link, fragment, leaves);
  if (Page) show({ Page });
};
