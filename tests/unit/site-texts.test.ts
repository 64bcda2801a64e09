// A site's own texts and languages, from a real server to the texts in use.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { WWW } from "../../tools/folders.ts";
import { readLocales } from "../../tools/texts/locales.ts";
import { Texts } from "../../www/state/texts.ts";
import * as catalogues from "../../www/text/generated/index.ts";
import { SIGNATURES } from "../../www/text/generated/signatures.ts";
import { LANGUAGES } from "../../www/text/languages.ts";
import { availableLanguages } from "../../www/text/site/available.ts";
import { translationsOf } from "../../www/text/site/translation.ts";

const CATALOGUES = Object.values(catalogues).filter(({ name }) => name !== "embed");

const files = new Map();
const server = createServer(({ url }, response) =>
  response.writeHead(files.has(url) ? 200 : 404).end(files.get(url)),
);
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
const base = `http://127.0.0.1:${server.address().port}/`;
afterAll(() => server.close());

function publish(file) {
  const name = `${files.size}.json`;
  files.set(
    `/${name}`,
    typeof file === "string" || Buffer.isBuffer(file) ? file : JSON.stringify(file),
  );
  return name;
}

/** The texts of a page with these attributes, and what it has been told. */
async function open(attributes) {
  const problems = [];
  let wish = attributes.lang ?? "";
  const texts = new Texts(() => [wish]);
  const offer = availableLanguages({ ...attributes, base }, (problem, shown) =>
    problems.push([problem, shown]),
  );
  texts.pageLanguages.value = () => offer;
  await texts.loadPanels();
  const told = (onScreen) =>
    problems.filter(([, shown]) => shown === onScreen).map(([one]) => one.say(texts));
  function choose(code) {
    wish = code;
    return texts.load();
  }
  return { texts, told, choose };
}

/** Each text, said with every case and with counts that take every plural form. */
function saidAll(texts, key) {
  if (typeof texts === "string") return texts;
  if (typeof texts === "object")
    return Object.entries(texts).map(([one, inner]) => [one, saidAll(inner, `${key}.${one}`)]);
  const values = Object.entries(SIGNATURES[key]).map(([name, cases]) => [
    name,
    fc.constantFrom(...(cases.length ? cases : [0, 1, 2, 3, 5, 11, 21, 100, 12_345])),
  ]);
  return fc.sample(fc.record(Object.fromEntries(values)), { seed: 1, numRuns: 30 }).map(texts);
}

test.each(readLocales(WWW))(
  "the file for $language says just what the compiled texts do",
  async ({ language, texts }) => {
    const faults = [];
    const translations = translationsOf(texts, { untagged: language }, (key) => faults.push(key));
    expect(CATALOGUES.length).toBeGreaterThan(10);
    for (const { name, load } of CATALOGUES) {
      const laid = translations
        .get(language)
        .over(name, await load(language === "en" ? "ru" : "en"));
      expect(saidAll(laid, name)).toEqual(saidAll(await load(language), name));
    }
    expect(faults).toEqual([]);
  },
);

test("a key that a release had is never called unknown, though it may have gone", () => {
  const keys = readFileSync("tools/texts/released-keys.txt", "utf8").trim().split(/\s+/);
  const file = Object.fromEntries([...keys, "play.never"].map((key) => [key, "a"]));
  const faults = [];
  translationsOf(file, { untagged: "it" }, (key) => faults.push(key));
  expect(faults).toEqual(["play.never"]);
});

test("a file made for the second release has no fault", () => {
  const file = JSON.parse(readFileSync("tests/fixtures/release-2/texts.json", "utf8"));
  const faults = [];
  const translations = translationsOf(file, { untagged: "lb" }, (key) => faults.push(key));
  expect([translations.size, ...faults]).toEqual([1]);
});

describe("a file as people save it", () => {
  const json = JSON.stringify({ play: { play: { throw: "Lanza, José" } } });
  const utf16 = () => Buffer.from(`\ufeff${json}`, "utf16le");
  test.each([
    ["UTF-8 with a mark", `\ufeff${json}`],
    ["UTF-16", utf16()],
    ["big-endian UTF-16", utf16().swap16()],
    ["flat keys", { "play.play.throw": "Lanza, José" }],
    ["mixed keys", { play: { "play.throw": "Lanza, José" }, "play.bar": { hint: "a" } }],
    ["flat keys under a language", { es: { "play.play.throw": "Lanza, José" } }],
    ["a language in its flat keys", { "es_ES.play.play.throw": "Lanza, José" }],
    ["a list for numbered keys", { ...JSON.parse(json), "hounds.play.sides": ["a", "b"] }],
  ])("%s", async (_, file) => {
    const { texts, told } = await open({ lang: "es", texts: publish(file) });
    expect([texts.play.play.throw, ...told(true), ...told(false)]).toEqual(["Lanza, José"]);
  });
});

