// The first screen that the build wrote into the page stays until the game can take its place.
import "./choose";
import { applyAddress } from "../address";

/** A click has followed its release by then. */
const CLICK_MILLISECONDS = 50;

const controlsOf = (screen: Element | null): HTMLElement[] => [
  ...(screen?.querySelectorAll<HTMLElement>("a, summary, input, button") ?? []),
];

/** Loading the page again for a link to another screen would break off the game's downloads. */
function followInPlace(event: MouseEvent, game: HTMLElement): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>("a[href^='?']");
  const isForElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || isForElsewhere) return;
  event.preventDefault();
  for (const control of controlsOf(event.currentTarget as Element))
    control.ariaBusy = `${control === link}`;
  for (const name of ["game", "seats"]) game.removeAttribute(name);
  history.replaceState(null, "", link.href);
  applyAddress(game, new URLSearchParams(link.search), false);
}

function handOver(screen: HTMLElement, root: ShadowRoot): void {
  const focused = controlsOf(screen).indexOf(document.activeElement as HTMLElement);
  const top = screen.querySelector(".page")?.scrollTop;
  const home = root.querySelector(".home");
  home?.querySelector("details")?.toggleAttribute("open", !!screen.querySelector("[open]"));
  home?.parentElement?.scrollTo({ top });
  const [typed, field] = [screen, home].map((one) => one?.querySelector("input"));
  if (typed && field) field.value = typed.value;
  screen.remove();
  controlsOf(home)[focused]?.focus({ preventScroll: true });
}

export function keepFirstScreen(game: HTMLElement): void {
  const screen = document.getElementById("first-screen");
  const style = document.querySelector<HTMLStyleElement>("#site-style");
  // A policy that blocks inline style still allows an adopted sheet.
  if (style && !style.sheet) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(style.textContent);
    document.adoptedStyleSheets.push(sheet);
  }
  const root = game.shadowRoot;
  if (!screen || !root || document.documentElement.hasAttribute("data-skip-first-screen")) {
    screen?.remove();
    return;
  }

  // A press would be lost if its link went before the release.
  let isPressed = false;
  const check = (): void => {
    const isDue = root.querySelector(".page > *, .problems, .failure");
    if (!screen.isConnected || !isDue || isPressed) return;
    watcher.disconnect();
    handOver(screen, root);
  };
  const release = (): void => {
    isPressed = false;
    check();
  };
  const watcher = new MutationObserver(check);
  watcher.observe(root, { childList: true, subtree: true });
  screen.addEventListener("click", (event) => followInPlace(event, game));
  screen.addEventListener("pointerdown", ({ button }) => (isPressed = button === 0));
  for (const type of ["pointerup", "pointercancel"])
    addEventListener(type, () => setTimeout(release, CLICK_MILLISECONDS));
}
