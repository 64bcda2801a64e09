// Parses an ICU message, both for the build and for a site's own texts.
import {
  type MessageFormatElement,
  type PluralElement,
  parse,
  TYPE,
} from "@formatjs/icu-messageformat-parser";

/** A text's arguments, each with the cases that the English text selects among. */
export type Signature = Readonly<Record<string, readonly string[]>>;

type Elements = MessageFormatElement[];

/** `text` with the count of `plural` in place of each `#`. */
function withCount(text: string, plural: PluralElement): Elements {
  const count: MessageFormatElement = plural.offset
    ? { ...plural, options: { other: { value: [{ type: TYPE.pound }] } } }
    : { type: TYPE.number, value: plural.value };
  return text.split(/(#)/).map((value) => (value === "#" ? count : { type: TYPE.literal, value }));
}

/** FormatJS takes `#` for plain text in a `select` within a `plural`, where texts count with it. */
function countInSelects(elements: Elements, plural?: PluralElement, inSelect = false): Elements {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal && plural && inSelect)
      return withCount(element.value, plural);
    if (element.type !== TYPE.select && element.type !== TYPE.plural) return element;
    for (const option of Object.values(element.options)) {
      option.value =
        element.type === TYPE.plural
          ? countInSelects(option.value, element)
          : countInSelects(option.value, plural, true);
    }
    return element;
  });
}

/** Throws a `SyntaxError` with a `location`. What looks like HTML stays text. */
export const parseMessage = (source: string): Elements =>
  countInSelects(parse(source, { ignoreTag: true }));

/** Every element of a message, at any depth. */
export const allElements = (elements: Elements): Elements =>
  elements.flatMap((element) => {
    const options = "options" in element ? Object.values(element.options) : [];
    return [element, ...options.flatMap(({ value }) => allElements(value))];
  });
