import type { AncientGame } from "../app/element";

/** Fills the offline cache once the board is playable, so that it never delays the first move. */
export async function keepOffline(game: AncientGame, root = "./"): Promise<void> {
  try {
    await game.ready;
    const registration = await navigator.serviceWorker.register(`${root}sw.js`);
    await registration.update();
  } catch {
    // Plain HTTP, a private window or no network: only offline play is lost.
  }
}
