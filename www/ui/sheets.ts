const sheets = new Map<string, CSSStyleSheet>();

/** Adopted sheets, unlike style elements, are allowed under a strict content security policy. */
export function sheetOf(css: string): CSSStyleSheet {
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  return sheet;
}
