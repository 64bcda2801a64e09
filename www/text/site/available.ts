// The languages that a page offers: ours, limited by `languages`, and its own, from `texts`.
import { lazily } from "../../core/load";
import {
  type AvailableLanguages,
  DEFAULT_LANGUAGE,
  LANGUAGES,
  languageName,
  supported,
} from "../languages";
import { Problem, problemOf } from "../problem";
import { codeOf, standardTag } from "./code";
import { fetchTextsFile } from "./file";
import type { OnFault, Translation } from "./translation";

/** The element's attributes, as the page wrote them. */
export interface LanguageAttributes {
  lang?: string | null;
  languages?: string | null;
  texts?: string | null;
  /** What `texts` is relative to. */
  base: string;
}

/** `shown` is false for a single text, whose fallback leaves a visitor nothing to be told. */
type Report = (problem: Problem, shown: boolean) => void;

/** What a site's file of texts brings. */
interface SiteTexts {
  translations: Map<string, Translation>;
  nearestTag?(wanted: string[], tags: readonly string[]): string | undefined;
}

const wrongAttribute = (name: string, why: Problem["say"]): Problem =>
  new Problem("attribute", (texts) => texts.play.problems.attribute({ name, why: why(texts) }));

const isOurs = (code: string): boolean => LANGUAGES.includes(code);

/** Texts that name no language are for one that we lack, or else for the one the game opens in. */
function untaggedLanguage(page: string | undefined, listed: string[]): string {
  const opening = listed.length ? (supported(page, listed) ?? listed[0]) : page;
  const foreign = [opening, ...listed].find((code) => code && !isOurs(code));
  return foreign ?? opening ?? DEFAULT_LANGUAGE;
}

/** `null` if the file can't be used at all, which is reported. */
async function loadSiteTexts(
  { lang, texts, base }: LanguageAttributes,
  listed: string[],
  report: Report,
): Promise<SiteTexts | null> {
  if (!texts?.trim()) return { translations: new Map() };
  const onFault: OnFault = (key, { explain }) => {
    const problem = wrongAttribute(
      "texts",
      ({ panels }) => `${key}: ${explain(panels.textFaults)}`,
    );
    report(problem, false);
  };
  try {
    const [file, { translationsOf, nearestTag }] = await Promise.all([
      fetchTextsFile(texts.trim(), base),
      lazily(import("./translation")),
    ]);
    const untagged = untaggedLanguage(codeOf(lang ?? ""), listed);
    const pageTag = standardTag(lang ?? "");
    return { translations: translationsOf(file, { untagged, pageTag }, onFault), nearestTag };
  } catch (error) {
    report(wrongAttribute("texts", problemOf(error).detail), true);
    return null;
  }
}

/** Never fails for a fault of the page's: it reports that, and offers what is left. */
export async function availableLanguages(
  attributes: LanguageAttributes,
  report: Report,
): Promise<AvailableLanguages> {
  const tags = (attributes.languages ?? "").split(/[\s,]+/).filter(Boolean);
  const site = await loadSiteTexts(
    attributes,
    tags.flatMap((tag) => codeOf(tag) ?? []),
    report,
  );
  const added = [...(site?.translations.keys() ?? [])].filter((code) => !isOurs(code));
  const known = [...added, ...LANGUAGES];

  /** Unicode's rules choose only among the site's languages: they would give a Kazakh our Russian. */
  function bestOf(codes: readonly string[], tag: string): string | undefined {
    const code = codeOf(tag);
    if (!code || codes.includes(code)) return code;
    const own = codes.filter((one) => !isOurs(one));
    return site?.nearestTag?.([code], own) ?? supported(code, own);
  }

  for (const text of tags) {
    const isTag = codeOf(text) !== undefined;
    // A file that failed has been reported, and may well have had this language.
    if (bestOf(known, text) || (isTag && !site)) continue;
    const why: Problem["say"] = ({ play }) =>
      play.problems.oneOf({ text, known: known.join(", ") });
    report(wrongAttribute("languages", why), !isTag);
  }
  const listed = [...new Set(tags.flatMap((tag) => bestOf(known, tag) ?? []))];
  const codes = listed.length ? listed : known;
  const fallback = listed.find(isOurs) ?? DEFAULT_LANGUAGE;
  return {
    codes,
    usual: listed[0] ?? DEFAULT_LANGUAGE,
    match: (tag) => bestOf(codes, tag),
    name: (code) => site?.translations.get(code)?.name ?? languageName(code),
    async load(catalogue, code) {
      const ours = await catalogue.load(isOurs(code) ? code : fallback);
      return site?.translations.get(code)?.over(catalogue.name, ours) ?? ours;
    },
  };
}
