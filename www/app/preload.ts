// Part of the element's own file: uses the wait for the game's script, which on a phone is long.

const ART = import.meta.glob("../games/*/art.ts");
const TEXTS = import.meta.glob("../text/generated/play/*.ts");
const HOME = import.meta.glob("../features/home/home.tsx");

/** Read without the core, so that the art need not wait for the wasm. */
function gameNamedBy(element: Element): string | undefined {
  const start = element.getAttribute("record") ?? element.getAttribute("game") ?? "";
  return /[a-z]+/.exec(start.toLowerCase())?.[0];
}

/** Asks for the art and the texts that the game will most likely want. A wrong guess is harmless. */
export function preload(element: Element): void {
  const game = gameNamedBy(element);
  // A puzzle with no game finds out which it is from the core.
  const isHome = !game && element.getAttribute("mode") !== "puzzle";
  const page = element.hasAttribute("data-site")
    ? navigator.language
    : element.closest("[lang]")?.getAttribute("lang");
  const language = (element.getAttribute("lang") ?? page)?.slice(0, 2).toLowerCase();
  const wanted = Object.entries({ ...ART, ...TEXTS, ...(isHome && HOME) }).filter(
    ([path]) =>
      (isHome || !path.includes("/games/") || path.includes(`/${game}/`)) &&
      (!(path in TEXTS) || path.endsWith(`/${language}.ts`)),
  );
  // The game asks again, and it is the one to explain a failure.
  for (const [, load] of wanted) load().catch(() => {});
}
