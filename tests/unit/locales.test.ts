// The type checker finds a missing text. This finds what it can't: names that come from the core.
import { describe, expect, test } from "vitest";
import { games } from "../../www/core/generated/core.js";
import { setupOf } from "../../www/core/specs.ts";
import { gameEntry } from "../../www/games/index.ts";
import { LANGUAGES, languageName, loadPages, loadWords } from "../../www/locales/index.ts";
import { optionsOf } from "../../www/locales/shapes.ts";
import { LocalTable } from "../../www/play/local-table.ts";
import { Narrator, turnsOf } from "../../www/play/narrator.ts";
import { PERSON } from "../../www/play/table.ts";
import { PRESETS, played } from "./core.ts";

const BROKEN = /undefined|null|NaN|\[object|#| {2}/;

/** Each game with each value of each option. */
const VARIANTS = games().flatMap(({ name, options }) =>
  options.flatMap(({ key, values }) =>
    (values.words ?? [values.min, values.max]).map((value) => `${name}:${key}=${value}`),
  ),
);

describe.each(LANGUAGES)("%s", async (code) => {
  const [t, p] = await Promise.all([loadWords(code), loadPages(code)]);

  test("has words for every preset and option", () => {
    for (const { name, presets, options } of games()) {
      expect(Object.keys(t.games[name].presets)).toEqual(presets.map((preset) => preset.name));
      expect(Object.keys(p.games[name].options)).toEqual(options.map(({ key }) => key));
      for (const { key, values } of options) {
        const worded = Object.keys(p.games[name].options[key].values ?? {});
        expect(worded.sort()).toEqual([...(values.words ?? [])].sort());
      }
    }
  });

  test("has rules that follow each option", () => {
    const texts = VARIANTS.map((spec) => {
      const setup = setupOf(spec);
      const { rules, rulings } = p.games[setup.game];
      return [...rules(optionsOf(setup)).flat(), ...rulings(optionsOf(setup))].join("\n");
    });
    for (const text of texts) expect(text).not.toMatch(BROKEN);
    // The pictures alone show the number of players and the size of the board.
    const told = VARIANTS.filter((spec) => !/players|cells/.test(spec));
    for (const [index, spec] of told.entries()) {
      const sibling = told[index + 1];
      if (sibling?.split("=")[0] !== spec.split("=")[0]) continue;
      expect(texts[VARIANTS.indexOf(spec)], spec).not.toBe(texts[VARIANTS.indexOf(sibling)]);
    }
  });

  test("tells whole games, their marks and their positions", () => {
    for (const [seed, spec] of [...PRESETS, ...VARIANTS].entries()) {
      const game = played(spec, seed, 600);
      const table = new LocalTable(
        game,
        game.view().state.seats.map(() => PERSON),
      );
      const say = new Narrator(t, table);
      const texts = [
        ...turnsOf(table).map((turn) => say.turn(turn)),
        ...table.setup.board.marks.map((mark) => say.mark(mark)),
        say.position(table.view.state),
      ];
      expect(texts.filter((text) => !text || BROKEN.test(text))).toEqual([]);
    }
  });
});

test("plurals are true", async () => {
  const { holding } = await loadWords("ru");
  expect([1, 2, 5, 11, 21, 22].map(holding.stakes).join()).toBe(
    "1 ставка,2 ставки,5 ставок,11 ставок,21 ставка,22 ставки",
  );
});

test("each language is named in itself", () => {
  expect(LANGUAGES.map(languageName)).toEqual(["English", "Español", "Русский"]);
});

test("each game's sample is a legal record of it", () => {
  for (const { name } of games()) expect(setupOf(gameEntry(name).sample).game).toBe(name);
});
