// The library and its autosave on the real core, with several tabs on one storage.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { isFinished } from "../../www/core/saves.ts";
import { dayGame, puzzlesOf, streakOf, winsOf } from "../../www/core/saves-bindings.ts";
import { LocalTable, undoPoint } from "../../www/play/local-table.ts";
import { PERSON } from "../../www/play/players.ts";
import { autosave } from "../../www/state/autosave.ts";
import { importGamesFile, writeGamesFile } from "../../www/state/games-file.ts";
import { review } from "../../www/state/merging.ts";
import { progressOf } from "../../www/state/progress.ts";
import { localDate } from "../../www/state/today.ts";
import { CHOICE, MIDGAME } from "../records.ts";
import { played } from "./core.ts";
import { libraryOn, memoryStorage, sizeOf, settle as tick } from "./storage.ts";

const BOT = { name: "", level: "fair" };
let life = new AbortController();
afterEach(() => {
  life.abort();
  life = new AbortController();
});

const working = [];

/** Lets other tabs hear of a change, and every merge finish. */
async function settle() {
  do await Promise.all([tick(), ...working.splice(0)]).then(tick);
  while (working.length);
}

function tab(store, { deaf = false, ...config } = {}) {
  const heard = { dropped: vi.fn(), full: vi.fn(), unreadable: vi.fn() };
  const library = libraryOn(store, config, heard);
  if (!deaf) library.follow(life.signal);
  function open(id, record = MIDGAME, players = [PERSON, PERSON]) {
    const table = new LocalTable(library.read(id) ?? { record, seed: "1", players }, id);
    autosave(library, table, { saved() {}, track: (work) => working.push(work) }, life.signal);
    return table;
  }
  return {
    library,
    open,
    ...heard,
    ids: () => library.games.map(({ id }) => id),
    file: () => writeGamesFile(library),
    take: (text) => importGamesFile(library, text, () => {}),
  };
}

function entry(id, record, changed) {
  return { ...new LocalTable({ record, seed: "1", players: [PERSON, BOT] }, id).saved, changed };
}
const fileOf = (games) => JSON.stringify({ format: "sticks-and-beans games", version: 2, games });
const NOTHING = { added: 0, updated: 0, damaged: 0, newerGames: 0, noRoom: 0, progress: false };
const OVER = played("hounds:quick", 1, 10_000).record;
const finished = (count) => Array.from({ length: count }, (_, n) => entry(`over${n}`, OVER, n));

function step(table, choice = 0) {
  const { phase, moves } = table.view.state;
  if (phase === "move") table.request({ type: "move", from: moves[choice % moves.length] });
  else if (phase !== "over") table.request({ type: "next" });
}

test("a game is kept from a person's first action, with what its row shows", () => {
  const { library, open } = tab(memoryStorage());
  const table = open("a", "hounds:quick", [BOT, { name: "Ana", level: null }]);
  step(table);
  expect(library.games).toEqual([]);
  step(table);
  const { turn } = table.view.state;
  expect(library.games).toMatchObject([
    { id: "a", record: table.game.record, game: "hounds", preset: "quick", turn, you: 1 },
  ]);
});

test("each page has its own games, and one tab's write undoes no other's", async () => {
  const store = memoryStorage();
  const [one, two, other] = [tab(store), tab(store), tab(store, { page: "/other" })];
  step(one.open("a"));
  step(two.open("b"));
  await settle();
  for (const ids of [one.ids(), two.ids(), tab(store).ids()])
    expect(ids.sort()).toEqual(["a", "b"]);
  expect(other.ids()).toEqual([]);
  two.library.remove([{ id: "a" }]);
  await settle();
  expect(one.ids()).toEqual(["b"]);
});

