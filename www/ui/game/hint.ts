import type { Hint } from "../../core/types";
import type { Match } from "../../play/match";
import type { Texts } from "../../state/texts";
import { adviceOf } from "../../text/advice";

/** Says why the chosen move is best. `button` is the one that asked. */
export function showHint(match: Match, texts: Texts, best: Hint, button: Element): void {
  const places = "place" in best.reason ? [best.reason.place] : [];
  const caveat = (): string => (best.rough ? ` ${texts.play.rough}` : "");
  match.remark((say) => adviceOf(say, texts.panels, best) + caveat(), places);
  // One more Enter makes the move.
  const root = button.getRootNode() as ShadowRoot;
  setTimeout(() => {
    if (root.activeElement !== button) return;
    root.querySelector<HTMLElement>("[data-target]")?.focus({ preventScroll: true });
  });
}
