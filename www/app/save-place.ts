// Where an element's games are saved: under which page's name, and in which slot of that page.
import type { Slot } from "../state/bookmark";
import { OPENINGS } from "../state/config";
import { addressName, formerEmbedName, hasSaves, moveSaves } from "../state/page-names";
import type { LocalStore } from "../state/storage";
import { type Attributes, originOf } from "./attributes";
import { allowsStorage, isSite, isWholeSite, modeOf, sitePage } from "./config";

/** Without one of these it is another game, so a frame that hides it has saves of its own. */
const CONTROLS_OF_PLAY = ["hint", "undo", "set-up"] as const;

export interface SavePlace {
  page: string;
  slot: Slot;
}

/** Elements without an id take the lowest number that no other on the page holds. */
const numbers = new Map<number, WeakRef<Element>>();

function identityOf(element: Element): string {
  if (isSite(element)) return "";
  // Adding a figure to an article must not renumber its games.
  if (["diagram", "rules", "history"].includes(modeOf(element))) return modeOf(element);
  if (element.id) return `#${element.id}`;
  for (const [number, holder] of numbers) if (holder.deref() === element) return `${number}`;
  let free = 0;
  while (numbers.get(free)?.deref()?.isConnected) free++;
  numbers.set(free, new WeakRef(element));
  return `${free}`;
}

/** Lazy elements are numbered too, so that the numbers follow the order of the page. */
export function numberElements(elements: Iterable<Element>): void {
  for (const element of elements) identityOf(element);
}

const slotSuffix = (element: Element): string =>
  ["lesson", "puzzle", "replay"].includes(modeOf(element)) ? `:${modeOf(element)}` : "";

/** Its slot by its place on the page, whatever its `save-as`. */
export const slotName = (element: Element): string => identityOf(element) + slotSuffix(element);

const saveAsOf = (element: Element): string => element.getAttribute("save-as")?.trim() ?? "";

export const pathOf = (element: Element): string =>
  (isSite(element) ? sitePage() : location).pathname.replace(/index\.html$/, "");

/** The site serves many frames from one path, so their settings tell them apart. */
function framePlace(element: Element, attributes: Attributes, storage: LocalStore): SavePlace {
  const { seats, hidden, saveAs } = attributes;
  const slot = { name: slotName(element), origin: originOf(attributes) };
  const former = pathOf(element) + slot.origin;
  const limits = CONTROLS_OF_PLAY.filter((control) => hidden.includes(control));
  const bySettings = `frame ${former}${JSON.stringify([seats, limits])}`;
  const page = saveAs ? `named ${saveAs}` : bySettings;
  const takes = (owner: string | null): boolean => owner === null || owner === slot.name;
  // A frame can't see whether another still uses the name without `save-as`, so it takes only once.
  const opened = `opened:${page}`;
  const isFirst = Boolean(saveAs) && !storage.peek(opened, () => true);
  const sources = isFirst ? [bySettings, former] : [former];
  const stuck = sources.find((from) => !moveSaves(storage, { from, to: page, takes }));
  if (isFirst && !stuck) storage.write(opened, {});
  return { page: stuck ?? page, slot };
}

function embedPlace(
  element: Element,
  attributes: Attributes,
  storage: LocalStore,
  elements: Element[],
): SavePlace {
  const { saveAs } = attributes;
  const slot = { name: slotName(element), origin: originOf(attributes) };
  const canonical = document.querySelector("link[rel~=canonical i]")?.getAttribute("href");
  const address = (canonical && parseUrl(canonical)) || location;
  const byAddress = `page ${addressName(address)}`;
  const page = saveAs ? `named ${saveAs}` : byAddress;

  const isUsed = hasSaves(storage, byAddress) || hasSaves(storage, page);
  const former = isUsed ? addressName(location) : formerEmbedName(storage, slot, location);
  if (!moveSaves(storage, { from: former, to: byAddress })) return { page: former, slot };
  if (!saveAs) return { page, slot };

  // Only its place among the elements of the same name matters, and most have none to share with.
  const twins = elements.filter((one) => saveAsOf(one) === saveAs);
  const named = `${Math.max(twins.indexOf(element), 0) || ""}${slotSuffix(element)}`;
  const others = elements.filter((one) => one !== element && allowsStorage(one));
  const takes = (owner: string | null): boolean =>
    owner === slot.name ||
    (others.every(saveAsOf) && !others.some((other) => slotName(other) === owner));
  const renamed = { from: slot.name, to: named };
  const moved = moveSaves(storage, { from: byAddress, to: page, takes, slot: renamed });
  return moved ? { page, slot: { ...slot, name: named } } : { page: byAddress, slot };
}

const parseUrl = (text: string): URL | null =>
  URL.canParse(text, document.baseURI) ? new URL(text, document.baseURI) : null;

/**
 * Also brings over what the element would have shown under an earlier name. Where storage is too
 * full for that, the earlier name stays in use. `elements` are all those on the page, in order.
 */
export function claimSavePlace(
  element: Element,
  attributes: Attributes,
  storage: LocalStore,
  elements: Element[],
): SavePlace {
  if (!isSite(element)) return embedPlace(element, attributes, storage, elements);
  if (!isWholeSite(element)) return framePlace(element, attributes, storage);
  // The game that a screen's address names is not the one that the site is set to start.
  const opens = OPENINGS.some((mode) => mode === attributes.mode);
  const origin = originOf(opens ? { ...attributes, namedSpec: null, start: null } : attributes);
  return { page: pathOf(element), slot: { name: slotName(element), origin } };
}
