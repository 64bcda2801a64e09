// The controller on the real core, with a clock and a bot that the test works by hand.
import fc from "fast-check";
import { expect, test } from "vitest";
import { duration } from "../../www/board/choreography.ts";
import { Session } from "../../www/core/generated/core.js";
import { Controller } from "../../www/play/controller.ts";
import { LocalTable, undoPoint } from "../../www/play/local-table.ts";
import { PERSON } from "../../www/play/players.ts";
import { isMove } from "../../www/play/steps.ts";
import { CHOICE, MIDGAME, NEEDS_ONE } from "../records.ts";
import { PRESETS } from "./core.ts";

const BOT = { name: "", level: "fair" } as const;

const undo = (table) => table.request({ type: "undo", at: undoPoint(table, false) });
const enter = (table, word) => table.request({ type: "enter", word });

function seat(record: string, players = [PERSON, BOT], seed = 1) {
  const table = new LocalTable({ record, seed: `${seed}`, players });
  const life = new AbortController();
  const shown = [];
  const thoughts = [];
  let timers = [];
  let now = 0;
  const dice = { real: false };
  const controller = new Controller(table, {
    clock: {
      now: () => now,
      after: (wait, signal, then) => timers.push({ due: now + wait, signal, run: then }),
    },
    duration,
    slowness: () => 1,
    autoMove: () => true,
    realDice: () => dice.real,
    think(level) {
      const from = table.game.choose(level);
      return new Promise((resolve) => thoughts.push(() => resolve(from)));
    },
    show: (_, { event }) => shown.push({ event, at: now }),
    changed() {},
    failed(error) {
      throw error;
    },
  });
  controller.run(life.signal);

  const pending = () => timers.filter(({ signal }) => !signal.aborted);
  /** Ends the one wait that there is, if there is one. */
  function tick(): boolean {
    const [timer, ...others] = pending();
    expect(others).toEqual([]);
    timers = [];
    now = timer?.due ?? now;
    timer?.run();
    return Boolean(timer);
  }
  async function answer(): Promise<boolean> {
    const asked = thoughts.splice(0);
    for (const thought of asked) thought();
    await Promise.resolve();
    return asked.length > 0;
  }
  async function rest(): Promise<void> {
    while (tick() || (await answer()));
  }
  function press(): void {
    const [from] = table.view.state.moves;
    const before = table.steps.length;
    controller.send(from === undefined ? { type: "throw" } : { type: "move", from });
    expect(table.steps).toHaveLength(before + 1);
  }
  return { table, controller, dice, life, shown, pending, tick, answer, rest, press };
}

test.each(PRESETS)("%s: every event is shown once and in order, to the end", async (spec) => {
  const { table, controller, shown, rest, press } = seat(spec);
  while (controller.phase.kind !== "over") {
    press();
    await rest();
  }
  const events = table.game.history().flatMap(({ beats }) => beats.map(({ event }) => event));
  expect(shown.map(({ event }) => event)).toEqual(events);
  expect(events.at(-1).type).toBe("won");
});

test("a second press makes no second throw or move", () => {
  const throwing = seat(MIDGAME);
  for (const _ of [1, 2]) throwing.controller.send({ type: "throw" });
  expect(throwing.table.game.record).toMatch(new RegExp(`^${MIDGAME} t\\d$`));

  const moving = seat(CHOICE);
  for (const from of [15, 20]) moving.controller.send({ type: "move", from });
  expect(moving.table.game.record).toBe(`${CHOICE} m15`);
});

test("a piece that can't move is neither chosen nor moved", () => {
  const { controller, table } = seat(CHOICE);
  controller.send({ type: "choose", from: 7 });
  controller.send({ type: "move", from: 7 });
  expect([controller.phase, table.game.record]).toEqual([{ kind: "move", chosen: null }, CHOICE]);
});

test.each(["undo", "leaving"])("%s cancels the bot's pending move", async (how) => {
  const { table, controller, life, answer, pending } = seat(CHOICE, [BOT, PERSON]);
  expect(controller.phase.kind).toBe("thinking");
  if (how === "undo") undo(table);
  else life.abort();
  const { record } = table.game;
  await answer();
  expect([table.game.record, pending()]).toEqual([record, []]);
});

