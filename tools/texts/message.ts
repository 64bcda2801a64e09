// Compiles one ICU message to a TypeScript expression.
import {
  type MessageFormatElement,
  type PluralElement,
  type SelectElement,
  TYPE,
} from "@formatjs/icu-messageformat-parser";
import { withDigits } from "../../www/text/format.ts";
import { parseMessage } from "../../www/text/site/parse.ts";

/** How a message uses one of its arguments. */
export interface Argument {
  /** Counted or formatted, so that only a number will do. */
  numeric: boolean;
  /** A word takes the form that this number calls for. */
  inflects: boolean;
  /** The cases that it selects among. */
  cases: Set<string>;
}

export interface Message {
  /** A string literal, or a template that reads its arguments from `a`. */
  code: string;
  args: Map<string, Argument>;
}

/** What a message's code needs in its module, if it calls `plural`. */
export const pluralHelper = (language: string): string =>
  `const plural = (count: number, forms: Record<string, string>) =>
  forms[count] ?? forms[new Intl.PluralRules("${language}").select(count)] ?? forms.other;`;

/** The forms that everyday counts take. Spanish has another for millions, which may be left out. */
function formsNeeded(language: string): Set<string> {
  const rules = new Intl.PluralRules(language);
  return new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
}

const escaped = (text: string): string =>
  JSON.stringify(text).slice(1, -1).replace(/[`$]/g, "\\$&");

const sorted = (names: Iterable<string>): string => [...names].sort().join(", ") || "none";

/** A translation takes the same arguments as its reference, and tells the same cases apart. */
function compare({ args }: Message, reference: Message): void {
  const [found, wanted] = [sorted(args.keys()), sorted(reference.args.keys())];
  if (found !== wanted) throw new Error(`its arguments are ${found}, but must be ${wanted}`);
  for (const [name, { cases }] of args) {
    const [found, wanted] = [sorted(cases), sorted(reference.args.get(name)?.cases ?? [])];
    if (found !== wanted) throw new Error(`the cases of {${name}} are ${found}, not ${wanted}`);
  }
}

/** Throws if the message is malformed, or doesn't match the `reference` that it translates. */
export function compileMessage(source: string, language: string, reference?: Message): Message {
  const args = new Map<string, Argument>();
  const number = (name: string): string => `a.${name}.toLocaleString("${withDigits(language)}")`;

  function use(name: string): Argument {
    if (!/^[a-z]\w*$/i.test(name)) throw new Error(`{${name}} must be named by a plain word`);
    const argument = args.get(name) ?? { numeric: false, inflects: false, cases: new Set() };
    args.set(name, argument);
    return argument;
  }

  /** The code of each case, apart from those that say the same as `other`. */
  function branches(
    { options }: SelectElement | PluralElement,
    counted = "",
  ): [cases: [string, string][], other: string] {
    const other = template(options.other?.value ?? [], counted);
    const cases = Object.entries(options)
      .map(([key, { value }]): [string, string] => [key, template(value, counted)])
      .filter(([key, code]) => key.startsWith("=") || code !== other);
    return [cases, other];
  }

  function select(element: SelectElement): string {
    const name = element.value;
    for (const key of Object.keys(element.options)) use(name).cases.add(key);
    const [cases, other] = branches(element);
    const tests = cases.map(([key, code]) => `\`\${a.${name}}\` === "${key}" ? ${code} : `);
    return tests.join("") + other;
  }

  function plural(element: PluralElement): string {
    const name = element.value;
    const keys = Object.keys(element.options);
    const named = keys.filter((key) => !key.startsWith("="));
    const forms: string[] = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
    const stray = named.filter((key) => !forms.includes(key));
    if (stray.length) throw new Error(`{${name}} has no plural form ${sorted(stray)}`);
    // A message that only singles out exact numbers, such as =0, has no word to inflect.
    const inflects = named.length > 1 || named.length === keys.length;
    if (inflects || reference?.args.get(name)?.inflects) {
      const missing = [...formsNeeded(language)].filter((form) => !keys.includes(form));
      if (missing.length) throw new Error(`{${name}} lacks the plural form ${sorted(missing)}`);
      use(name).inflects = true;
    }
    use(name).numeric = true;
    const [cases, other] = branches(element, name);
    const fields = cases.map(([key, code]) => `"${key.replace("=", "")}": ${code}, `);
    return `plural(a.${name}, { ${fields.join("")}other: ${other} })`;
  }

  function expression(element: MessageFormatElement, counted: string): string {
    if (element.type === TYPE.pound) return number(counted);
    const argument = use(element.value);
    if (element.type === TYPE.argument) return `a.${element.value}`;
    if (element.type === TYPE.select) return select(element);
    if (element.type === TYPE.plural && element.pluralType === "cardinal" && !element.offset)
      return plural(element);
    if (element.type !== TYPE.number || element.style)
      throw new Error(`{${element.value}} must be plain, or a simple number, plural or select`);
    argument.numeric = true;
    return number(element.value);
  }

  /** `counted` is the argument that `#` stands for. */
  function template(elements: MessageFormatElement[], counted = ""): string {
    const parts = elements.map((element) =>
      element.type === TYPE.literal
        ? escaped(element.value)
        : `\${${expression(element, counted)}}`,
    );
    return `\`${parts.join("")}\``;
  }

  const code = template(parseMessage(source));
  if (reference) compare({ code, args }, reference);
  return { code, args };
}
