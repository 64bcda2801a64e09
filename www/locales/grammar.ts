type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** A number with the form of a word that it takes. `#` in a form stands for the number. */
export function counted(language: string, count: number, forms: Forms): string {
  const form = forms[new Intl.PluralRules(language).select(count)] ?? forms.other;
  return form.replace("#", count.toLocaleString(language));
}

export const listed = (
  language: string,
  items: readonly (string | number)[],
  type: Intl.ListFormatType = "conjunction",
): string => new Intl.ListFormat(language, { type }).format(items.map(String));

export const percent = (language: string, share: number, digits = 0): string =>
  share.toLocaleString(language, {
    style: "percent",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