test.each([
  ["pt-BR", "pt_PT pt_BR", "pt_BR"],
  ["pt", "pt_PT pt_BR", "pt_BR"],
  ["pt-AO", "pt_BR pt_PT", "pt_PT"],
  ["pt-BR", "pt_PT", "pt_PT"],
  ["zh-HK", "zh zh-Hant", "zh-Hant"],
  ["no", "sv nb", "nb"],
  ["es-MX", "es-419 es-ES", "es-419"],
  ["es", "es-419 es-ES", "es-ES"],
  ["kk", "ru en", "en"],
])("a page in %s, with texts for %s, gets %s", async (lang, tags, best) => {
  const file = Object.fromEntries(tags.split(" ").map((tag) => [tag, { "play.title": tag }]));
  const { texts } = await open({ lang, texts: publish(file) });
  expect(texts.play.title).toBe(best);
});

test.each([
  ["{score, number, integer}", "3"],
  ["{score, number, ::.0}", "3.0"],
  ["{score, selectordinal, one {#st} few {#rd} other {#th}}", "3rd"],
  ["{score, plural, offset:1 =0 {none} other {{who} and # more}}", "Ann and 2 more"],
  ["{score, plural, other {{you, select, yes {-} other {# up}}}}", "3 up"],
  ["{score, plural, offset:1 other {{you, select, yes {-} other {# up}}}}", "2 up"],
  ["<b>{who}</b>'s #1", "<b>Ann</b>'s #1"],
])("%s reads %j", async (threw, said) => {
  const { texts, told } = await open({ lang: "en", texts: publish({ "play.events": { threw } }) });
  expect([texts.play.events.threw({ who: "Ann", you: "no", score: 3 }), ...told(false)]).toEqual([
    said,
  ]);
});

test("a rewording holds for the page's language alone, and the rest stays", async () => {
  const file = { play: { bar: { hint: "Ayúdame", undo: "" } }, hounds: { play: { name: "58" } } };
  const { texts, told, choose } = await open({ lang: "es-MX", texts: publish(file) });
  expect([texts.code, texts.play.bar.hint, texts.play.bar.undo]).toEqual([
    "es",
    "Ayúdame",
    "Deshacer",
  ]);
  expect(texts.game("hounds").name).toBe("58");
  expect(texts.available.codes).toEqual(LANGUAGES);
  await choose("en");
  expect(texts.play.bar.hint).toBe("Hint");
  expect([...told(true), ...told(false)]).toEqual([]);
});

test("a new language has its plural forms, its name, and English for what it lacks", async () => {
  const stakes = "{count, plural, one {# stawka} few {# stawki} many {# stawek} other {?}}";
  const { texts } = await open({
    lang: "pl-PL",
    texts: publish({ play: { holding: { stakes } } }),
  });
  expect([1, 22, 25].map((count) => texts.play.holding.stakes({ count })).join()).toBe(
    "1 stawka,22 stawki,25 stawek",
  );
  expect([texts.code, texts.available.name("pl"), texts.play.bar.hint]).toEqual([
    "pl",
    "Polski",
    "Hint",
  ]);
  expect(texts.available.codes).toEqual(["pl", ...LANGUAGES]);
});

test("a listed language that we lack is the file's, and falls back on the next", async () => {
  const file = publish({ name: "Nāhuatl", play: { bar: { hint: "Tlapalehuiliztli" } } });
  const { texts, choose } = await open({ lang: "en", languages: "nah es en", texts: file });
  expect([texts.code, texts.play.bar.hint]).toEqual(["en", "Hint"]);
  await choose("nah");
  expect([texts.play.bar.hint, texts.play.bar.undo]).toEqual(["Tlapalehuiliztli", "Deshacer"]);
  expect(texts.available.codes.map(texts.available.name)).toEqual([
    "Nāhuatl",
    "Español",
    "English",
  ]);
});

test("one file may hold several languages, under their tags", async () => {
  const hint = (hint) => ({ play: { bar: { hint } } });
  const file = publish({ en: hint("Help"), zh: hint("简"), "zh-Hant": hint("繁"), it: hint(1) });
  const { texts, told, choose } = await open({ lang: "zh-Hant", texts: file });
  const said = [texts.play.bar.hint];
  for (const code of ["zh-CN", "en", "de", "it"])
    said.push(await choose(code).then(() => texts.play.bar.hint));
  expect(said).toEqual(["繁", "简", "Help", "Tipp", "Help"]);
  expect(told(false)).toEqual([expect.stringContaining("it.play.bar.hint")]);
});

