// Checks of what plain JavaScript passes to the public API.
const LARGEST_SEED = 2n ** 64n - 1n;

function wrong(name: string, expected: string, value: unknown): TypeError {
  const isShort = ["number", "undefined"].includes(typeof value) || value === null;
  const given = isShort ? value : `this ${typeof value}`;
  return new TypeError(`${name} must be ${expected}, not ${given}`);
}

export function text(value: unknown, name: string): string {
  if (typeof value === "string") return value;
  throw wrong(name, "a string", value);
}

export function wholeNumber(value: unknown, name: string, most: number): number {
  const isWhole = typeof value === "number" && Number.isInteger(value);
  if (isWhole && value >= 0 && value <= most) return value;
  throw wrong(name, `a whole number from 0 to ${most}`, value);
}

export function word<T extends string>(value: unknown, name: string, words: readonly T[]): T {
  const found = words.find((one) => typeof value === "string" && one === value.toLowerCase());
  if (found) return found;
  throw wrong(name, `one of ${words.join(", ")}`, value);
}

/** A seed in the digits that the core takes. */
export function seedText(seed: unknown): string | undefined {
  if (seed === undefined || seed === null) return undefined;
  if (typeof seed === "number") return `${wholeNumber(seed, "seed", Number.MAX_SAFE_INTEGER)}`;
  const digits = typeof seed === "bigint" || typeof seed === "string" ? `${seed}` : "";
  if (/^\d+$/.test(digits) && BigInt(digits) <= LARGEST_SEED) return digits;
  throw wrong("seed", `a whole number from 0 to ${LARGEST_SEED}`, seed);
}
