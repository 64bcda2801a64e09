import type { Seat } from "../core/types";
import type { Narrator } from "../text/narrator";
import type { PlayTexts } from "../text/texts";
import type { ControllerPhase } from "./phase";
import type { Table } from "./table";

interface PromptContext {
  table: Table;
  phase: ControllerPhase;
  turn: Seat | null;
  realDice: boolean;
  say: Narrator;
}

/** Whose turn it is, and what they should do. */
export function promptOf({ prompts }: PlayTexts, moment: PromptContext): string {
  const { table, phase, turn, realDice, say } = moment;
  const { state, choices } = table.view;
  // A player who can't act yet is not told to.
  if (turn === null || (phase.kind === "watching" && say.isYou(turn))) return "";
  const whose = say.isYou(turn) ? prompts.yourTurn : prompts.turnOf({ who: say.who(turn) });
  if (phase.kind === "throw") {
    const usual = state.phase === "opening" ? prompts.trial : say.game.throw[table.setup.dice];
    const task = realDice ? `${prompts.realDice} ${say.needs()}`.trim() : say.needs() || usual;
    return `${whose} ${task}`;
  }
  if (phase.kind !== "move") return whose;
  const chosen = choices.find(({ from }) => from === phase.chosen);
  return `${whose} ${chosen ? `${say.choice(chosen)}.` : say.game.choose}`;
}
