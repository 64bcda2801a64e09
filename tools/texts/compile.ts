// Checks every language against English, and compiles its texts to TypeScript.
import { type Locale, REFERENCE } from "./locales.ts";
import { compileMessage, type Message } from "./message.ts";

type Group = Record<string, unknown>;

/** A message or a group of them: its type, and its code in each language. */
interface Compiled {
  type: string;
  codes: string[];
}

/** What one file has under some key. */
interface Source {
  language: string;
  file: string;
  value: unknown;
}

const isGroup = (value: unknown): value is Group =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const fault = (file: string, path: string[], why: string): Error =>
  new Error([file, path.join("."), why].filter(Boolean).join(": "));

function compileMessages(sources: Source[], path: string[]): Compiled {
  const messages: Message[] = [];
  for (const { language, file, value } of sources) {
    if (typeof value !== "string") throw fault(file, path, "must be a message, in a string");
    try {
      messages.push(compileMessage(value, language, messages[0]));
    } catch (error) {
      throw fault(file, path, (error as Error).message);
    }
  }
  const fields = [...(messages[0]?.args ?? [])].map(([name, { cases }]) => {
    if (messages.some(({ args }) => args.get(name)?.numeric)) return `${name}: number`;
    return `${name}: string | ${cases.size ? "boolean" : "number"}`;
  });
  return {
    type: fields.length ? `(args: { ${fields.join("; ")} }) => string` : "string",
    codes: messages.map(({ code }) => (fields.length ? `(a) => ${code}` : code)),
  };
}

/** Every language takes the reference's order of keys. */
function compileGroup(sources: Source[], path: string[]): Compiled {
  const keys = Object.keys(sources[0]?.value ?? {});
  for (const { file, value } of sources) {
    if (!isGroup(value)) throw fault(file, path, "must be an object of messages");
    const missing = keys.find((key) => !Object.hasOwn(value, key));
    if (missing !== undefined) throw fault(file, [...path, missing], "the key is missing");
    const extra = Object.keys(value).find((key) => !keys.includes(key));
    if (extra !== undefined) throw fault(file, [...path, extra], `not in ${REFERENCE}.json`);
  }
  const members = keys.map((key) => {
    const inner = sources.map((source) => ({ ...source, value: (source.value as Group)[key] }));
    const compile = isGroup(inner[0]?.value) ? compileGroup : compileMessages;
    return { key: JSON.stringify(key), ...compile(inner, [...path, key]) };
  });
  const indent = "  ".repeat(path.length);
  const block = (part: (member: Compiled) => string | undefined): string =>
    `{\n${members.map((one) => `${indent}  ${one.key}: ${part(one)},\n`).join("")}${indent}}`;
  return {
    type: block(({ type }) => type),
    codes: sources.map((_, index) => block(({ codes }) => codes[index])),
  };
}

/** The texts under `path`, or all of them. Throws at the first fault. */
export function compileTree(locales: Locale[], path: string[] = []): Compiled {
  const sources = locales.map(({ language, file, texts }) => {
    const value = path.reduce<unknown>((group, key) => (group as Group)[key], texts);
    return { language, file, value };
  });
  return compileGroup(sources, path);
}
