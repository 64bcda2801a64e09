// Decides, before the page is drawn, whether its first screen is the one for this visitor. The
// build writes it into the page's head. Under a policy that blocks that, the site's script runs it.

/** The other parameters ask for another screen, or change this one. */
const HARMLESS = /^(lang|ref|utm_.*|.*clid)$/;

const page = document.documentElement;
const query = new URLSearchParams(location.search);

/** Whoever has stored anything has games or settings of their own, and the files in a cache. */
function isNewVisitor(): boolean {
  try {
    return !Object.keys(localStorage).some((key) => key.startsWith("sticks-and-beans:"));
  } catch {
    return true;
  }
}

const isWanted =
  top === self &&
  !location.hash &&
  (history.state?.route?.screen.kind ?? "home") === "home" &&
  [...query.keys()].every((name) => HARMLESS.test(name)) &&
  isNewVisitor();

// A language's own page was asked for by name, so the browser's wishes don't count there.
const wishes = [query.get("lang"), ...(page.dataset.root ? [] : navigator.languages)];
const offered = [...document.querySelectorAll<HTMLLinkElement>("link[hreflang]")];
const language = wishes
  .map((tag) => tag?.toLowerCase().match(/[a-z]+/)?.[0])
  .find((code) => offered.some(({ hreflang }) => hreflang === code));
const isOtherLanguage = Boolean(language) && language !== page.lang;

page.toggleAttribute("data-skip-first-screen", !isWanted || isOtherLanguage);
if (isWanted && isOtherLanguage) {
  query.delete("lang");
  location.replace(`${page.dataset.root ?? ""}${language}/${query.size ? `?${query}` : ""}`);
}

export {};
