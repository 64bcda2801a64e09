// Plays as a visitor does, with the mouse.
import type { Frame, FrameLocator, Locator, Page } from "@playwright/test";
import type { AncientGame, State } from "../../../www/app/element.ts";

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

/** Waits until nothing asks for another frame. */
export const atRest = (page: Page): Promise<void> =>
  page.evaluate(async () => {
    const request = requestAnimationFrame;
    let asked = true;
    window.requestAnimationFrame = (draw) => {
      asked = true;
      return request(draw);
    };
    while (asked) {
      asked = false;
      await new Promise((next) => request(() => request(next)));
    }
    window.requestAnimationFrame = request;
  });

export const recordOf = (where: Where): Promise<string> =>
  gameIn(where).evaluate((element: AncientGame) => element.record);

export const stateOf = (where: Where): Promise<State | null> =>
  gameIn(where).evaluate((element: AncientGame) => element.state);

/** Runs in the page: waits for something to press and says where, or gives `null` at the end. */
export async function nextButton(
  element: AncientGame,
): Promise<{ x: number; y: number; framed: boolean } | null> {
  const wanted = [
    "[data-target]",
    "[data-piece]",
    "[data-throw]:enabled:not([aria-disabled=true])",
  ];
  while (element.state?.phase !== "over") {
    const button = wanted.map((one) => element.shadowRoot?.querySelector(one)).find(Boolean);
    if (button) {
      button.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = button.getBoundingClientRect();
      // In a frame, only the place within the game is known here.
      const framed = window.top !== window;
      const origin = framed ? element.getBoundingClientRect() : { x: 0, y: 0 };
      return { x: x + width / 2 - origin.x, y: y + height / 2 - origin.y, framed };
    }
    await new Promise((resolve) => setTimeout(resolve, 4));
  }
  return null;
}

/** Waits for this player's turn and presses one button. `false` if the game is over. */
export async function pressNext(where: Where): Promise<boolean> {
  const game = gameIn(where);
  const button = await game.evaluate(nextButton);
  if (!button) return false;
  const origin = (button.framed && (await game.boundingBox())) || { x: 0, y: 0 };
  // A forced move may play itself meanwhile; then the click is a harmless tap on the board.
  await game.page().mouse.click(origin.x + button.x, origin.y + button.y);
  return true;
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

/** Plays on for every seat at once, with the rearmost piece, and gives the actions: the dice to come. */
export const playOn = (where: Where, count: number): Promise<string> =>
  gameIn(where).evaluate((game: AncientGame, count) => {
    const before = game.record.length;
    for (let done = 0; done < count && game.state && game.state.phase !== "over"; done++) {
      if (game.state.phase === "move") game.act(`m${game.state.moves?.[0]}`);
      else game.throwDice();
    }
    return game.record.slice(before).trim();
  }, count);
