// Arabic, and what any language that runs right to left needs.
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cleanName } from "../../www/core/bindings.ts";
import { sentenceOf } from "../../www/features/by-link/sentence.ts";
import { gameEntry } from "../../www/games/index.ts";
import { Texts } from "../../www/state/texts.ts";
import { dayName, directionOf, isolated, percent } from "../../www/text/format.ts";
import { byLinkTexts as byLink } from "../../www/text/generated/index.ts";
import { LANGUAGES } from "../../www/text/languages.ts";
import { Narrator } from "../../www/text/narrator.ts";
import { lobbyTexts, playTexts } from "../../www/text/texts.ts";
import { turnsOf } from "../../www/text/turns.ts";
import { summaryOf } from "../../www/ui/saved-game.tsx";
import { played } from "./core.ts";

const sources = (name: RegExp): [string, string][] =>
  readdirSync("www", { recursive: true, encoding: "utf8" })
    .filter((file) => name.test(file))
    .map((file) => [file, readFileSync(`www/${file}`, "utf8")]);

test("any language has a direction, by its script", () => {
  const rightToLeft = ["ar", "ar-EG", "he", "fa", "ur", "yi", "ckb", "dv", "az-Arab"];
  const leftToRight = ["en", "ru", "az", "ar-Latn", "nah", "", "not a tag"];
  expect(rightToLeft.filter((code) => directionOf(code) !== "rtl")).toEqual([]);
  expect(leftToRight.filter((code) => directionOf(code) !== "ltr")).toEqual([]);
});

test("no style sheet names a left or a right", () => {
  const physical = [
    /^([\w-]+-)?(left|right)\b[\w-]*:/,
    /^(text-align|float|clear|justify-\w+):.*\b(left|right)\b/,
    // Four values differ between the sides, or three would have done.
    /^(margin|padding|inset|border-width):( [^ ]+){4}$/,
  ];
  const sheets = sources(/\.css$/);
  const found = sheets.flatMap(([file, css]) =>
    css
      .replace(/\/\*.*?\*\/|\([^()]*(\([^()]*\)[^()]*)*\)| !important/gs, "")
      .split(/[;{}]/)
      .map((rule) => rule.trim())
      .filter((rule) => physical.some((pattern) => pattern.test(rule)))
      .map((rule) => `${file}: ${rule}`),
  );
  expect(sheets.length).toBeGreaterThan(20);
  expect(found).toEqual([]);
});

describe("a player's name", () => {
  test("goes bare only where nothing in it or around it runs right to left", () => {
    expect(isolated("en", "Зоя 2!")).toBe("Зоя 2!");
    expect(isolated("ar", "")).toBe("");
    const names = fc.string({ unit: "grapheme", maxLength: 8 }).map(cleanName).filter(Boolean);
    fc.assert(
      fc.property(names, fc.constantFrom("ל", "ل", "\u200f", "\u{1e900}"), (name, letter) => {
        expect(isolated("he", name)).toBe(`\u2068${name}\u2069`);
        expect(isolated("en", name + letter)).toBe(`\u2068${name}${letter}\u2069`);
      }),
      { seed: 1 },
    );
  });

  test.each(LANGUAGES)(
    "is isolated in announcements, links' sentences and lists: %s",
    async (code) => {
      const names = code === "ar" ? ["Bob 2!", "ليلى 7"] : ["דן 2!", "ليلى 7"];
      const players = names.map((name) => ({ name, level: null }));
      const texts = new Texts(() => [code]);
      await texts.loadPanels();
      for (const spec of ["hounds:quick", "patolli:quick"]) {
        const [game, begun] = [played(spec, 3), played(spec, 3, 20)];
        const [setup, view] = [game.setup(), game.view()];
        const say = texts.narrator({ setup, view, players, ownSeats: [] });
        const words = { ...texts.game(setup.game), ...texts.gamePanels(setup.game) };
        const from = 1 - begun.view().state.turn;
        const turn = {
          record: begun.record,
          players,
          from,
          to: 1 - from,
          length: 20,
          seen: [0, 0],
        };
        const entry = { ...setup, standing: "playing", players, turn: 1, winner: null, you: null };
        for (const text of [
          turnsOf(game.history())
            .map((one) => say.turn(one))
            .join(" "),
          say.position(view.state),
          sentenceOf(await byLink.load(code), words, turn, code),
          summaryOf(texts, entry).join(" "),
        ]) {
          for (const name of names) {
            expect(text).toContain(`\u2068${name}\u2069`);
            expect(text.replaceAll(`\u2068${name}\u2069`, "")).not.toContain(name);
          }
        }
      }
    },
  );
});

describe("Arabic", () => {
  test("counts in all six forms, with the dual in its case", async () => {
    const { holding } = await playTexts.load("ar");
    const { ending } = await lobbyTexts.load("ar");
    expect([0, 1, 2, 3, 11, 100].map((count) => holding.stakes({ count }))).toEqual([
      "لا رهانات",
      "رهان واحد",
      "رهانان",
      "3 رهانات",
      "11 رهانًا",
      "100 رهان",
    ]);
    expect(ending.wonIn({ throws: 2 })).toBe("فوز بعد رميتين");
  });

  test("uses the digits that the boards do, in any region", () => {
    const texts = sources(/\bar\.json$/).map(([, json]) => json);
    const all = [...texts, percent("ar-EG", 0.25), dayName("ar-EG", "2031-03-09")];
    expect(all.filter((text) => /[\u0660-\u0669]/.test(text))).toEqual([]);
    expect(percent("ar-EG", 0.25)).toContain("25");
  });

  test("parts its lists with its own marks", async () => {
    const game = played("patolli:quick", 3, 20);
    const subject = { setup: game.setup(), view: game.view(), players: [], ownSeats: [] };
    const [t, own] = [await playTexts.load("ar"), await gameEntry("patolli").texts.load("ar")];
    const text = new Narrator("ar", t, own, subject).position(subject.view.state);
    expect(text).toContain("؛");
    expect(text).not.toMatch(/[;,]/);
  });
});
