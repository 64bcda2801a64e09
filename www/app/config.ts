// Tells the site, a frame, an embed and a kiosk apart, and says what each allows.
import { type Config, MODES, OPENINGS, type Opening } from "../state/config";
import { withAddress } from "../state/openings";
import type { Attributes } from "./attributes";

/** In an embed the storage is the page's. */
const MOST_FINISHED_IN_EMBED = 20;

/** The project's own page, at the top level or in a frame, rather than an embed. */
export const isSite = (element: Element): boolean => element.hasAttribute("data-site");

/** The site's own page. Each language's page stands for it, and shares its saves and links. */
export const sitePage = (): URL =>
  new URL(document.documentElement.dataset.root ?? "", location.href);

export const modeOf = (element: Element): string =>
  element.getAttribute("mode")?.trim().toLowerCase() ?? "";

/** It is asked before the attributes can be read, as the visitor's settings come first. */
export const allowsStorage = (element: Element): boolean =>
  !["kiosk", "diagram"].includes(modeOf(element));

/** The site with the window to itself: it has the browser's history, and lists every game. */
export const isWholeSite = (element: Element): boolean =>
  isSite(element) && top === self && allowsStorage(element);

/** The site's puzzles lead back to the whole site, unless its address says which to set. */
function openingOf({ mode, spec, start, seats }: Attributes, whole: boolean): Opening | null {
  const opening =
    whole && mode === "puzzle" && !start ? mode : OPENINGS.find((one) => one === mode);
  return opening ? { mode: opening, spec, record: start, seats } : null;
}

/** After its opening the site is its usual self, as that address named a screen, not the site's game. */
function afterOpening({ mode, seats }: Opening): Partial<Config> {
  const query = new URLSearchParams(location.search);
  if (mode === "new") query.delete("seats");
  const unset = { start: null, game: null, spec: null, seats: mode === "new" ? [] : seats };
  return { ...unset, query: withAddress(`${query}`, null) };
}

/** `script` is the address of the element's own file, and `page` the name of its saves. */
export function configOf(
  element: Element,
  attributes: Attributes,
  script: string,
  page: string,
): Config {
  const { start, hidden, server, shareUrl } = attributes;
  const whole = isWholeSite(element);
  const opening = openingOf(attributes, whole);
  const mode = (!opening && MODES.find((one) => one === attributes.mode)) || "play";
  const kiosk = mode === "kiosk";
  const folder = import.meta.env.INLINE ? null : new URL("./", script).href;
  const ownPage = isSite(element) ? sitePage().href.split("?")[0] : (folder ?? server);
  return {
    ...attributes,
    mode,
    opening,
    // A group's code belongs to its screen, not to every address.
    query: location.search.replace(/(?<=[?&])join=[^&]*&?/, "").replace(/[?&]$/, ""),
    page,
    // A kiosk that is given its rules keeps to them.
    hidden: start && kiosk ? [...hidden, "set-up"] : hidden,
    server: mode === "play" ? server : null,
    linksOut: !kiosk,
    history: whole,
    ownsPage: isSite(element),
    firstScreen: !start || (whole && mode === "play"),
    mostFinished: whole ? Number.POSITIVE_INFINITY : MOST_FINISHED_IN_EMBED,
    publicPage: (shareUrl ?? ownPage)?.split("#")[0] ?? null,
    folder: whole ? folder : null,
    ...(whole && opening && afterOpening(opening)),
  };
}
