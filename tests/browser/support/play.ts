// Plays as a visitor does, with the mouse.
import type { Frame, FrameLocator, Locator, Page } from "@playwright/test";
import type { AncientGame, State } from "../../../www/element.ts";

/** A page or a frame with one game in it, or the game's own element. */
export type Where = Page | Frame | FrameLocator | Locator;

export const gameIn = (where: Where): Locator =>
  "elementHandles" in where ? where : where.locator("ancient-game");

/** Waits until the element is defined and shows what its attributes ask for. */
export async function ready(where: Where): Promise<Locator> {
  const game = gameIn(where);
  await game.evaluate(async (element: AncientGame) => {
    await customElements.whenDefined("ancient-game");
    await element.ready;
  });
  return game;
}

export const recordOf = (where: Where): Promise<string> =>
  gameIn(where).evaluate((element: AncientGame) => element.record);

export const stateOf = (where: Where): Promise<State | null> =>
  gameIn(where).evaluate((element: AncientGame) => element.state);

/** Runs in the page: waits for something to press and names it, or gives `null` at the end. */
export async function nextButton(element: AncientGame): Promise<string | null> {
  const wanted = [
    "[data-target]",
    "[data-piece]",
    "[data-throw]:enabled:not([aria-disabled=true])",
  ];
  while (element.state?.phase !== "over") {
    const found = wanted.find((selector) => element.shadowRoot?.querySelector(selector));
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 4));
  }
  return null;
}

/** Waits for this player's turn and presses one button. `false` if the game is over. */
export async function pressNext(where: Where): Promise<boolean> {
  const game = gameIn(where);
  const selector = await game.evaluate(nextButton);
  if (!selector) return false;
  // A forced move may play itself meanwhile; then the click is a harmless tap on the board.
  const box = await game.evaluate((element, selector) => {
    const button = element.shadowRoot?.querySelector(selector);
    button?.scrollIntoView({ block: "nearest" });
    return button?.getBoundingClientRect().toJSON();
  }, selector);
  if (box) await clickAt(game, box);
  return true;
}

async function clickAt(game: Locator, box: DOMRect): Promise<void> {
  const outer = await game.boundingBox();
  const inner = await game.evaluate((element) => element.getBoundingClientRect().toJSON());
  if (!outer) throw new Error("The game is not on screen.");
  // The two differ by the place of the game's frame, if it is in one.
  const x = outer.x - inner.x + box.x + box.width / 2;
  const y = outer.y - inner.y + box.y + box.height / 2;
  await game.page().mouse.click(x, y);
}

/** Plays until the record has at least `count` more actions, or the game ends. */
export async function playActions(where: Where, count: number): Promise<void> {
  const game = await ready(where);
  const length = async (): Promise<number> => (await recordOf(game)).split(" ").length;
  const goal = (await length()) + count;
  while ((await length()) < goal && (await pressNext(game)));
}

/** Plays every human seat to the end, and returns the last state. Use `pace="instant"`. */
export async function playToEnd(where: Where): Promise<State> {
  const game = await ready(where);
  while (await pressNext(game));
  return (await stateOf(game)) as State;
}
