// The remote table on the real core, with the server's messages given by hand.
import { expect, test, vi } from "vitest";
import { RemoteTable } from "../../www/features/rooms/remote-table.ts";
import { CHOICE, MIDGAME } from "../records.ts";
import "./core.ts";

const AT = CHOICE.split(" ").length - 1;
const person = (name) => ({ kind: "person", name, online: true, deserted: false });
const room = (record, more) => ({
  type: "room",
  protocol: 1,
  game: 1,
  record,
  you: 0,
  seats: [person("Ana"), person("Ben")],
  pace: "now",
  offers: [],
  ...more,
});

function sit(record = CHOICE) {
  const connection = { send: vi.fn(), retry: vi.fn(), hold() {} };
  // Whatever else the table tells its screen is of no interest here.
  const left = vi.fn();
  const events = new Proxy({ left }, { get: (known, name) => known[name] ?? (() => {}) });
  const table = new RemoteTable(connection, room(record), events);
  const news = [];
  table.listen(({ type }) => type === "refresh" || news.push(type), new AbortController().signal);
  return { table, connection, news, left, sent: () => connection.send.mock.calls.flat() };
}

test("it changes only when the server says so", () => {
  const { table, sent, news } = sit();
  table.request({ type: "move", from: 15 });
  expect([sent(), table.game.record]).toEqual([
    [{ type: "move", from: 15, game: 1, at: AT }],
    CHOICE,
  ]);
  table.heard({ type: "action", game: 1, at: AT, word: "m15" });
  expect([table.game.record, news]).toEqual([`${CHOICE} m15`, ["steps"]]);
});

test("it offers no help, and its seat can't act while the connection is lost", () => {
  const { table } = sit();
  expect(["undo", "hint", "enter", "seek"].filter((ability) => table.can(ability))).toEqual([]);
  expect([table.driver(0), table.driver(1)]).toEqual(["here", "elsewhere"]);
  table.lost();
  expect([table.driver(0), table.can("rematch")]).toEqual(["elsewhere", false]);
});

test.each([
  ["again if the server never had it", CHOICE, 2],
  ["once if only the reply was lost", `${CHOICE} m15`, 1],
])("after a lost connection, a move is sent %s", (_, record, times) => {
  const { table, sent } = sit();
  table.request({ type: "move", from: 15 });
  table.lost();
  table.heard(room(record));
  expect([sent().length, table.game.record, table.driver(0)]).toEqual([times, record, "here"]);
});

test("an action out of order is not played, and the room is asked for afresh", () => {
  const { table, connection } = sit();
  table.heard({ type: "action", game: 1, at: AT + 1, word: "t1" });
  expect([table.game.record, connection.retry.mock.calls.length]).toEqual([CHOICE, 1]);
});

test("a few missed actions are played out; many, or a rematch, are shown at once", () => {
  for (const [before, after, told] of [
    [MIDGAME, room(`${CHOICE} m15`), "steps"],
    ["hounds", room(MIDGAME), "reset"],
    [MIDGAME, room("hounds", { game: 2 }), "reset"],
  ]) {
    const { table, news } = sit(before);
    table.heard(after);
    expect([table.game.record, news]).toEqual([after.record, [told]]);
  }
});

test("a seat is given up only when the server says so, and is asked for again until then", () => {
  const { table, sent, left } = sit();
  table.leave();
  table.leave();
  table.lost();
  table.heard(room(CHOICE));
  table.heard({ type: "refused", code: "stale", message: "" });
  expect([sent(), left.mock.calls]).toEqual([[{ type: "leave" }, { type: "leave" }], []]);
  table.heard(room(CHOICE, { you: null }));
  expect(left).toHaveBeenCalledOnce();
});

test("a seat that the server could not take back stays its player's", () => {
  const { table, left } = sit();
  table.leave();
  table.heard({ type: "refused", code: "unavailable", message: "" });
  expect([table.isLeaving, table.you, left.mock.calls]).toEqual([false, 0, []]);
});
