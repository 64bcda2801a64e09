import { describe, expect, test } from "vitest";
import { outlineOf } from "../../tools/build/outlines.ts";
import { Session } from "../../www/core/generated/core.js";
import { GAME_NAMES, gameEntry } from "../../www/games/index.ts";
import { LANGUAGES } from "../../www/text/languages.ts";
import { PRESETS } from "./core.ts";

describe.each(GAME_NAMES)("the history of %s", async (game) => {
  const { history } = await gameEntry(game).loadHistory();
  const { plates, map, sources } = history;
  const english = await history.texts.load("en");

  test("has words for every picture, place and source, and one map", () => {
    const sections = Object.keys(english.sections);
    expect(sections.filter((key) => !plates[key])).toHaveLength(1);
    expect(sections).toEqual(expect.arrayContaining(Object.keys(plates)));
    expect(Object.keys(english.labels)).toEqual(Object.keys(map.labels));
    expect(Object.keys(english.sources)).toEqual(Object.keys(sources));
  });

  test("compares only rules that can be played", () => {
    const specs = Object.keys(english.reconstructions).map((preset) => `${game}:${preset}`);
    expect(PRESETS).toEqual(expect.arrayContaining(specs.map((s) => s.replace(":classic", ""))));
  });

  test("has every place on its map", () => {
    const [west, south, east, north] = map.land.bounds;
    const outside = ({ at: [x, y] }) => x < west || x > east || y < south || y > north;
    expect(Object.values(map.labels).filter(outside)).toEqual([]);
  });

  test.each(LANGUAGES.filter((code) => code !== "en"))(
    "tells of its sources in %s",
    async (code) => {
      for (const [key, { about }] of Object.entries((await history.texts.load(code)).sources)) {
        expect(about).not.toBe(english.sources[key].about);
      }
    },
  );

  test("links to no mirror, and makes none of the usual overstatements", () => {
    expect(JSON.stringify(sources)).not.toMatch(/github|docslib|wiki/);
    expect(JSON.stringify(english)).not.toMatch(/banned|pharaoh|invented|200 BC|discovered/);
  });
});

test("each note on the game of 1912 stands at the move that it tells of", async () => {
  const { printed, texts } = (await gameEntry("hounds").loadHistory()).history;
  expect(Object.keys((await texts.load("en")).printed.notes)).toEqual(Object.keys(printed.notes));
  const steps = new Session(printed.record).history();
  const told = {
    toss: { type: "moved", seat: 0, from: 5 },
    nefer: { type: "again", seat: 1 },
    bounce: { type: "bounced", seat: 1, to: 25 },
    heat: { type: "wonHeat", seat: 0, won: 1, lost: 0 },
    line: { type: "rode", from: 20, to: 6 },
    still: { type: "moved", seat: 0, from: 28, to: 28 },
    mended: { type: "moved", seat: 0, from: 9, to: 14 },
    end: { type: "won", seat: 1 },
  };
  for (const [key, event] of Object.entries(told)) {
    const events = steps[printed.notes[key] - 1].beats.map((beat) => beat.event);
    expect(events, key).toContainEqual(expect.objectContaining(event));
  }
});

test("an outline puts an island where it is, in few bytes", () => {
  // Cyprus lies from 32.3° to 34.6° east, and from 34.6° to 35.7° north.
  const { path, width, height } = outlineOf([32, 34.4, 35, 35.8]);
  const steps = path.match(/-?\d+/g).map(Number);
  const edges = (axis) => {
    let at = 0;
    const all = steps.filter((_, index) => index % 2 === axis).map((step) => (at += step));
    return [Math.min(...all), Math.max(...all)];
  };
  const degrees = [
    ...edges(0).map((x) => 32 + (3 * x) / width),
    ...edges(1).map((y) => 35.8 - (1.4 * y) / height),
  ];
  expect(degrees.map((value) => value.toFixed(1))).toEqual(["32.3", "34.6", "35.7", "34.6"]);
  expect(path.length).toBeLessThan(1000);
});
