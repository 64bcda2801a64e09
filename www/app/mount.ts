import { loadCore } from "../core/load";
import type { Running } from "../element";
import { isGame, loadArt } from "../games";
import { App } from "./app";
import { loadFonts } from "./fonts";
import { problemOf } from "./problem";

export { adoptRequest } from "../core/load";

/** Fetches what the first move needs, all at once. `script` is the address of the element's file. */
export async function mount(
  element: HTMLElement,
  root: ShadowRoot,
  script: string,
): Promise<Running> {
  const app = new App(element, root, script);
  const start = element.getAttribute("record") ?? element.getAttribute("game") ?? "";
  const likelyGame = /[a-z]+/.exec(start.toLowerCase())?.[0] ?? "";
  const core = loadCore();
  const art = isGame(likelyGame) ? loadArt(likelyGame) : null;
  const [words, ...rest] = await Promise.allSettled([app.language.follow(), core, art]);
  if (words.status === "rejected") throw words.reason;
  for (const load of rest) {
    if (load.status === "fulfilled") continue;
    throw Object.assign(load.reason, { explanation: app.word(problemOf(load.reason)) });
  }
  loadFonts();
  return app;
}
