// Records, specs and links are the core's to take apart.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const NOTATION = String.raw`\b\w*(?:[rR]ecord|[sS]pec|[fF]ragment|known|start)\??`;
const TAKING_APART = [
  new RegExp(`${NOTATION}\\.(?:split|includes|startsWith|endsWith|slice|indexOf|match|replace)\\(`),
  /\b\w*(?:[rR]ecord|[sS]pec)\??\.length\b/,
  /`[mt]\$\{/,
  /`\$\{\w+\}:\$\{.*(?:preset|first)\b|`\$\{key\}=/,
];
/** Lists that go by one of those names, and so are no notation. */
const LISTS = /known\??\.(?:includes|slice)/;

const offends = (line) => TAKING_APART.some((pattern) => pattern.test(line)) && !LISTS.test(line);

test("no code outside www/core splits, searches or builds a record, a spec or a link", () => {
  const files = readdirSync("www", { recursive: true }).filter(
    (file) => /\.tsx?$/.test(file) && !/^core\b|generated/.test(file),
  );
  const found = files.flatMap((file) =>
    readFileSync(`www/${file}`, "utf8")
      .split("\n")
      .flatMap((line, at) => (offends(line) ? [`${file}:${at + 1} ${line.trim()}`] : [])),
  );
  expect([files.length > 100, found]).toEqual([true, []]);
});

test("the check knows the usual ways", () => {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is a line of source
  const lines = ['record.includes(" ")', 'table.wholeRecord.split(" ")', "game.act(`m${from}`)"];
  expect(lines.map(offends)).toEqual([true, true, true]);
});
