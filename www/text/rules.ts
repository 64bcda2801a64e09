// A game's rules, as they read under the options in play. What comes out empty doesn't apply.
import type { MarkKind, Setup } from "../core/types";
import { separators } from "./format";
import { type Facts, fill, optionsOf } from "./message";
import type { GamePanelTexts } from "./texts";

export interface Section {
  key: string;
  heading: string;
  text: string;
  /** The mark to show beside it. */
  mark?: MarkKind;
}

function factsOf(setup: Setup): Facts {
  const { exit, marks } = setup.board;
  const ends = marks
    .filter(({ place, far = 0 }) => far > place)
    .flatMap(({ place, far }, index) => [
      [`lower${index + 1}`, place],
      [`upper${index + 1}`, far],
    ]);
  return { ...optionsOf(setup), ...Object.fromEntries(ends), exit, preset: setup.preset };
}

export const sectionsOf = ({ rules }: GamePanelTexts, setup: Setup, language = ""): Section[] =>
  Object.entries(rules).flatMap(([key, { heading, text }]) => {
    const marks = setup.board.marks.filter(({ kind }) => kind === key);
    const places = marks.map(({ place }) => place).sort((a, b) => a - b);
    const facts = { ...factsOf(setup), places: places.join(separators(language).comma) };
    const words = fill(text, facts);
    return words ? { key, heading, text: words, mark: marks[0]?.kind } : [];
  });

/** Each sign's name, and what it means. */
export const keyOf = ({ key }: GamePanelTexts, setup: Setup): [string, string][] =>
  Object.entries(key)
    .map(([sign, text]): [string, string] => [sign, fill(text, factsOf(setup))])
    .filter(([, text]) => text);

export const makingOf = ({ making }: GamePanelTexts, setup: Setup): string =>
  fill(making, factsOf(setup));

export const creditOf = ({ credit }: GamePanelTexts, setup: Setup): string =>
  fill(credit, factsOf(setup));

const linesOf = (messages: GamePanelTexts["rulings"], setup: Setup): string[] =>
  Object.values(messages)
    .map((message) => fill(message, factsOf(setup)))
    .filter(Boolean);

export const rulingsOf = ({ rulings }: GamePanelTexts, setup: Setup): string[] =>
  linesOf(rulings, setup);

export const strategyOf = ({ strategy = {} }: GamePanelTexts, setup: Setup): string[] =>
  setup.hasChoices ? linesOf(strategy, setup) : [];
