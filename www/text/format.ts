// Numbers, lists, dates, names and direction, as each language writes them.
import type { LobbyTexts } from "./texts";

/** The boards are numbered 0–9, so words are too, where a browser would choose Arabic's own digits. */
export const withDigits = (language: string): string => `${language}-u-nu-latn`;

/** What stands between the parts of a plain list. Arabic script turns both marks over. */
export const separators = (language: string): { comma: string; semicolon: string } =>
  /^(ar|fa|ur|ps|ckb)\b/.test(language)
    ? { comma: "، ", semicolon: "؛ " }
    : { comma: ", ", semicolon: "; " };

/** The first list costs a slow phone 50 ms to set up, which one item need not pay. */
export const listed = (
  language: string,
  items: readonly (string | number)[],
  type: Intl.ListFormatType = "conjunction",
): string =>
  items.length < 2
    ? items.join("")
    : new Intl.ListFormat(language, { type }).format(items.map(String));

export const percent = (language: string, share: number, digits = 0): string =>
  share.toLocaleString(withDigits(language), {
    style: "percent",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });

/** Every character that runs right to left is past this range, which ends with Armenian. */
const PLAIN = /^[ -\u058f]*$/;

/**
 * A player's name as it stands in any sentence, so that neither can reorder the other. Where both
 * run left to right it needs no marks, and gets none: some chats and title bars draw them as boxes.
 */
export const isolated = (language: string, name = ""): string =>
  !name || (PLAIN.test(name) && directionOf(language) === "ltr") ? name : `\u2068${name}\u2069`;

/** A date such as 2031-03-09 in words. It is the same day in every time zone. */
export const dayName = (language: string, date: string): string =>
  new Date(date).toLocaleDateString(withDigits(language), { dateStyle: "medium", timeZone: "UTC" });

/** A day's game is "today's" on its day, and goes by its date on any other. */
export function dayTitle(
  { code, lobby }: { code: string; lobby: LobbyTexts },
  day: string,
): string {
  const date = dayName(code, day);
  const today = new Date().toLocaleDateString(withDigits(code), { dateStyle: "medium" });
  return date === today ? lobby.home.today : lobby.library.day({ date });
}

export type Direction = "ltr" | "rtl";

/** By script, as Firefox has no `getTextInfo`, and as `az-Arab` and `az` differ. */
const RIGHT_TO_LEFT = /Arab|Aran|Hebr|Thaa|Syrc|Nkoo|Adlm|Rohg/;

/** The way that any language is written, ours or not. What is no language tag runs left to right. */
export function directionOf(language: string): Direction {
  try {
    return RIGHT_TO_LEFT.test(`${new Intl.Locale(language).maximize().script}`) ? "rtl" : "ltr";
  } catch {
    return "ltr";
  }
}
