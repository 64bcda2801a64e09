// Whole games by link between tables, with nothing passing between them but a link's text.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as advice from "../../www/core/generated/advice.js";
import { Session } from "../../www/core/generated/core.js";
import { setupOf } from "../../www/core/specs.ts";
import { sentenceOf } from "../../www/features/by-link/sentence.ts";
import { LinkTable } from "../../www/features/by-link/table.ts";
import { gameEntry } from "../../www/games/index.ts";
import { seatsForFriends } from "../../www/play/friends.ts";
import { cleanName } from "../../www/play/players.ts";
import { checkedEntry } from "../../www/state/entry.ts";
import {
  adopt,
  begin,
  checked,
  exchangeOf,
  linkEntry,
  receive,
  recipientOf,
  turnOf,
} from "../../www/state/link/exchange.ts";
import { decode, encode } from "../../www/state/link/format.ts";
import { byLinkTexts as catalogue } from "../../www/text/generated/index.ts";
import { LANGUAGES } from "../../www/text/languages.ts";
import { PRESETS } from "./core.ts";
import { sealed, unsealed } from "./sealed.ts";

const NAMES = ["Ana", "Бен", "Cho", ""];
const SPECS = [
  ...PRESETS.filter((spec) => !spec.includes("carter")),
  "hounds:pegs=1",
  "patolli:quick,players=3",
  "patolli:quick,players=4,dice=die",
];

/** A browser: what it has stored, and the table that it opens on that. */
function browser(exchange) {
  const self = {
    entry: linkEntry("game", exchange),
    open: () =>
      new LinkTable(exchangeOf(self.entry), {
        read: () => exchangeOf(checkedEntry(JSON.parse(JSON.stringify(self.entry)))),
        write: (now) => (self.entry = linkEntry("game", now)),
      }),
  };
  return self;
}

/** Presses and chooses as the controller and a player would, until nothing more can happen. */
function play(table, choose): void {
  while (!table.isAtRest) {
    const { turn, moves } = table.view.state;
    const driver = table.driver(turn);
    if (driver === "here") expect(turn).toBe(table.exchange.you);
    else if (turn === table.exchange.you) expect(moves.length).toBeGreaterThan(1);
    const chooses = driver !== "recording" && moves.length;
    table.request(chooses ? { type: "move", from: moves[choose(moves.length)] } : { type: "next" });
  }
}

function send(table): string {
  expect(table.exchange.unsent).toBe(true);
  table.markSent();
  return `#${encode({ kind: "turn", ...turnOf(table.exchange) })}`;
}

/** Plays a game to its last link. A forgetful seat opens each link in a fresh browser. */
function exchange(spec, seed, { forgetful = [], bot = -1 } = {}) {
  const players = NAMES.slice(0, setupOf(spec).seats).map((name, seat) =>
    seat === bot ? { name: "", level: "easy" } : { name, level: null },
  );
  let state = seed;
  const choose = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  const browsers = [browser({ ...begin(spec, players, 0), seed: `${seed}` })];
  const links = [send(browsers[0].open())];
  for (;;) {
    const turn = decode(links.at(-1));
    const to = recipientOf(turn);
    const mine = !forgetful[to] && exchangeOf(browsers[to]?.entry);
    const [standing, now] = mine ? receive(mine, turn) : ["current", adopt(turn, to)];
    expect(standing).toBe("current");
    if (browsers[to]) expect(now.record).toBe(browsers[to].entry.record);
    browsers[to] = browser(now);
    expect(browsers[to].entry.turn).toBe(to);
    const table = browsers[to].open();
    play(table, choose);
    if (!table.exchange.unsent) return { links, browsers, table };
    links.push(send(table));
    expect(browsers[to].entry.turn).not.toBe(to);
  }
}

const games = fc.tuple(
  fc.constantFrom(...SPECS),
  fc.integer({ min: 1, max: 2 ** 30 }),
  fc.array(fc.boolean(), { minLength: 4, maxLength: 4 }),
  fc.boolean(),
);

