// Takes a visitor's games along when the site moves. Storage stays with its origin, but a browser
// keeps an address's fragment through a redirect: this page fills one there, and empties it here.
import { render } from "preact";
import { updateDocument } from "../../app/document";
import { loadCore } from "../../core/load";
import { loadSaves } from "../../core/saves";
import { Library } from "../../state/library";
import { Preferences } from "../../state/settings";
import { LocalStore } from "../../state/storage";
import { Texts } from "../../state/texts";
import base from "../../ui/base.css?inline";
import { download } from "../../ui/panel/files";
import { sheetOf } from "../../ui/sheets";
import own from "./moving.css?inline";
import { decode, encode, parcelOf, unpackInto } from "./parcel";

/** The site's own page sends such a fragment here. */
const PARCEL_MARK = "#moved=";
/** Firefox refuses an address of more than a megabyte. */
const LONGEST_PARCEL = 1_000_000;

const site = new URL("./", location.href);
const asked = new URLSearchParams(location.search).get("to");
const destination = new URL(asked?.startsWith(site.href) ? asked : site);
const storage = new LocalStore(() => localStorage);

/** Resolves with whether the visitor said yes. */
async function ask(question: "add" | "save"): Promise<boolean> {
  const texts = new Texts(() => [new Preferences(storage).now.lang, ...navigator.languages]);
  await texts.loadPanels();
  const words = texts.panels.moving;
  const dark = matchMedia("(prefers-color-scheme: dark)").matches;
  updateDocument(texts.code, texts.play.title, dark);
  document.adoptedStyleSheets = [base, own].map(sheetOf);
  return new Promise((answer) =>
    render(
      <div class="app" data-theme={dark ? "dark" : "light"}>
        <main>
          <h1>{words.title}</h1>
          <p>{words[question].question}</p>
          <div class="choices">
            <button type="button" class="primary" onClick={() => answer(true)}>
              {words[question].yes}
            </button>
            <button type="button" onClick={() => answer(false)}>
              {words.no}
            </button>
          </div>
        </main>
      </div>,
      document.body,
    ),
  );
}

async function offerFile(games: string | null): Promise<void> {
  if (games && (await ask("save"))) download("sticks-and-beans", "json", games);
}

async function leave(library: Library): Promise<void> {
  const parcel = parcelOf(library, site.href, location.hash);
  let text = await encode(parcel);
  if (text.length > LONGEST_PARCEL) {
    await offerFile(parcel.games);
    text = await encode({ ...parcel, games: null });
  }
  destination.hash = PARCEL_MARK + text;
}

async function arrive(library: Library, text: string): Promise<void> {
  const parcel = await decode(text);
  destination.hash = parcel.fragment;
  // The old address sends the same games at each visit, which must not bring deleted ones back.
  const key = `moved:${parcel.from}`;
  const digest = await digestOf(parcel.games ?? "");
  if (parcel.from === site.href || storage.peek(key, (last) => last.digest === digest)) return;
  // Anybody can write such a link, so what a visitor has here is changed only if they agree.
  const hasOwn = ["game:", "progress:"].some((prefix) => storage.keys(prefix).length);
  if (hasOwn && !(await ask("add"))) return;
  if (await unpackInto(library, site.href, parcel)) storage.write(key, { digest });
  else await offerFile(parcel.games);
}

async function digestOf(text: string): Promise<string> {
  const bytes = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return new Uint32Array(bytes).join("-");
}

async function move(): Promise<void> {
  const arriving = location.hash.startsWith(PARCEL_MARK);
  destination.hash = arriving ? "" : location.hash;
  if (!arriving && !storage.keys("").length) return;
  await Promise.all([loadCore(), loadSaves()]);
  const config = { page: site.pathname, mostFinished: Number.POSITIVE_INFINITY, seed: undefined };
  const library = new Library(storage, config, { dropped() {}, full() {} });
  await (arriving ? arrive(library, location.hash.slice(PARCEL_MARK.length)) : leave(library));
}

// After a failure the games are still at the old address, and its next visit brings them again.
move()
  .catch(console.error)
  .then(() => location.replace(destination));
