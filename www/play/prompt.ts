import type { Words } from "../locales";
import type { Match } from "./match";

/** Whose turn it is, and what they should do. */
export function prompt({ phase, table, controller, say }: Match, t: Words, real: boolean): string {
  const { state, choices } = table.view;
  const seat = controller.playing?.step.seat ?? state.turn;
  if (seat === null) return "";
  const { prompts } = t;
  const whose = say.isYou(seat) ? prompts.yourTurn : prompts.turnOf(say.who(seat));
  if (phase.kind === "throw") {
    const { dice } = table.setup;
    const task = real ? prompts.realDice : state.phase === "opening" ? prompts.trial : "";
    return `${whose} ${say.needs() || task || prompts.throw[dice]}`;
  }
  if (phase.kind !== "move") return whose;
  const chosen = choices.find(({ from }) => from === phase.chosen);
  return `${whose} ${chosen ? `${say.choice(chosen)}.` : say.game.choose}`;
}
