// Every file of tests/vectors, through the wasm that reaches the browser.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Session } from "../../www/core/generated/core.js";
import "./core.ts";

function outcome(record: string): object {
  try {
    return { state: new Session(record).view().state };
  } catch (error) {
    return { at: error.refusal.at };
  }
}

test.each(readdirSync("tests/vectors").filter((file) => file.endsWith(".jsonl")))("%s", (file) => {
  const lines = readFileSync(`tests/vectors/${file}`, "utf8").trim().split("\n");
  for (const { record, state, at } of lines.map((line) => JSON.parse(line))) {
    expect(outcome(record), record).toStrictEqual(state ? { state } : { at });
  }
});
