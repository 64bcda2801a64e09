import { directionOf } from "../text/format";

/** The site's own page takes its language, title and theme from the game in it. */
export function dressPage(language: string, title: string, dark: boolean): void {
  const page = document.documentElement;
  page.lang = language;
  page.dir = directionOf(language);
  page.dataset.theme = dark ? "dark" : "light";
  if (document.title !== title) document.title = title;
}
