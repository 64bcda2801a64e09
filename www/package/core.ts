// `sticks-and-beans/core`: the rules, the dice and the bots, for Node and for browsers.
import { initSync, type Session } from "../core/generated/core.js";
import wasmUrl from "../core/generated/core.wasm?url";
import { inlineBytes, loadWeights } from "../core/load.js";

export type * from "../core/generated/core.js";
export { games, Session } from "../core/generated/core.js";

initSync({ module: inlineBytes(wasmUrl) });

/** Loads what the `master` level, `chances`, `hint` and `review` need for this game. */
export async function loadMaster(session: Session): Promise<void> {
  session.loadWeights(await loadWeights(session.setup().weights));
}
