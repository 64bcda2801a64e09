// A game's texts are looked up by the core's codes, so their arguments aren't known to shared code.

import type { Setup } from "../core/types";

/** Takes whichever it needs of the facts that it is offered. A test checks that they are there. */
export type Message = string | ((facts: never) => string);

export type Facts = Readonly<Record<string, unknown>>;

export const fill = (message: Message | undefined, facts: Facts): string =>
  typeof message === "function" ? message(facts as never) : (message ?? "");

/** Each option's value by its key, with counts as numbers. */
export const optionsOf = ({ options }: Setup): Facts =>
  Object.fromEntries(options.map(({ key, value }) => [key, /^\d+$/.test(value) ? +value : value]));

/** With no setup, the goal under the game's usual rules. */
export const goalOf = (game: { goal: Message }, setup?: Setup): string =>
  fill(game.goal, setup ? optionsOf(setup) : {});
