// The type checker finds a missing text. This finds what it can't: names that come from the core.

import { describe, expect, test } from "vitest";
import { games } from "../../www/core/generated/core.js";
import { setupOf } from "../../www/core/specs.ts";
import { gameEntry } from "../../www/games/index.ts";
import { adviceOf } from "../../www/text/advice.ts";
import { LANGUAGES, languageName } from "../../www/text/languages.ts";
import { luckMark } from "../../www/text/luck.ts";
import { goalOf } from "../../www/text/message.ts";
import { Narrator } from "../../www/text/narrator.ts";
import { refusalOf } from "../../www/text/problem.ts";
import {
  creditOf,
  keyOf,
  makingOf,
  rulingsOf,
  sectionsOf,
  strategyOf,
} from "../../www/text/rules.ts";
import { panelTexts, playTexts } from "../../www/text/texts.ts";
import { turnsOf } from "../../www/text/turns.ts";
import { PRESETS, played } from "./core.ts";

const BROKEN = /undefined|null|NaN|\[object|#| {2}/;

/** Each game with each value of each option. */
const VARIANTS = games().flatMap(({ name, options }) =>
  options.flatMap(({ key, values }) =>
    (values.words ?? [values.min, values.max]).map((value) => `${name}:${key}=${value}`),
  ),
);

const offered = (facts) =>
  new Proxy(facts, {
    get(_, name) {
      if (name in facts) return facts[name];
      throw new Error(`A text asks for {${String(name)}}, which it is not offered.`);
    },
  });

/** The same texts, but throwing at an unknown argument, which a `select` would pass over. */
function strict(texts) {
  if (typeof texts === "string") return texts;
  if (typeof texts === "function") return (facts) => texts(offered(facts));
  return Object.fromEntries(Object.entries(texts).map(([key, inner]) => [key, strict(inner)]));
}

async function textsOfGames(part, code) {
  const all = {};
  for (const { name } of games()) {
    const catalogue = gameEntry(name)[part === "play" ? "texts" : "panelTexts"];
    all[name] = strict(await catalogue.load(code));
  }
  return all;
}

const subjectOf = (game) => ({ setup: game.setup(), view: game.view(), players: [], ownSeats: [] });

describe.each(LANGUAGES)("%s", async (code) => {
  const [t, p] = await Promise.all([playTexts.load(code), panelTexts.load(code)]);
  const [play, panels] = [await textsOfGames("play", code), await textsOfGames("panels", code)];

  test("has words for every preset and option", () => {
    for (const { name, presets, options } of games()) {
      const names = presets.map((preset) => preset.name);
      expect(Object.keys(play[name].presets).sort()).toEqual(names.sort());
      expect(Object.keys(panels[name].options)).toEqual(options.map(({ key }) => key));
      for (const { key, values } of options) {
        const worded = Object.keys(panels[name].options[key].values ?? {});
        expect(worded.sort()).toEqual([...(values.words ?? [])].sort());
      }
    }
  });

  test("has rules that follow each option", () => {
    const texts = [...VARIANTS, ...PRESETS].map((spec) => {
      const setup = setupOf(spec);
      const own = panels[setup.game];
      const sections = sectionsOf(own, setup).flatMap(({ heading, text }) => [heading, text]);
      const goal = goalOf(play[setup.game], setup);
      const paper = [makingOf(own, setup), creditOf(own, setup), ...keyOf(own, setup).flat()];
      const texts = [
        goal,
        ...sections,
        ...rulingsOf(own, setup),
        ...strategyOf(own, setup),
        ...paper,
      ];
      expect(texts).not.toContain("");
      return texts.join("\n");
    });
    for (const text of texts) expect(text).not.toMatch(BROKEN);
    for (const [index, spec] of VARIANTS.entries()) {
      const sibling = VARIANTS[index + 1];
      if (sibling?.split("=")[0] !== spec.split("=")[0]) continue;
      expect(texts[VARIANTS.indexOf(spec)], spec).not.toBe(texts[VARIANTS.indexOf(sibling)]);
    }
  });

  test("tells whole games, their marks and their positions", () => {
    for (const [seed, spec] of [...PRESETS, ...VARIANTS].entries()) {
      const game = played(spec, seed, 600);
      const subject = subjectOf(game);
      const { setup, view } = subject;
      const own = play[setup.game];
      const say = new Narrator(code, t, own, subject);
      const turns = turnsOf(game.history());
      const events = turns.flatMap((turn) => turn.events);
      const texts = [
        ...turns.map((turn) => say.turn(turn)),
        ...events.filter(({ why }) => why !== "winnings").map((event) => say.event(event)),
        say.choice({ from: 0, to: 1, events }),
        ...setup.board.marks.map((mark) => say.mark(mark)),
        ...Object.keys({ ...p.review.reasons, ...own.reasons }).map((code) =>
          adviceOf(say, p, { from: 3, reason: { code, place: 6 } }),
        ),
        ...Object.keys(own.tips).map((key) => say.tip(key)),
        say.position(view.state),
        own.dice[setup.dice],
        own.throw[setup.dice],
      ];
      expect(texts.filter((text) => !text || BROKEN.test(text))).toEqual([]);
    }
  });
});

test("a new game's marks, events and hints need no shared text", async () => {
  const [t, p] = await Promise.all([playTexts.load("en"), panelTexts.load("en")]);
  const own = {
    sides: ["Reeds"],
    marks: { well: ({ place }) => `A well at ${place}.` },
    events: { sank: ({ who, at }) => `${who} sank at ${at}.` },
    foresee: { sank: "sinks" },
    reasons: { avoidsWell: ({ place }) => `misses the well at ${place}` },
  };
  const say = new Narrator("en", t, own, subjectOf(played(PRESETS[0], 0, 0)));
  const sank = { type: "sank", seat: 0, at: 4 };
  const advice = (code) => adviceOf(say, p, { from: 0, reason: { code, place: 4 } });
  expect(say.mark({ kind: "well", place: 4 })).toBe("A well at 4.");
  expect(say.event(sank)).toBe("Reeds sank at 4.");
  expect(say.choice({ from: 2, to: 4, events: [sank] })).toBe("From 2 to 4; sinks");
  expect(advice("avoidsWell")).toBe("Best is the move from the hand: it misses the well at 4.");
  expect(advice("untold")).toBe(advice("bestChance"));
});

test("a refusal names its word, its action and what is allowed, where it has them", async () => {
  const t = await playTexts.load("en");
  const cause = { code: "illegalMove", known: "m1, m4" };
  const why = "no piece can move from there; the moves are m1, m4.";
  expect(refusalOf(t, { word: "m9", at: 3, cause })).toBe(`“m9” (action 3): ${why}`);
  expect(refusalOf(t, { word: "m9", at: 0, cause })).toBe(`“m9”: ${why}`);
  expect(refusalOf(t, { word: "", at: 3, cause })).toBe(`Refused: ${why}`);
});

test("only one rival of several is the last", async () => {
  const [t, { patolli }] = [await playTexts.load("en"), await textsOfGames("play", "en")];
  const told = ["patolli", "patolli:players=3"].map((spec) => {
    const subject = { ...subjectOf(played(spec, 0, 0)), ownSeats: [0] };
    return new Narrator("en", t, patolli, subject).ending(0, "ruined");
  });
  expect(told).toEqual(["Your rival ran out of stakes.", "Your last rival ran out of stakes."]);
});

test("luck is a mark out of ten, however far the chances swung", () => {
  expect([-1.7, -0.4, 0, 0.6, 2].map((luck) => luckMark({ luck }))).toEqual([0, 3, 5, 8, 10]);
});

test("Russian says «со 2», and no capital follows a side's colon", async () => {
  const [t, p] = await Promise.all([playTexts.load("ru"), panelTexts.load("ru")]);
  const play = await textsOfGames("play", "ru");
  const told = PRESETS.flatMap((spec) =>
    [1, 2, 3].flatMap((seed) => {
      const game = played(spec, seed, 80);
      const say = new Narrator("ru", t, play[game.setup().game], subjectOf(game));
      return [
        ...turnsOf(game.history()).map((turn) => say.turn(turn)),
        say.choice({ from: 2, to: 4, events: [] }),
        adviceOf(say, p, { from: 2, reason: { code: "wins" } }),
      ];
    }),
  );
  expect(told.filter((text) => /(^| )[сС] 2\b|(Собаки|Шакалы): \p{Lu}/u.test(text))).toEqual([]);
  expect(told).toContainEqual(expect.stringContaining("Ход со 2 на"));
});

test("plurals are true", async () => {
  const { holding } = await playTexts.load("ru");
  expect([1, 2, 5, 11, 21, 22].map((count) => holding.stakes({ count })).join()).toBe(
    "1 ставка,2 ставки,5 ставок,11 ставок,21 ставка,22 ставки",
  );
});

test("each language is named in itself", () => {
  expect(LANGUAGES.map(languageName)).toEqual(
    expect.arrayContaining(["Deutsch", "English", "Español", "Français", "Русский"]),
  );
});

test("each game's sample is a legal record of it", () => {
  for (const { name } of games()) expect(setupOf(gameEntry(name).sample).game).toBe(name);
});
