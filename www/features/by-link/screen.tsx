// From a friend's link, or an entry in the library, to a game by link on screen.
import { computed } from "@preact/signals";
import type { ComponentType } from "preact";
import { adopt, checked, exchangeOf, linkEntry, type Turn } from "../../state/link/exchange";
import { decode } from "../../state/link/format";
import { sameScreen } from "../../state/route";
import { byLinkTexts as catalogue } from "../../text/generated";
import type { OpenScreen, Shell } from "../../ui/shell";
import { Apart, Who } from "./arrival";
import styles from "./by-link.css?inline";
import { add, find } from "./games";
import { type Notice, partsOf } from "./parts";
import { LinkTable } from "./table";

/** Said once, so it is not part of the route, which a reload brings back. */
const notices = new WeakMap<Shell, Notice | undefined>();

/** Opens the link's game, or returns the question that must be answered first. */
function arrive(shell: Shell, turn: Turn, fragment: string): ComponentType | null {
  const { library, navigator } = shell;
  function go(id: string, notice?: Notice): void {
    notices.set(shell, notice);
    // Where nothing can be stored, the link stays in the address for a reload.
    navigator.show({ kind: "by-link", id, ...(!library.isSaved(id) && { fragment }) });
  }
  const found = find(library, turn);
  if (!found) {
    const take = (named: Turn, you: number): void => {
      // Another tab may have answered meanwhile.
      const id = find(library, turn)?.id ?? add(library, adopt(named, you));
      go(id, you === turn.from ? "own" : undefined);
    };
    return () => <Who turn={turn} take={take} />;
  }
  const { id, standing, exchange } = found;
  if (standing === "apart") {
    const keepBoth = (): void => go(add(library, adopt(turn, exchange.you)));
    return () => <Apart record={exchange.record} keepBoth={keepBoth} keepMine={() => go(id)} />;
  }
  if (standing !== "older") library.put(linkEntry(id, exchange));
  go(id, standing === "current" ? undefined : standing);
  return null;
}

/** `null` for a game that has been deleted, or can't be read. */
function tableFor(shell: Shell, id: string): LinkTable | null {
  const { library } = shell;
  const exchange = exchangeOf(library.read(id));
  if (!exchange) return null;
  try {
    checked(exchange);
  } catch {
    library.setAside(id);
    return null;
  }
  return new LinkTable(exchange, {
    read: () => exchangeOf(library.read(id)),
    write: (now) => library.put(linkEntry(id, now)),
    watch: (changed) => computed(() => library.get(id)).subscribe(changed),
  });
}

export const open: OpenScreen<"by-link"> = async (shell, screen, show) => {
  const { navigator, texts } = shell;
  const { id, fragment = "" } = screen;
  await texts.load(catalogue);
  if (!sameScreen(navigator.route.screen, screen)) return;
  shell.adopt(styles);
  const table = id && tableFor(shell, id);
  if (table) {
    show({ table, ...partsOf(table, notices.get(shell)) });
    notices.delete(shell);
    return;
  }
  const link = decode(fragment);
  if (typeof link === "string" || link?.kind !== "turn") return navigator.startAfresh();
  if (id) return navigator.show({ kind: "link", fragment });
  const Page = arrive(shell, link, fragment);
  if (Page) show({ Page });
};