describe("a broken text falls back alone, and is named", () => {
  test.each([
    ["{who", "malformed at character 1"],
    ["So {{who}}", "malformed at character 4"],
    ["{whom} threw.", "{whom} is not one of this text’s arguments"],
    [7, "quotation marks"],
    [null, "quotation marks"],
    ["{you, select, yes {a}}", "needs the case “other”"],
    ["{you, select, si {a} other {b}}", "has no case “si”"],
    ["{you} threw.", "{you} is a code"],
    ["{you, number}", "{you} is a code"],
    ["{who, plural, one {a} other {b}}", "{who} is not a number"],
    ["{who, number}", "{who} is not a number"],
    ["{score, plural, several {a} other {b}}", "several"],
    ["{score, date}", "{score} has a format"],
    ["{score, number, whole}", "{score} has a format"],
    ["Tiro dell'{who}", "{who} would be shown as it is written"],
    ["｛who｝が投げた", "{who} would be shown as it is written"],
  ])("%j", async (threw, why) => {
    const file = publish({ play: { events: { threw, tied: "Level." } } });
    const { texts, told } = await open({ lang: "en", texts: file });
    for (const score of [2, 3])
      expect(texts.play.events.threw({ who: "Ann", you: "no", score })).toBe(`Ann threw ${score}.`);
    expect(texts.play.events.tied).toBe("Level.");
    expect(told(true)).toEqual([]);
    expect(told(false)).toEqual([expect.stringContaining("play.events.threw: ")]);
    expect(told(false)[0]).toContain(why);
  });

  test("as is an unknown key, also in texts that have not loaded", async () => {
    const file =
      '{"__proto__":{"x":"a"},"play":{"constructor":"a","bar":"a"},"lesson":{"nxt":"a","next":"{a}"}}';
    const { texts, told } = await open({ lang: "en", texts: publish(file) });
    expect(told(false).map((message) => /(\S+): /.exec(message)[1])).toEqual([
      "__proto__.x",
      "play.constructor",
      "play.bar",
      "lesson.nxt",
      "lesson.next",
    ]);
    expect(texts.play.bar.hint).toBe("Hint");
  });
});

test("no JSON in a text's place stops the texts, or shows as anything but a string", () => {
  const ours = { events: { threw: () => "ours", tied: "ours" } };
  const message = fc.string({ unit: fc.constantFrom(..."{}#', a", "who", "plural", "other") });
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), message), (value) => {
      const file = { name: "a", play: { events: { threw: value, tied: value } } };
      const translation = translationsOf(file, { untagged: "en" }, () => {}).get("en");
      const { events } = translation.over("play", ours);
      expect(events.threw({ who: "Ann", you: "no", score: 1 })).toBeTypeOf("string");
      expect(events.tied).toBeTypeOf("string");
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ["absent.json", "absent.json (404)"],
  [publish("<!doctype html>"), "is not a JSON file of texts"],
  [publish("[]"), "is not a JSON file of texts"],
  [publish(Buffer.from('{"name": "José"}', "latin1")), "Save it as UTF-8"],
  ["mailto:texts", "is not an http or https address"],
])("the file %s is explained once, and the game has its own texts", async (file, why) => {
  const { texts, told } = await open({ lang: "it", languages: "it en", texts: file });
  expect([texts.code, texts.play.bar.hint]).toEqual(["en", "Hint"]);
  expect([...told(true), ...told(false)]).toEqual([expect.stringContaining(why)]);
});

test("a file may be inside its address, as in a kiosk's own page", async () => {
  const json = JSON.stringify({ play: { title: "מקלות" } });
  for (const tail of [`;base64,${Buffer.from(json).toString("base64")}`, `,${encodeURI(json)}`]) {
    const { texts } = await open({ lang: "he", texts: `data:application/json${tail}` });
    expect([texts.code, texts.play.title]).toEqual(["he", "מקלות"]);
  }
});

test("`languages` limits the offer, and its first is for whoever asks for another", async () => {
  const { texts, told, choose } = await open({ lang: "ru", languages: "FR, de-AT ja fr <b>" });
  expect([texts.code, texts.available.codes]).toEqual(["fr", ["fr", "de"]]);
  await choose("de-CH");
  expect(texts.code).toBe("de");
  expect(told(false)).toEqual([expect.stringContaining("„ja“")]);
  expect(told(true)).toEqual([expect.stringContaining("„<b>“")]);
});
