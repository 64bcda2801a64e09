// The tokens that hold seats in rooms.
import { expect, test } from "vitest";
import { keepToken, tokenFor } from "../../www/features/rooms/tokens.ts";
import { LocalStore } from "../../www/state/storage.ts";

const room = (id: string) => ({ id, server: "https://games.example.org/" });

function browser(stored: Record<string, string> = {}) {
  const backend = {
    getItem: (key) => stored[key] ?? null,
    setItem: (key, text) => Object.assign(stored, { [key]: text }),
  };
  const storage = new LocalStore(() => backend);
  return { storage, library: { store: (key, value) => storage.write(key, value) } };
}

test("a token stays however many other rooms are used", () => {
  const page = browser();
  for (let count = 0; count < 1000; count++) keepToken(page, room(`r${count}`), `token-${count}`);
  expect(tokenFor(page.storage, room("r0"))).toBe("token-0");
  expect(tokenFor(page.storage, { id: "r0", server: "https://other.example.org/" })).toBe(null);
});

test("a token in the released list is read, until the room gets another", () => {
  const tokens = [["https://games.example.org/abc", "old"]];
  const page = browser({ "sticks-and-beans:seats": JSON.stringify({ version: 1, tokens }) });
  expect(tokenFor(page.storage, room("abc"))).toBe("old");
  keepToken(page, room("abc"), "new");
  expect(tokenFor(page.storage, room("abc"))).toBe("new");
});