test("undo returns to the player's last choice, and the same throws follow", async () => {
  const { table, controller, rest, press } = seat(CHOICE);
  const throwsOf = (who) =>
    table.steps.filter((step) => step.seat === who && !isMove(step)).map(({ word }) => word);
  const play = async (from) => {
    controller.send({ type: "move", from });
    await rest();
    press();
    return [throwsOf(0), throwsOf(1)];
  };
  const seen = await play(15);
  undo(table);
  expect([table.game.record, controller.phase.kind]).toEqual([CHOICE, "move"]);
  expect(await play(20)).toEqual(seen);
});

test("a pass stays long enough to read, twice running too, and repeats are quicker", async () => {
  const { table, shown, rest } = seat(NEEDS_ONE, [PERSON, PERSON]);
  const waits = [];
  for (const rival of ["t1 m4", "t2 m5"]) {
    enter(table, "t2");
    await rest();
    const pass = shown.at(-1);
    expect(pass.event).toMatchObject({ type: "passed", score: 2, why: "overshoot" });
    const next = shown.length;
    for (const word of rival.split(" ")) enter(table, word);
    waits.push(shown[next].at - pass.at);
    await rest();
  }
  expect(waits[1]).toBeLessThan(waits[0]);
  expect(waits[1]).toBeGreaterThan(500);
});

test("the first forced moves wait for a press, and later ones play themselves", async () => {
  const { table, controller, rest, press } = seat("hounds:pegs=1", [PERSON, PERSON]);
  let pressed = 0;
  while (controller.phase.kind !== "over") {
    if (controller.phase.kind === "move") {
      expect(controller.phase.chosen).toBe(table.view.state.moves[0]);
      pressed++;
    }
    press();
    await rest();
  }
  expect(pressed).toBe(3);
  expect(table.steps.filter(isMove).length).toBeGreaterThan(6);
});

test("keep throwing goes on until there is a move to make", async () => {
  const { table, controller, rest } = seat(NEEDS_ONE, [PERSON, BOT], 4);
  controller.keepThrowing(0);
  await rest();
  expect(table.steps.filter(({ beats }) => beats.at(-1).event.type === "passed")).not.toEqual([]);
  expect([controller.phase, controller.keepsThrowing]).toEqual([
    { kind: "move", chosen: 29 },
    false,
  ]);
});

test("keep throwing is for the seat that asked, and ends with real dice", async () => {
  const { table, controller, dice, rest, press } = seat("patolli:stakes=50", [PERSON, PERSON], 2);
  const throwsOf = (who) => table.steps.filter((step) => step.seat === who).length;
  controller.keepThrowing(0);
  await rest();
  expect([throwsOf(0), throwsOf(1), controller.phase.kind]).toEqual([1, 0, "throw"]);
  press();
  await rest();
  expect([throwsOf(0), throwsOf(1), controller.phase.kind]).toEqual([2, 1, "throw"]);
  press();
  dice.real = true;
  await rest();
  expect([throwsOf(0), table.view.state.turn, controller.keepsThrowing]).toEqual([2, 0, false]);
});

test("an undo stops at the actions that a retry has fixed", () => {
  const fixed = CHOICE.split(" ").length - 1;
  const table = new LocalTable({ record: CHOICE, seed: "1", players: [PERSON, BOT] });
  table.fixed = fixed;
  expect([undoPoint(table, false), undoPoint(table, true)]).toEqual([-1, -1]);
  enter(table, "m15");
  expect(undoPoint(table, false)).toBe(fixed);
});

test("whatever is pressed and whenever, the game stays whole and goes on", async () => {
  const doings = ["throw", "move", "choose", "hurry", "tick", "answer", "undo", "keep"] as const;
  const script = fc.array(fc.tuple(fc.constantFrom(...doings), fc.nat(5)), {
    minLength: 80,
    maxLength: 200,
  });
  const property = fc.asyncProperty(fc.constantFrom(...PRESETS), script, async (spec, steps) => {
    const { table, controller, tick, answer, rest } = seat(spec);
    for (const [doing, index] of steps) {
      const from = table.view.state.moves[index % 2] ?? index;
      if (doing === "tick") while (tick() && index % 2);
      else if (doing === "answer") await answer();
      else if (doing === "keep") index % 2 ? controller.stopThrowing() : controller.keepThrowing(0);
      else if (doing !== "undo") controller.send({ type: doing, from });
      else if (undoPoint(table, false) >= 0) undo(table);
    }
    await rest();
    const { state } = table.view;
    expect(state).toEqual(new Session(table.game.record).view().state);
    expect(controller.phase.kind).toBe(state.phase === "opening" ? "throw" : state.phase);
    expect(state.turn ?? 0).toBe(0);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