test("two to four friends reach the seed's own ending, whatever their browsers forget", () => {
  const property = fc.property(games, ([spec, seed, forgetful, withBot]) => {
    const bot = withBot && setupOf(spec).seats > 2 ? 1 : -1;
    const { links, table } = exchange(spec, seed, { forgetful, bot });
    expect(table.view.state.phase).toBe("over");
    expect(["undo", "hint", "enter"].filter((one) => table.can(one))).toEqual([]);
    const fresh = new Session(spec, `${seed}`);
    for (const { word } of table.steps) {
      expect((word[0] === "m" ? fresh.act(word) : fresh.throwDice()).word).toBe(word);
    }
    // A link goes before any throw, at each change of chooser, and with the ending.
    const choosers = table.steps.flatMap(({ seat, choices }) =>
      choices > 1 && seat !== bot ? [seat] : [],
    );
    const first = recipientOf(decode(links[0]));
    const changes = choosers.filter((seat, at) => seat !== (choosers[at - 1] ?? first));
    expect(links.length).toBe(changes.length + 2);
    expect(decode(links[0]).record).toBe(spec);
    expect(Math.max(...links.map(({ length }) => length))).toBeLessThan(200);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test("every earlier link is one's own or an older one, and changes nothing", () => {
  const property = fc.property(games, ([spec, seed]) => {
    const { links, browsers } = exchange(spec.includes("quick") ? spec : "hounds:quick", seed);
    for (const mine of browsers.filter(Boolean).map(({ entry }) => exchangeOf(entry))) {
      const turns = links.map(decode);
      const last = turns.findLastIndex(({ from }) => from === mine.you);
      for (const [at, turn] of turns.slice(0, last + 1).entries()) {
        const [standing, after] = receive(mine, turn);
        expect(standing).toBe(at === last && turn.record === mine.known ? "own" : "older");
        expect(after).toEqual(mine);
      }
    }
  });
  fc.assert(property, { seed: 2, numRuns: 6 });
});

test("a turn that is played again another way departs from the game", () => {
  const { links, browsers } = exchange("hounds:quick", 5);
  const turn = decode(links[2]);
  const to = recipientOf(turn);
  const replies = [0, 1].map((index) => {
    const table = browser(adopt(turn, to)).open();
    play(table, () => index);
    return decode(send(table));
  });
  const friend = adopt(replies[0], 1 - to);
  expect(receive(friend, replies[1])).toEqual(["apart", friend]);
  expect(exchangeOf(browsers[to].entry).seed).toBe(friend.seed);
});

test("a second tab follows, and can't make a choice over again", () => {
  const turn = decode(exchange("hounds:quick", 5).links[2]);
  const shared = browser(adopt(turn, recipientOf(turn)));
  const [one, other] = [shared.open(), shared.open()];
  play(one, () => 0);
  play(other, () => 1);
  expect(other.game.record).toBe(one.game.record);
  expect(shared.entry.record).toBe(one.game.record);
});

test("a changed byte under a true checksum is refused, or is a turn that can be played", () => {
  const links = [5, 6].flatMap((seed) => exchange("patolli:quick,players=3", seed).links);
  const outcomes = new Set();
  const changes = fc.tuple(fc.constantFrom(...links), fc.nat(), fc.nat(255));
  const property = fc.property(changes, ([link, at, byte]) => {
    const bytes = unsealed(link);
    const turn = decode(sealed(bytes.with(2 + (at % (bytes.length - 2)), byte)));
    outcomes.add(turn.kind ?? turn);
    if (turn === "damaged") return;
    const table = browser(adopt(turn, recipientOf(turn))).open();
    play(table, () => 0);
    expect(decode(sealed(bytes.slice(0, at % bytes.length)))).toBe("damaged");
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
  expect(outcomes).toEqual(new Set(["damaged", "turn"]));
});

test("a turn's link of format 2 opens as it did when it was sent", () => {
  expect(decode("#sb3IYMOnNEmAIKglTAGVS3yWyXX5cgxOnYO9v9l7ZaPKziyu2kQNY6KFzMPj7h")).toEqual({
    kind: "turn",
    record:
      "hounds:quick t1 t1 t3 t1 m1 t2 m1 t1 m2 t3 m3 t2 m3 t2 m20 t2 m5 t4 m22 t3 m7 t2 m1 t1 m8 t5 m3 t3 m9 t2 m26 t1 m12 t1 m28 t3 m13 t3 m10 t3",
    seed: "5",
    players: [
      { level: null, name: "Ana" },
      { level: null, name: "Бен" },
    ],
    seen: [40, 22],
    from: 0,
  });
});

test("an entry with throws that are not its seed's is no game by link", () => {
  const mine = exchangeOf(exchange("hounds:quick", 5).browsers[0].entry);
  expect(checked(mine)).toBe(mine);
  for (const change of [{ seed: "6" }, { you: 2 }, { seen: [0] }, { record: "hounds t9" }]) {
    expect(() => checked({ ...mine, ...change })).toThrow();
  }
});

test("each link has a sentence with the names, and the last one keeps the ending to itself", async () => {
  for (const spec of ["hounds", "patolli:gentle"]) {
    const turns = exchange(spec, 5).links.map(decode);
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
        ...exchange(spec, seed).links.map((link) => sentenceOf(words, game, decode(link), "en")),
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

test("the core expects as many links as these exchanges take", () => {
  const counts = Array.from(
    { length: 25 },
    (_, at) => exchange("hounds:quick", at + 1).links.length,
  );
  const mean = counts.reduce((sum, count) => sum + count) / counts.length;
  advice.initSync({ module: readFileSync("www/core/generated/advice.wasm") });
  const expected = new advice.Session("hounds:quick", "0").meanLinks(Uint8Array.of(0, 1), 200);
  expect(Math.abs(mean - expected)).toBeLessThan(1.5);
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
  expect(told(seatsForFriends(3, "", undefined, table))).toBe("- - - 1");
  expect(seatsForFriends(2, "Old", [{ name: "Ana", level: null }])[0][0].name).toBe("Ana");
});

test("a name that can't be seen is no name, and a clean name stays as it is", () => {
  for (const name of ["\u200b\u200d", "\u3164", "\u2800 \u00ad", "\ufe0f", "\u0301", "\u{e0041}"]) {
    expect(cleanName(name)).toBe("");
  }
  expect(cleanName("👩\u200d🚀")).toBe("👩\u200d🚀");
  const names = fc.string({
    unit: fc.constantFrom("a", " ", "\u200b", "\n"),
    maxLength: 60,
    size: "max",
  });
  fc.assert(
    fc.property(names, (name) => cleanName(cleanName(name)) === cleanName(name)),
    { seed: 1 },
  );
});
