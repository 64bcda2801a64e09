// All that is kept for one page has a key that ends in the page's name. This moves it to another.
import { Bookmark, type Slot } from "./bookmark";
import type { LocalStore } from "./storage";

/** Parameters that say how a visitor came, not which page this is. */
const TRACKING =
  /^((utm|mc|mtm|pk|hsa|vero|oly|at|gad|mkt|ga)_|_|(\w*(clid|clkid|braid)|igshid|igsh|srsltid|ref|referrer|si|source|campaign)$)/i;

/** Splits a key into what it holds and whose it is. */
const PAGE_KEY =
  /^((?:unreadable(?:-\d+)?:)?(?:game:[\w-]+:|(?:days|wins|puzzles|progress):|lesson:\w+ |shown:.*?\] ))(.*)$/s;

type Address = Pick<URL, "pathname" | "search">;

const parametersOf = (query: string): string[] =>
  query.split("&").filter((part) => part && !TRACKING.test(part.split("=")[0] ?? ""));

const pathOf = ({ pathname }: Address): string => pathname.replace(/index\.html$/, "");

/** An address's path and query, less what trackers add. */
export const addressName = (address: Address): string =>
  `${pathOf(address)}?${parametersOf(address.search.slice(1)).sort().join("&")}`;

/** Whether earlier releases took `address` for this page: it has all of the page's parameters. */
export function covers(page: string, address: Address): boolean {
  const [path, query] = page.split(/\?(.*)/s);
  const given = parametersOf(address.search.slice(1));
  if (path !== pathOf(address) || query === undefined) return false;
  return parametersOf(query).every((part) => given.includes(part));
}

/** The name under which earlier releases would have looked for an embed's games. */
export function formerEmbedName(storage: LocalStore, slot: Slot, address: Address): string {
  const played = Bookmark.pages(storage, slot).filter((page) => covers(page, address));
  return played.sort((a, b) => b.length - a.length)[0] ?? addressName(address);
}

/** A page's keys, each without the page's name. */
const prefixesOf = (storage: LocalStore, page: string): string[] =>
  storage.keys("").flatMap((key) => {
    const [, prefix, name] = PAGE_KEY.exec(key) ?? [];
    return prefix && name === page ? [prefix] : [];
  });

export const hasSaves = (storage: LocalStore, page: string): boolean =>
  prefixesOf(storage, page).length > 0;

/** For each bookmark among these, and each game that one points to, the name of its slot. */
function ownersOf(storage: LocalStore, page: string, prefixes: string[]): Map<string, string> {
  const owners = new Map<string, string>();
  for (const prefix of prefixes) {
    const [, name, origin] = /^shown:(.*?)(\[.*\]) $/s.exec(prefix) ?? [];
    if (name === undefined || !origin) continue;
    owners.set(prefix, name);
    const screen = new Bookmark(storage, page, { name, origin }).read()?.screen;
    const isShown = (other: string): boolean =>
      screen?.kind === "room"
        ? other.startsWith(`game:${screen.room.id}-`)
        : Boolean(screen && "id" in screen && other === `game:${screen.id}:`);
    for (const game of prefixes.filter(isShown)) owners.set(game, name);
  }
  return owners;
}

export interface Move {
  from: string;
  to: string;
  /** Whether to move what this slot last showed, or with `null`, what belongs to no slot. */
  takes?(owner: string | null): boolean;
  /** A slot that has another name on the new page. */
  slot?: { from: string; to: string };
}

/**
 * A value whose new key is taken stays where it is. If storage is too full for the longer keys,
 * all stay, and this returns false.
 */
export function moveSaves(storage: LocalStore, { from, to, takes, slot }: Move): boolean {
  const prefixes = prefixesOf(storage, from);
  const owners = takes && ownersOf(storage, from, prefixes);
  const taken = new Set(prefixesOf(storage, to));
  const moved: [oldKey: string, newKey: string][] = [];
  for (const prefix of prefixes) {
    const renamed = slot
      ? prefix.replace(`shown:${slot.from}[`, () => `shown:${slot.to}[`)
      : prefix;
    if (taken.has(renamed) || (takes && !takes(owners?.get(prefix) ?? null))) continue;
    if (!storage.rename(prefix + from, renamed + to)) {
      for (const [oldKey, newKey] of moved) storage.rename(newKey, oldKey);
      return false;
    }
    moved.push([prefix + from, renamed + to]);
  }
  return true;
}
