import fc from "fast-check";
import { expect, test } from "vitest";
import { notesIn, Session } from "../../www/core/bindings.ts";
import { writeRecordFile } from "../../www/core/saves-bindings.ts";
import { EMPTY, embedOf, withGame, withRecord } from "../../www/site/embed/draft.ts";
import { frameSnippet, kioskFile, scriptSnippet } from "../../www/site/embed/markup.ts";
import { toggled } from "../../www/site/embed/places.ts";
import { PATOLLI_CHOICE } from "../records.ts";
import { played } from "./core.ts";

const CONTEXT = { site: "https://games.example.org/", title: "A game" };
const scraps = ["t1", " ", "\n", "\r", "\u2028", "\x85", "#", "#>", "<b>", '"', "&amp;", "$&", "я"];
const typed = fc.array(fc.constantFrom(...scraps)).map((parts) => parts.join(""));

test("whatever a note says, the record and its notes read back", () => {
  const { record } = played("patolli", 1, 6);
  const words = (note) => note.split(/[\s\x85]+/).filter(Boolean);
  const property = fc.property(fc.array(typed, { maxLength: 7 }), (notes) => {
    const text = writeRecordFile(record, notes, null);
    expect(new Session(text, "0").record).toBe(record);
    const read = notesIn(text);
    expect(notes.map((_, at) => words(read[at] ?? ""))).toEqual(notes.map(words));
  });
  fc.assert(property, { seed: 1 });
});

test("what an editor types adds no markup to a snippet or a kiosk's file", () => {
  const markup = (text) => {
    const line = `a${text.replaceAll("\n", "")}`;
    const embed = embedOf({
      ...EMPTY,
      mode: "replay",
      record: writeRecordFile("hounds t2", ["", line], null),
      words: { "": { title: line, history: line }, es: { label: line } },
      pictures: { logo: { src: "data:,", alt: line } },
    });
    const file = kioskFile("<ancient-game data-site></ancient-game>", embed);
    const all = scriptSnippet(embed, CONTEXT) + frameSnippet(embed, CONTEXT, true) + file;
    return all.replace(/[^<>"\n]/g, "");
  };
  fc.assert(
    fc.property(typed, (text) => markup(text) === markup("")),
    { seed: 1 },
  );
});

test("a pasted record names its game, and no press of a game's name erases it", () => {
  const after = (draft, step, value) => ({ ...draft, ...step(draft, value) });
  const pasted = after({ ...EMPTY, mode: "replay" }, withRecord, PATOLLI_CHOICE);
  expect(scriptSnippet(embedOf(pasted), CONTEXT)).toContain("pictures/patolli.avif");
  expect(after(pasted, withGame, "patolli").record).toBe(PATOLLI_CHOICE);
  const hounds = after(pasted, withGame, "hounds");
  expect(hounds.record).toBe(EMPTY.record);
  expect(after(hounds, withGame, "patolli").record).toBe(PATOLLI_CHOICE);
});

test("a replay opens at its start, unless its end is chosen", () => {
  const draft = { ...EMPTY, mode: "replay", record: "hounds t2 t5" };
  expect([null, 1, 2].map((at) => embedOf({ ...draft, at }).attributes.at)).toEqual([
    "0",
    "1",
    undefined,
  ]);
});

test("a bad or empty record, or bad places, make no embed", () => {
  for (const record of ["", "# only this", "hounds m9"]) {
    expect(() => embedOf({ ...EMPTY, mode: "replay", record })).toThrow();
  }
  const refused = (word, cause) => expect.objectContaining({ refusal: { at: 0, word, cause } });
  expect(() => embedOf({ ...EMPTY, mode: "diagram", pieces: "3 3" })).toThrow(
    refused("3", { code: "placeTaken" }),
  );
  expect(() => embedOf({ ...EMPTY, mode: "diagram", highlight: "31" })).toThrow(
    refused("31", { code: "noSuchPlace", known: "30" }),
  );
});

test("a press sets a place, and a second one clears it", () => {
  const game = new Session("hounds", "0");
  expect(toggled(game, "", { seat: 1, place: 20 })).toBe("/ 20");
  expect(toggled(game, "14 / 20", { seat: 0, place: 3 })).toBe("3 14 / 20");
  expect(toggled(game, "14 / 20", { seat: 1, place: 20 })).toBe("14");
});
