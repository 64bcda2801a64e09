import { directionOf } from "../text/format";

/** For pages that are wholly ours. */
export function updateDocument(language: string, title: string, dark: boolean): void {
  const page = document.documentElement;
  page.lang = language;
  page.dir = directionOf(language);
  page.dataset.theme = dark ? "dark" : "light";
  if (document.title !== title) document.title = title;
}
