// Games by link between tables, and the words that go with them. The rules are tested in the core.
import { expect, test } from "vitest";
import { adoptTurn, beginByLink, readLink, writeLink } from "../../www/core/saves-bindings.ts";
import { setupOf } from "../../www/core/specs.ts";
import { sentenceOf } from "../../www/features/by-link/sentence.ts";
import { LinkTable } from "../../www/features/by-link/table.ts";
import { gameEntry } from "../../www/games/index.ts";
import { seatsForFriends } from "../../www/play/friends.ts";
import { byLinkTexts as catalogue } from "../../www/text/generated/index.ts";
import { LANGUAGES } from "../../www/text/languages.ts";
import "./core.ts";
import { libraryOn, memoryStorage } from "./storage.ts";

const PLAYERS = ["Ana", "Бен"].map((name) => ({ name, level: null }));

/** Presses and chooses as the controller and a player would, until nothing more can happen. */
function play(table, choice): void {
  while (!table.isAtRest) {
    const { turn, moves } = table.view.state;
    const chooses = table.driver(turn) !== "recording" && moves.length;
    table.request(
      chooses ? { type: "move", from: moves[choice % moves.length] } : { type: "next" },
    );
  }
}

const linkOf = (turn) => `#${writeLink({ kind: "turn", ...turn })}`;

const tableOn = (link, library = libraryOn(memoryStorage())) =>
  new LinkTable(adoptTurn(link, readLink(link).to, undefined, false, []), library);

/** Every link of a game, each opened in a fresh browser. */
function exchange(spec, seed) {
  const { turn } = new LinkTable(beginByLink(spec, PLAYERS, 0, ""), libraryOn(memoryStorage()));
  const links = [linkOf({ ...turn, seed: `${seed}` })];
  for (;;) {
    const table = tableOn(links.at(-1));
    play(table, seed + links.length);
    if (!table.saved.byLink.unsent) return { links };
    links.push(linkOf(table.turn));
  }
}

test("a second tab follows, and can't make a choice over again", () => {
  const [link, store] = [exchange("hounds:quick", 5).links[2], memoryStorage()];
  const [one, other] = [tableOn(link, libraryOn(store)), tableOn(link, libraryOn(store))];
  play(one, 0);
  play(other, 1);
  expect(other.game.record).toBe(one.game.record);
  expect(libraryOn(store).games.map(({ record }) => record)).toEqual([one.game.record]);
});

test("each link has a sentence with the names, and the last one keeps the ending to itself", async () => {
  for (const spec of ["hounds", "patolli:gentle"]) {
    const turns = exchange(spec, 5).links.map(readLink);
    const { texts, panelTexts } = gameEntry(setupOf(spec).game);
    for (const code of LANGUAGES) {
      const game = { ...(await texts.load(code)), ...(await panelTexts.load(code)) };
      const words = await catalogue.load(code);
      const [first, ...said] = turns.map((turn) => sentenceOf(words, game, turn, code));
      expect(first).toContain("Ana");
      expect(said.pop()).not.toMatch(/Ana|Бен/);
      for (const sentence of said) expect(sentence).toMatch(/Ana.*Бен|Бен.*Ana/);
      expect(new Set(said).size).toBeGreaterThan(2);
    }
  }
});

test("a sentence tells what happened, and says so when the friend never had a choice", async () => {
  const words = await catalogue.load("en");
  const said = [];
  for (const spec of ["hounds:quick", "patolli:quick", "patolli"]) {
    const { texts, panelTexts } = gameEntry(setupOf(spec).game);
    const game = { ...(await texts.load("en")), ...(await panelTexts.load("en")) };
    for (let seed = 1; seed <= 6; seed++) {
      said.push(
        ...exchange(spec, seed).links.map((link) => sentenceOf(words, game, readLink(link), "en")),
      );
    }
  }
  expect(said.filter((one) => /played\.|undefined|NaN| 0 /.test(one))).toEqual([]);
  for (const news of [
    /rode the snake up to hole 20\./,
    /moved \d+ cells/,
    /before you had a move/,
  ]) {
    expect(said).toContainEqual(expect.stringMatching(news));
  }
});

test("bots that were chosen keep their seats, and a friend always gets one", () => {
  const seats = (text) =>
    text.split(" ").map((word) => ({ name: "", level: word === "-" ? null : word }));
  const told = ([players, you]) => `${players.map(({ level }) => level ?? "-").join(" ")} ${you}`;
  const chosen = (text) => told(seatsForFriends(seats(text).length, "", seats(text)));
  expect(["- master", "- - fair", "- fair master", "easy - -", "fair fair"].map(chosen)).toEqual([
    "- - 0",
    "- - fair 0",
    "- - master 0",
    "easy - - 1",
    "- - 0",
  ]);
  const table = { players: seats("master - master"), ownSeats: [1] };
  expect(told(seatsForFriends(3, "", undefined, table))).toBe("- - master 1");
  expect(seatsForFriends(2, "Old", [{ name: "Ana", level: null }])[0][0].name).toBe("Ana");
});