test("two tabs follow each other through any moves and undos, with the same dice", async () => {
  const doing = fc.tuple(fc.nat(1), fc.nat(9));
  const property = fc.asyncProperty(
    fc.array(doing, { minLength: 10, maxLength: 30 }),
    async (script) => {
      const store = memoryStorage();
      const tabs = [tab(store), tab(store)];
      const tables = tabs.map(({ open }) => open("a"));
      for (const [which, what] of [[0, 1], ...script]) {
        const table = tables[which];
        const at = undoPoint(table, false);
        if (!what && at >= 0) table.request({ type: "undo", at });
        else step(table, what);
        await settle();
        expect(tables[1 - which].saved).toEqual(table.saved);
      }
      expect(tabs[0].ids()).toEqual(["a"]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 8 });
});

test("a tab that missed the news catches up rather than taking the game back", async () => {
  const store = memoryStorage();
  const table = tab(store).open("a");
  step(table);
  const stale = tab(store, { deaf: true }).open("a");
  for (let count = 0; count < 30; count++) step(table);
  const { record } = table.game;
  step(stale);
  await settle();
  expect([table.game.record, stale.game.record]).toEqual([record, record]);
});

test("when two tabs move differently at once, both games are kept", async () => {
  const store = memoryStorage();
  const tables = [tab(store), tab(store)].map(({ open }) => open("a", CHOICE));
  for (const [choice, table] of tables.entries()) step(table, choice);
  await settle();
  const records = tab(store).library.games.map(({ record }) => record);
  expect(records.sort()).toEqual([`${CHOICE} m15`, `${CHOICE} m20`]);
  expect(tables[0].game.record).toBe(tables[1].game.record);
});

test("a full storage drops the oldest finished games, never one in progress, and says so", () => {
  const store = memoryStorage();
  const { library, ids, dropped } = tab(store);
  for (const one of [entry("old", MIDGAME, -1), ...finished(4)]) library.put(one);
  Object.getPrototypeOf(store).quota = sizeOf(store);
  expect(library.put(entry("new", MIDGAME, 9))).toBe(true);
  expect(ids()).toEqual(["new", "over3", "over2", "over1", "old"]);
  expect(dropped.mock.calls).toEqual([[1]]);
});

test("nothing is dropped where that would not help, and the game lasts as long as the page", () => {
  const store = memoryStorage();
  const { library, ids, dropped, full } = tab(store);
  library.put(finished(1)[0]);
  Object.getPrototypeOf(store).quota = sizeOf(store);
  expect(library.put({ ...entry("huge", MIDGAME, 9), undone: Array(5000).fill(1) })).toBe(false);
  expect([ids(), tab(store).ids(), library.allSaved]).toEqual([
    ["huge", "over0"],
    ["over0"],
    false,
  ]);
  expect(dropped).not.toHaveBeenCalled();
  library.put({ ...entry("huge", MIDGAME, 10), undone: Array(5000).fill(1) });
  library.remove([{ id: "huge" }]);
  expect(full.mock.calls).toEqual([[true], [false]]);
});

test("an embed keeps its latest finished games, and all in progress", () => {
  const { library } = tab(memoryStorage(), { mostFinished: 20 });
  for (const one of [entry("old", MIDGAME, -1), ...finished(25)]) library.put(one);
  expect(library.games.filter(isFinished).map(({ changed }) => changed)).toEqual(
    Array.from({ length: 20 }, (_, n) => 24 - n),
  );
  expect(library.get("old")).toBeDefined();
});

test("a damaged entry is set aside, and a later release's is left alone", () => {
  const store = memoryStorage();
  Object.assign(store, {
    "sticks-and-beans:game:cut:/": '{"version":1,"id":"cut"',
    "sticks-and-beans:game:later:/": '{"version":3}',
  });
  const { ids, unreadable } = tab(store);
  expect([ids(), unreadable.mock.calls]).toEqual([[], [["game:cut:/"]]]);
  expect(Object.keys(store).sort()).toEqual([
    "sticks-and-beans:game:later:/",
    "sticks-and-beans:unreadable:game:cut:/",
  ]);
});

test("two unreadable values under one key are both kept, and a readable game comes back", () => {
  const [store, key] = [memoryStorage(), "sticks-and-beans:game:a:/"];
  for (const text of ["cut", "short"]) tab(Object.assign(store, { [key]: text }));
  store["sticks-and-beans:unreadable:game:b:/"] = JSON.stringify(entry("b", MIDGAME, 1));
  const { library, ids } = tab(store);
  review(library);
  expect(ids()).toEqual(["b"]);
  const aside = Object.entries(store).filter(([name]) => name.includes("unreadable"));
  expect(aside.map(([, text]) => text)).toEqual(["cut", "short"]);
});

test("a file carries every game to another device, once, with the same dice to come", async () => {
  const [here, there] = [tab(memoryStorage()), tab(memoryStorage())];
  here.library.put(entry("lost", played("hounds:quick", 1, 40).record, 1));
  const table = here.open("a", CHOICE);
  for (let count = 0; count < 5; count++) step(table);
  table.request({ type: "undo", at: CHOICE.split(" ").length - 1 });
  expect(await there.take(here.file())).toEqual({ ...NOTHING, added: 2 });
  expect(await there.take(here.file())).toEqual(NOTHING);
  expect(there.library.games).toEqual(here.library.games);
  expect(there.open("a").start).toEqual(table.start);
});

test("a file's game that is further on updates ours, and one that went another way joins it", async () => {
  const { library, take } = tab(memoryStorage());
  const told = [];
  for (const record of [MIDGAME, `${CHOICE} m15`, CHOICE, `${CHOICE} m20`, `${CHOICE} m20`]) {
    const { added, updated } = await take(fileOf([entry("a", record, 1)]));
    told.push(`${added}+${updated}`);
  }
  expect(told).toEqual(["1+0", "0+1", "0+0", "1+0", "0+0"]);
  expect(library.games.map(({ record }) => record).sort()).toEqual([
    `${CHOICE} m15`,
    `${CHOICE} m20`,
  ]);
});

test("whatever tabs and devices do, an exchange of files leaves both with the same games", async () => {
  const doing = fc.tuple(fc.nat(3), fc.nat(9));
  const property = fc.asyncProperty(fc.array(doing, { minLength: 25 }), async (script) => {
    const stores = [memoryStorage(), memoryStorage()];
    const tabs = [0, 1, 2, 3].map((at) => tab(stores[at % 2]));
    const [tables, files] = [tabs.map(({ open }) => open("a", CHOICE)), []];
    for (const [which, what] of script) {
      const at = undoPoint(tables[which], false);
      if (what === 0 && at >= 0) tables[which].request({ type: "undo", at });
      else if (what === 1) files.push(tabs[which].file());
      else if (what === 2 && files.length) await tabs[which].take(files[which % files.length]);
      else step(tables[which], what);
      if (what % 2) await settle();
    }
    await settle();
    files.push(tabs[0].file(), tabs[1].file());
    for (const one of tabs.slice(0, 2)) for (const file of files) await one.take(file);
    await settle();
    const [first, ...others] = tabs.map(({ library }) =>
      library.games.map((one) => one.record).sort(),
    );
    for (const records of others) expect(records).toEqual(first);
    expect(new Set(first).size).toBe(first.length);
    for (const table of tables) expect(first).toContain(table.game.record);
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

test("a bad file is named as such, and a bad game in it costs no other", async () => {
  const { take, ids } = tab(memoryStorage());
  const good = entry("a", MIDGAME, 1);
  for (const text of ["", "null", "[]", MIDGAME, fileOf([good]).slice(0, -9)]) {
    expect(await take(text)).toBe("notOurs");
  }
  expect(await take(fileOf([good]).replace('"version":2', '"version":3'))).toBe("newer");
  const bad = [
    null,
    { ...good, id: "a:b" },
    { ...good, record: "senet" },
    { ...good, players: [PERSON] },
    { ...good, players: [PERSON, { name: 7, level: null }] },
    { ...good, kind: "room", room: { id: "x", server: "javascript:1/" } },
  ];
  const outcome = await take(fileOf([...bad, good]));
  expect(outcome).toEqual({ ...NOTHING, added: 1, damaged: 5, newerGames: 1 });
  expect(ids()).toEqual(["a"]);
});

test("a win counts as it happens, and not once it is undone", async () => {
  const { library, open } = tab(memoryStorage());
  const table = open("a", "patolli", [PERSON, BOT]);
  const wins = () => settle().then(() => winsOf(progressOf(library)).fair);
  table.request({ type: "enter", word: "te" });
  expect(await wins()).toBe(1);
  table.request({ type: "undo", at: 0 });
  expect(await wins()).toBe(0);
});

test("the second release's progress is taken over whole, and travels without its games", async () => {
  const site = JSON.parse(readFileSync("tests/fixtures/release-2/site.json", "utf8"));
  const [old, phone] = [tab(Object.assign(memoryStorage(), site.storage)), tab(memoryStorage())];
  vi.setSystemTime(site.now);
  review(old.library);
  const day = old.library.get("day-2026-12-29");
  old.library.remove(old.library.games);
  expect(await phone.take(old.file())).toEqual({ ...NOTHING, progress: true });
  const progress = progressOf(phone.library);
  expect([streakOf(progress, localDate()), winsOf(progress)]).toEqual([site.streak, site.wins]);
  expect([puzzlesOf(progress)[1], dayGame(progress, day.day, []).record]).toEqual([3, day.record]);
  vi.useRealTimers();
});

test.each([
  ["Pacific/Kiritimati", "2026-12-26"],
  ["Europe/London", "2026-12-25"],
  ["Pacific/Pago_Pago", "2026-12-24"],
])("the day goes by the calendar in %s", (zone, date) => {
  vi.stubEnv("TZ", zone);
  expect(localDate(Date.parse("2026-12-25T10:30Z"))).toBe(date);
  vi.unstubAllEnvs();
});
