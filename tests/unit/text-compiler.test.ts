import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { createServer } from "vite";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { generate } from "../../tools/texts/generate.ts";
import { compileMessage } from "../../tools/texts/message.ts";
import { compileTexts } from "../../tools/texts/plugin.ts";

let www: string;
beforeEach(() => {
  www = mkdtempSync(join(tmpdir(), "texts-"));
});
afterEach(() => rmSync(www, { recursive: true }));

function put(file, texts) {
  mkdirSync(dirname(join(www, file)), { recursive: true });
  writeFileSync(join(www, file), typeof texts === "string" ? texts : JSON.stringify(texts));
}

const generated = (file) => readFileSync(join(www, "text/generated", file), "utf8");

const STAKES = "{n, plural, one {# stake} other {# stakes}}";
const GOAL = "{goal, select, race {a} other {b}}";

test.each([
  ["a", undefined, "the key is missing"],
  [undefined, "a", "not in en.json"],
  ["a", { deeper: "a" }, "must be a message"],
  [{ deeper: "a" }, ["a"], "must be an object"],
  ["{who}", "{кто}", "{кто} must be named by a plain word"],
  ["{who}", "{name}", "its arguments are name, but must be who"],
  ["{who}", "a", "its arguments are none, but must be who"],
  ["a", "{who}", "its arguments are who, but must be none"],
  ["{who}", "{who", "EXPECT_ARGUMENT_CLOSING_BRACE"],
  ["{n}", "{n, date}", "{n} must be plain, or a simple number, plural or select"],
  [STAKES, STAKES, "{n} lacks the plural form few, many"],
  [STAKES, "{n, plural, =1 {a} other {b}}", "{n} lacks the plural form few, many, one"],
  [STAKES, "{n, plural, one {a} few {b} many {c}}", "MISSING_OTHER_CLAUSE"],
  [STAKES, "{n, plural, two {a} other {b}}", "{n} has no plural form two"],
  [GOAL, "{goal, select, gonka {a} other {b}}", "the cases of {goal} are gonka, other"],
  [GOAL, "{goal, select, race {a} race {c} other {b}}", "DUPLICATE_SELECT_ARGUMENT_SELECTOR"],
])("%j is not translated by %j", (en, ru, why) => {
  put("locales/en.json", { group: { key: en } });
  put("locales/ru.json", { group: { key: ru } });
  expect(() => generate(www)).toThrow(`${join(www, "locales/ru.json")}: group.key: ${why}`);
});

test("a damaged file is named", () => {
  put("locales/en.json", {});
  put("locales/es.json", "{");
  expect(() => generate(www)).toThrow(join(www, "locales/es.json"));
});

test("an argument that any language counts is typed as a number", () => {
  put("locales/en.json", { a: { plain: "a", lost: "{who}: {n} lost" } });
  put("locales/es.json", { a: { lost: `{who}: ${STAKES}`, plain: "a" } });
  generate(www);
  expect(generated("index.ts")).toContain('"plain": string,');
  expect(generated("index.ts")).toContain("(args: { who: string | number; n: number }) => string");
});

test("a removed language leaves nothing", () => {
  for (const file of ["locales/en.json", "locales/es.json"]) put(file, { play: { key: "a" } });
  generate(www);
  expect(generated("index.ts")).toContain('import("./play/es")');
  rmSync(join(www, "locales/es.json"));
  generate(www);
  expect(existsSync(join(www, "text/generated/play/es.ts"))).toBe(false);
});

test("any text, and any argument, stays text", () => {
  const unit = fc.constantFrom(...'`$\\"#\n\r\u2028 an<я');
  const texts = fc.tuple(fc.string({ unit }), fc.string());
  fc.assert(
    fc.property(texts, ([text, who]) => {
      const { code } = compileMessage(`${text}'{'x'}'${text}{who}`, "en");
      expect(new Function("a", `return ${code}`)({ who })).toBe(`${text}{x}${text}${who}`);
    }),
    { seed: 1 },
  );
});

test("the development server compiles an edit", async () => {
  put("locales/en.json", { play: { key: "before" } });
  const server = await createServer({
    root: www,
    configFile: false,
    logLevel: "silent",
    plugins: [compileTexts(www)],
    server: { middlewareMode: true, ws: false },
  });
  try {
    expect(generated("play/en.ts")).toContain("before");
    // The watcher misses an edit made while it starts, so each try makes it again.
    const edit = () => {
      put("locales/en.json", { play: { key: "after" } });
      expect(generated("play/en.ts")).toContain("after");
    };
    await vi.waitFor(edit, { timeout: 50_000, interval: 300 });
  } finally {
    await server.close();
  }
});
