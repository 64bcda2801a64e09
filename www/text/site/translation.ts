// A site's own texts: checked one by one, and laid over ours. Loaded only for a site that has some.
import { match } from "@formatjs/intl-localematcher";
import { IGNORED_KEYS, SIGNATURES } from "../generated/signatures";
import { type Facts, fill, type Message } from "../message";
import { codeOf, standardTag } from "./code";
import { formatterOf, TextFault } from "./message";
import type { Signature } from "./parse";

/** Told of each text that can't be used, by its key as the file has it. */
export type OnFault = (key: string, fault: TextFault) => void;

/** Beside the texts, a file may give its language's `name`. */
const KEYS = new Map<string, Signature>([...Object.entries(SIGNATURES), ["name", {}]]);
const SECTIONS = new Set([...KEYS.keys(), ...IGNORED_KEYS].map((key) => key.split(".")[0]));

/** One language of a site's file. */
export class Translation {
  readonly #language: string;
  readonly #texts = new Map<string, (facts: Facts) => string | undefined>();

  constructor(language: string) {
    this.#language = language;
  }

  /** The language's name in itself, if the file gives one. */
  get name(): string | undefined {
    return this.#texts.get("name")?.({});
  }

  /** Throws a `TextFault`. One that shows only when the text is used goes to `onLateFault`, once. */
  add(key: string, source: unknown, onLateFault: (fault: TextFault) => void): void {
    const signature = KEYS.get(key);
    if (!signature) throw new TextFault((words) => words.noText);
    if (typeof source !== "string") throw new TextFault((words) => words.notString);
    const format = formatterOf(source, this.#language, signature);
    this.#texts.set(key, (facts) => {
      try {
        return format(facts);
      } catch (error) {
        const refused = new TextFault((words) => words.noFormat({ name: source }));
        if (this.#texts.delete(key)) onLateFault(error instanceof TextFault ? error : refused);
        return undefined;
      }
    });
  }

  /** `ours` with the site's words in place. It keeps its order of keys, which some texts rely on. */
  over<T>(key: string, ours: T): T {
    if (typeof ours === "object" && ours) {
      const inner = Object.entries(ours).map(([one, was]) => [
        one,
        this.over(`${key}.${one}`, was),
      ]);
      return Object.fromEntries(inner);
    }
    const format = this.#texts.get(key);
    if (!format) return ours;
    const say = (facts: Facts): string => format(facts) ?? fill(ours as Message, facts);
    return (typeof ours === "string" ? say({}) : say) as T;
  }
}

/** Each value under its dotted key, so that nested keys, flat keys and any mix of them read alike. */
const flatEntries = (group: object, prefix = ""): [string, unknown][] =>
  Object.entries(group).flatMap(([key, value]): [string, unknown][] =>
    typeof value === "object" && value
      ? flatEntries(value, `${prefix}${key}.`)
      : [[`${prefix}${key}`, value]],
  );

/** The language tag that a key such as `pt_BR.play.title` starts with, if any, and the rest. */
function splitKey(written: string): { tag?: string; key: string } {
  const [first = "", ...rest] = written.split(".");
  const tag = !SECTIONS.has(first) && SECTIONS.has(rest[0]) && standardTag(first);
  return tag ? { tag, key: rest.join(".") } : { key: written };
}

/** The nearest of `tags` by Unicode's rules: `pt-PT` for Angola, `zh-Hant` for Taiwan, `nb` for `no`. */
export const nearestTag = (wanted: string[], tags: readonly string[]): string | undefined =>
  match(wanted, tags, "") || undefined;

/** A file's texts by language code. Those under no tag are in the `untagged` language. */
export function translationsOf(
  file: object,
  { untagged, pageTag }: { untagged: string; pageTag?: string },
  onFault: OnFault,
): Map<string, Translation> {
  const byTag = new Map<string, Translation>();
  for (const [written, source] of flatEntries(file)) {
    const { tag = untagged, key } = splitKey(written);
    // Translators' tools write an empty string for what is not translated yet.
    if (source === "" || IGNORED_KEYS.includes(key)) continue;
    const translation = byTag.get(tag) ?? new Translation(tag);
    try {
      translation.add(key, source, (fault) => onFault(written, fault));
      byTag.set(tag, translation);
    } catch (error) {
      if (!(error instanceof TextFault)) throw error;
      onFault(written, error);
    }
  }
  // The switch has each of our languages once, so of `es-ES` and `es-MX` the page's own is taken.
  const translations = new Map<string, Translation>();
  for (const [tag, translation] of byTag) {
    const code = codeOf(tag) ?? tag;
    const rivals = [...byTag.keys()].filter((other) => codeOf(other) === code);
    const best = nearestTag(pageTag ? [pageTag, code] : [code], rivals) ?? rivals[0];
    if (tag === best) translations.set(code, translation);
  }
  return translations;
}
