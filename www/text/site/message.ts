// Checks one of a site's texts, and formats it. No code is made from it, so a strict policy allows it.
import { type Location, type MessageFormatElement, TYPE } from "@formatjs/icu-messageformat-parser";
import { IntlMessageFormat } from "intl-messageformat";
import { withDigits } from "../format";
import type { Facts } from "../message";
import type { PanelTexts } from "../texts";
import { allElements, parseMessage, type Signature } from "./parse";

const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"];
const NUMBER_STYLES = ["integer", "percent"];

type ArgumentUse = Exclude<MessageFormatElement, { type: TYPE.literal | TYPE.pound }>;

/** Why a text can't be used, in whatever language is in use when it is told. */
export class TextFault extends Error {
  readonly explain: (words: PanelTexts["textFaults"]) => string;

  constructor(explain: TextFault["explain"]) {
    super();
    this.explain = explain;
  }
}

const braced = (name: string): string => `{${name}}`;

function parsed(source: string): MessageFormatElement[] {
  try {
    return parseMessage(source);
  } catch (error) {
    const { message, location } = error as Error & { location?: Location };
    if (message === "MISSING_OTHER_CLAUSE") throw new TextFault((words) => words.noOther);
    throw new TextFault((words) => words.malformed({ at: (location?.start.offset ?? 0) + 1 }));
  }
}

/** The apostrophe of `l'{who}` makes plain text of the argument, and so do a keyboard's wide braces. */
function checkLiteral(text: string, signature: Signature): void {
  for (const [, name = ""] of text.matchAll(/[{｛]\s*(\w+)/g)) {
    if (Object.hasOwn(signature, name))
      throw new TextFault((words) => words.notFilledIn({ name: braced(name) }));
  }
}

function checkCases(name: string, cases: string[], known: readonly string[]): void {
  const given = cases.find((one) => !known.includes(one));
  if (given) throw new TextFault((words) => words.noCase({ name, given, known: known.join(", ") }));
}

/** No argument is a date, and FormatJS would pass over a style that it doesn't know. */
const isNumberFormat = (element: ArgumentUse): boolean =>
  element.type === TYPE.number &&
  (typeof element.style !== "string" || NUMBER_STYLES.includes(element.style));

/** Throws unless the element can show its argument as its writer meant. */
function checkArgument(element: ArgumentUse, signature: Signature): void {
  const name = braced(element.value);
  const cases = Object.hasOwn(signature, element.value) && signature[element.value];
  if (!cases) {
    const known = Object.keys(signature).map(braced).join(", ") || "—";
    throw new TextFault((words) => words.noArgument({ name, known }));
  }
  if (element.type === TYPE.select) {
    if (cases.length) checkCases(name, Object.keys(element.options), cases);
  } else if (cases.length) {
    // Its value is a code such as `yes`, which would mean nothing to a reader.
    throw new TextFault((words) => words.onlySelect({ name }));
  } else if (element.type === TYPE.plural) {
    const forms = Object.keys(element.options).filter((form) => !form.startsWith("="));
    checkCases(name, forms, PLURAL_FORMS);
  } else if (element.type !== TYPE.argument && !isNumberFormat(element)) {
    throw new TextFault((words) => words.noFormat({ name }));
  }
}

/**
 * Throws a `TextFault` if the message is malformed, or asks for what its `signature` lacks. The
 * result throws one if it is to count a word, which a signature can't foretell.
 */
export function formatterOf(
  source: string,
  language: string,
  signature: Signature,
): (facts: Facts) => string {
  const message = parsed(source);
  const elements = allElements(message);
  for (const element of elements) {
    if (element.type === TYPE.literal) checkLiteral(element.value, signature);
    else if (element.type !== TYPE.pound) checkArgument(element, signature);
  }
  const counted = elements.flatMap((element) =>
    element.type === TYPE.plural || element.type === TYPE.number ? element.value : [],
  );
  // A language that the browser has no data for counts as English does, not as the browser's own.
  const formatter = new IntlMessageFormat(message, [withDigits(language), "en"]);
  return (facts) => {
    const word = counted.find((name) => typeof facts[name] === "string");
    if (word) throw new TextFault((words) => words.notNumber({ name: braced(word) }));
    // FormatJS refuses an absent argument, for which our `select`s take `other`.
    const values = Object.fromEntries(Object.keys(signature).map((name) => [name, facts[name]]));
    return `${formatter.format(values)}`;
  };
}
