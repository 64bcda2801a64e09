import { supported } from "../languages";

/** A tag as people write it, such as `pt_br`, in its standard form. */
export function standardTag(tag: string): string | undefined {
  try {
    const { language, baseName } = new Intl.Locale(tag.replaceAll("_", "-"));
    return language.length > 3 ? undefined : baseName;
  } catch {
    return undefined;
  }
}

/** Ours, for any tag of it. Another's keeps its script or region, unless they go without saying. */
export function codeOf(tag: string): string | undefined {
  const standard = standardTag(tag);
  if (!standard) return undefined;
  const locale = new Intl.Locale(standard);
  const plain = locale.minimize().baseName === locale.language;
  return supported(locale.language) ?? (plain ? locale.language : standard);
}
