// What the element loads. A cached element of an earlier release may be the caller, so `mount` and
// `Running` may only be added to.

import { loadCore } from "../core/load";
import { loadSaves } from "../core/saves";
import { GAME_NAMES, loadArt } from "../games";
import { hasOldGames } from "../state/library";
import { problemOf } from "../text/problem";
import { App } from "./app";
import { readAttributes, scriptedRecord } from "./attributes";
import { modeOf } from "./config";
import type { Running } from "./contract";
import { loadScreen, preloadFeature } from "./features";
import { numberElements } from "./save-place";
import { Services } from "./services";

export { adoptRequest } from "../core/load";

async function loadOpening(element: HTMLElement & { record: string }): Promise<unknown> {
  await loadCore();
  const { game } = readAttributes(element, scriptedRecord(element));
  if (game) return loadArt(game);
  if (modeOf(element) === "puzzle") return null;
  // The first screen comes with its boards. It asks again for any that failed.
  const boards = Promise.allSettled(GAME_NAMES.map((name) => loadArt(name)));
  return Promise.all([loadScreen("home"), boards]);
}

/** Waits for what the first move needs, most of which the element has asked for already. */
export async function mount(
  element: HTMLElement & { record: string },
  root: ShadowRoot,
  script: string,
  { onPage }: { onPage: Iterable<Element> },
): Promise<Running> {
  if (root.querySelector(".app")) throw new Error("The element runs a game already.");
  numberElements([...onPage, element]);
  const services = new Services(element);
  const { texts } = services;
  // These arrive while the core is being compiled. Whatever needs them reports a failure.
  const feature = preloadFeature(modeOf(element));
  if (feature) Promise.allSettled([feature, texts.loadPanels()]);
  // A friend's link needs the rest of the core at once, and so do the games of an earlier release.
  if (location.hash.startsWith("#sb")) loadSaves().catch(() => {});
  const upgrading = hasOldGames(services.storage) && loadSaves();
  const [words, opening] = await Promise.allSettled([
    texts.loadPlay(),
    Promise.all([loadOpening(element), upgrading]),
  ]);
  // Without its texts, the element explains a failure in English.
  if (words.status === "rejected") throw words.reason;
  if (opening.status === "rejected") {
    const explanation = problemOf(opening.reason).detail(texts);
    throw Object.assign(opening.reason, { explanation });
  }
  // Read again, as the page may have changed them meanwhile.
  const attributes = readAttributes(element, scriptedRecord(element));
  return new App({ element, root, script, onPage }, services, attributes);
}
