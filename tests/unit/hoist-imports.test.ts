import { expect, test } from "vitest";
import { hoistImports } from "../../tools/build/hoist-imports.ts";

const chunks = {
  "a/game.js": { type: "chunk", imports: [] },
  "a/lobby.js": { type: "chunk", imports: ["a/game.js", "a/helpers.js"] },
  "a/helpers.js": { type: "chunk", imports: [] },
  "a/lesson.js": { type: "chunk", imports: ["a/lobby.js"] },
};

const render = (code) =>
  hoistImports().renderChunk(code, { fileName: "a/game.js" }, {}, { chunks });

test("a lazy file is asked for together with all that it needs and the caller lacks", async () => {
  const asked = [];
  const load = async (path) => asked.push(path) && path;
  const code = render('import("./lesson.js")').replaceAll("import(", "load(");
  const result = Function("load", `return ${code}`)(load);
  expect(asked).toEqual(["./lesson.js", "./lobby.js", "./helpers.js"]);
  expect(await result).toBe("./lesson.js");
});

test("a file that needs nothing more is imported as it was", () => {
  expect(render('import("./helpers.js")')).toBe('import("./helpers.js")');
});

test("a page's script names the imports of its imports", () => {
  const entry = { fileName: "a/lesson.js", imports: ["a/lobby.js"], isEntry: true };
  const code = hoistImports().renderChunk("start();", entry, {}, { chunks });
  expect(code).toBe('start();\nimport "./game.js";\nimport "./helpers.js";');
});
