// A site's own texts for one language: checked one by one, and laid over ours.
import { SHAPE } from "../generated/shape";
import { type Facts, fill, type Message } from "../message";
import { interpret, type Say } from "./interpret";
import { isGroup, type Shape, type Signature } from "./shape";

/** Told of each text that can't be used, by its key. */
export type Complain = (key: string, why: string) => void;

export const isSection = (key: string): boolean => key === "name" || Object.hasOwn(SHAPE, key);

export class Wording {
  /** The language's name in itself, if the file gives one. */
  readonly name: string | undefined;
  readonly #language: string;
  readonly #complain: Complain;
  readonly #texts = new Map<string, Say>();

  constructor(file: unknown, language: string, complain: Complain) {
    this.#language = language;
    this.#complain = complain;
    this.#readGroup(file, { ...SHAPE, name: [] }, []);
    this.name = this.#texts.get("name")?.({});
  }

  get isEmpty(): boolean {
    return !this.#texts.size;
  }

  /** `ours` with the site's words in place. It keeps its order of keys, which some texts rely on. */
  over<T>(catalogue: string, ours: T): T {
    return this.#lay(ours, catalogue) as T;
  }

  #lay(ours: unknown, key: string): unknown {
    if (isGroup(ours)) {
      const inner = Object.entries(ours);
      return Object.fromEntries(inner.map(([one, was]) => [one, this.#lay(was, `${key}.${one}`)]));
    }
    const say = this.#texts.get(key);
    if (!say) return ours;
    if (typeof ours === "string") return say({});
    return (facts: Facts): string => {
      try {
        return say(facts);
      } catch (error) {
        if (this.#texts.delete(key)) this.#complain(key, (error as Error).message);
        return fill(ours as Message, facts);
      }
    };
  }

  #readGroup(group: unknown, shape: Shape, path: string[]): void {
    if (!isGroup(group)) {
      this.#complain(path.join("."), "must be an object of texts");
      return;
    }
    for (const [name, value] of Object.entries(group)) {
      const wanted = Object.hasOwn(shape, name) && shape[name];
      const inner = [...path, name];
      if (!wanted) this.#complain(inner.join("."), "there is no such text");
      else if (Array.isArray(wanted)) this.#readMessage(value, wanted, inner.join("."));
      else this.#readGroup(value, wanted, inner);
    }
  }

  #readMessage(value: unknown, signature: Signature, key: string): void {
    // Translators' tools write an empty string for what is not translated yet.
    if (value === "") return;
    try {
      if (typeof value !== "string") throw new Error("must be a text, in a string");
      this.#texts.set(key, interpret(value, this.#language, signature));
    } catch (error) {
      // The parser goes on to draw where the fault is.
      this.#complain(key, (error as Error).message.replace(/:?\n.*/s, ""));
    }
  }
}
