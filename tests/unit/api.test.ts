// `sticks-and-beans/core` as plain JavaScript calls it, in the package's build.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { LIB } from "../../tools/folders.ts";
import { writeLink } from "../../www/core/saves-bindings.ts";
import "./core.ts";

const CORE = pathToFileURL(join(LIB, "core.js")).href;
const { games, loadMaster, readLink, Session } = await import(CORE);
const CHOICE = "hounds:carter t1 t2 m0 t3 m0 t2";

test("a session has the members that the manual names, and no others", () => {
  const members = Object.getOwnPropertyNames(Session.prototype).sort().join(" ");
  expect(members).toBe(
    "act chances clone constructor findPuzzle hint history move puzzle record review seed setup " +
      "suggest throwDice undo view",
  );
  expect(games().map(({ name }) => name)).toEqual(["hounds", "patolli"]);
});

test("a seed is a number, a bigint or digits", () => {
  for (const seed of [7, 7n, "7"]) expect(new Session("hounds", seed).seed).toBe("7");
  expect(new Session("hounds", 2n ** 64n - 1n).seed).toBe("18446744073709551615");
  expect(new Session("hounds").seed).not.toBe(new Session("hounds", null).seed);
});

test("a wrong argument is a TypeError, and changes nothing", async () => {
  const game = new Session(CHOICE, 1);
  await loadMaster(game);
  const never = [game.view().choices[0], [], true, Symbol(), () => 1, -1, 1.5, Number.NaN, 2 ** 64];
  const missing = [undefined, null];
  const calls = [
    [(record) => new Session(record), 3, game, ...missing],
    [(seed) => new Session("hounds", seed), "", "seven", "-1", -1n, 2n ** 64n],
    [(day) => Session.ofDay(day), "3", new Date(), ...missing],
    [(word) => game.act(word), 3, ...missing],
    [(from) => game.move(from), "m0", 256, ...missing],
    [(keep) => game.undo(keep), "1", 2 ** 32, ...missing],
    [(level) => game.suggest(level), 1, "expert", ...missing],
    [(difficulty) => game.findPuzzle(difficulty), "hard", ...missing],
    [(address) => readLink(address), 3, ...missing],
  ];
  for (const [call, ...wrong] of calls) {
    for (const value of [...never, ...wrong]) {
      expect(() => call(value), `${call}`).toThrow(TypeError);
    }
  }
  await expect(loadMaster(CHOICE)).rejects.toThrow(TypeError);
  expect(game.record).toBe(CHOICE);
  expect(game.hint()).toMatchObject({ from: game.suggest("master").from, rough: false });
});

test("what the rules refuse says why", () => {
  const cause = expect.objectContaining({ code: "illegalMove" });
  const refused = expect.objectContaining({ refusal: { at: 7, word: "m9", cause } });
  expect(() => new Session(CHOICE).move(9)).toThrow(refused);
});

test("a clone plays on by itself, with the same dice and the master", async () => {
  const game = new Session(CHOICE, 1);
  await loadMaster(game);
  const clone = game.clone();
  expect(clone.chances()).toEqual(game.chances());
  expect(clone.move(1).beats[0].event).toMatchObject({ type: "moved", from: 1, path: [2, 3] });
  expect(game.record).toBe(CHOICE);
  game.act("m1");
  expect(clone.throwDice()).toEqual(game.throwDice());
});

test("a link gives its game", () => {
  const address = `https://games.example.org/#${writeLink({ kind: "puzzle", record: CHOICE })}`;
  for (const given of [address, new URL(address), `Try this: ${address}!`]) {
    expect(readLink(given)).toEqual({ kind: "puzzle", record: CHOICE });
  }
  expect(readLink("https://games.example.org/")).toBeNull();
  expect(readLink(`#${writeLink({ kind: "room", id: "abc", server: "" })}`)).toBeNull();
  expect(() => readLink(address.slice(0, -2))).toThrow("damaged");
});

// Node 20 aborted in the 401st game, when it deoptimised a call to wasm that it had inlined.
test("hundreds of games of different shapes run in one process", async () => {
  const script = `
    const { Session } = await import("${CORE}");
    let same = 0;
    for (const spec of ["patolli:quick,pieces=1", "patolli:quick,players=3", "hounds:quick"]) {
      for (let seed = 0; seed < 200; seed++) {
        const game = new Session(spec, \`\${seed}\`);
        for (;;) {
          const { state, choices } = game.view();
          if (state.phase === "over") break;
          if (state.phase === "move") game.act(\`m\${choices[seed % choices.length].from}\`);
          else game.throwDice();
        }
        same += JSON.stringify(new Session(game.record).view()) === JSON.stringify(game.view());
        await new Promise((resolve) => setTimeout(resolve));
      }
    }
    console.log(same);`;
  const running = promisify(execFile)(process.execPath, ["--input-type=module", "-e", script]);
  expect((await running).stdout.trim()).toBe("600");
});

test("no export returns a bare JavaScript value, as the call that aborted did", () => {
  const exports = readFileSync("www/core/generated/advice.d.ts", "utf8").split("InitOutput {")[1];
  expect(exports).toContain("session_view");
  expect(exports.match(/\w+: .*=> any;/g)).toBeNull();
});
