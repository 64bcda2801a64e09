// Links as they cross to JavaScript. The format itself is tested in the core.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readLink, writeLink } from "../../www/core/saves-bindings.ts";
import { reachOf } from "../../www/state/link-address.ts";
import "./core.ts";

const RELEASED = JSON.parse(readFileSync("tests/fixtures/release-2/links.json", "utf8"));

test.each(Object.keys(RELEASED))("a released %s link is read and written as it was", (kind) => {
  const { address, decoded } = RELEASED[kind];
  expect(readLink(address)).toMatchObject(decoded);
  expect(`#${writeLink(readLink(address))}`).toBe(address);
});

test.each([
  ["file", ["file:///games.html"]],
  ["computer", ["http://localhost:8080/", "http://127.0.0.1/", "http://[::1]/"]],
  [
    "network",
    [
      "http://192.168.1.7/",
      "http://10.0.0.2/",
      "http://172.20.1.1/",
      "http://desk/",
      "http://desk.local/",
      "http://[fd00::1]/",
    ],
  ],
  [
    null,
    [
      "https://example.org/",
      "http://172.32.0.1/",
      "https://10.example.org/",
      "http://[2001:db8::1]/",
    ],
  ],
])("the reach %s is told from an address's text", (reach, addresses) => {
  expect(addresses.map(reachOf)).toEqual(addresses.map(() => reach));
});
