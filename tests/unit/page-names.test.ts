import fc from "fast-check";
import { expect, test } from "vitest";
import { addressName, formerEmbedName, moveSaves } from "../../www/state/page-names.ts";
import { LocalStore } from "../../www/state/storage.ts";
import { memoryStorage, sizeOf } from "./storage.ts";

const PREFIX = "sticks-and-beans:";
const ORIGIN = '["hounds","hounds t2",null]';
const bookmark = (id) => JSON.stringify({ version: 1, screen: { kind: "game", id }, seats: [] });
const url = (address) => new URL(address, "https://example.org");

/** All that a page keeps. Only the bookmarks have to be readable. */
const savesOf = (page) => ({
  [`game:a:${page}`]: "A",
  [`game:link-7:${page}`]: "B",
  [`game:done:${page}`]: "{not JSON",
  [`unreadable:game:c:${page}`]: "C",
  [`unreadable-2:game:c:${page}`]: "D",
  [`days:${page}`]: "days",
  [`wins:${page}`]: "wins",
  [`puzzles:${page}`]: "puzzles",
  [`progress:${page}`]: "progress",
  [`lesson:hounds ${page}`]: "lesson",
  [`shown:0${ORIGIN} ${page}`]: bookmark("a"),
  [`shown:#b${ORIGIN} ${page}`]: bookmark("link-7"),
});

function storageWith(values, room = Number.POSITIVE_INFINITY) {
  const backend = memoryStorage();
  for (const [key, value] of Object.entries(values)) backend.setItem(PREFIX + key, value);
  Object.getPrototypeOf(backend).quota = sizeOf(backend) + room;
  const contents = () =>
    Object.fromEntries(Object.keys(backend).map((key) => [key.slice(PREFIX.length), backend[key]]));
  return { storage: new LocalStore(() => backend), contents };
}

test("a page is its path and query, in any order, less what trackers add", () => {
  expect(addressName(url("/a/index.html?utm_source=x&b=2&fbclid=y&a=1#top"))).toBe("/a/?a=1&b=2");
  expect(new Set(["/", "/?p=12", "/?p=13"].map((one) => addressName(url(one)))).size).toBe(3);
});

test("the former name is that of the closest page that was played on", () => {
  const { storage } = storageWith({ ...savesOf("/?"), ...savesOf("/?p=12") });
  const former = (address) => formerEmbedName(storage, { name: "0", origin: ORIGIN }, url(address));
  expect(["/?p=12&x=1", "/?p=13", "/b?p=12"].map(former)).toEqual(["/?p=12", "/?", "/b?p=12"]);
});

test("all of one page's keys move, and no other", () => {
  const others = { settings: "S", ...savesOf("/"), ...savesOf("/?p=1"), ...savesOf("named x /?") };
  const { storage, contents } = storageWith({ ...others, ...savesOf("/?") });
  expect(moveSaves(storage, { from: "/?", to: "page /?" })).toBe(true);
  expect(contents()).toEqual({ ...others, ...savesOf("page /?") });
});

test("a value whose new key is taken stays, and so does the one there", () => {
  const { storage, contents } = storageWith({ ...savesOf("/?"), "wins:new": "newer" });
  moveSaves(storage, { from: "/?", to: "new" });
  expect(contents()).toEqual({ ...savesOf("new"), "wins:new": "newer", "wins:/?": "wins" });
});

test("a slot may take only its own bookmark and game", () => {
  const { storage, contents } = storageWith(savesOf("old"));
  const takes = (owner) => owner === "#b";
  moveSaves(storage, { from: "old", to: "new", takes, slot: { from: "#b", to: "" } });
  const moved = Object.keys(contents()).filter((key) => key.endsWith("new"));
  expect(moved.sort()).toEqual(["game:link-7:new", `shown:${ORIGIN} new`]);
});

test("however little room there is, everything moves or everything stays", () => {
  const property = fc.property(fc.nat(80), (room) => {
    const { storage, contents } = storageWith(savesOf("/?"), room);
    const moved = moveSaves(storage, { from: "/?", to: "page /?" });
    expect(moved).toBe(room >= "page ".length * Object.keys(savesOf("")).length);
    expect(contents()).toEqual(savesOf(moved ? "page /?" : "/?"));
  });
  fc.assert(property, { seed: 1 });
});
