// What the texts are told about a game, and what the longer ones return.
import type { MarkKind, Setup } from "../core/types";

/** Each option's value, as a spec would write it. */
export type Options = Readonly<Record<string, string>>;

export interface MarkFacts {
  place: number;
  /** A snake's other end. */
  far: number;
  options: Options;
}

/** A part of the rules, with the mark to show beside it. */
export type Section = [heading: string, text: string, mark?: MarkKind];

export const optionsOf = ({ options }: Setup): Options =>
  Object.fromEntries(options.map(({ key, value }) => [key, value]));
