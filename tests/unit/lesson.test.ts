import { describe, expect, test } from "vitest";
import { LessonTable } from "../../www/features/lesson/table.ts";
import { GAME_NAMES, gameEntry } from "../../www/games/index.ts";
import { NEXT } from "../../www/play/table.ts";
import { Tips } from "../../www/play/tips.ts";
import { LANGUAGES } from "../../www/text/languages.ts";
import "./core.ts";

/** What fits two lines on a phone. */
const LONGEST_LINE = 50;

/** Plays a lesson through, and gives the stages with the learner's events in each. */
function follow(lesson, choose, keeper?) {
  const table = new LessonTable(lesson, keeper);
  const stages = [];
  for (;;) {
    const stage = table.stage();
    while (table.driver() === "recording") {
      expect(table.view.state.turn, stage.line).not.toBe(0);
      table.request(NEXT);
    }
    const [before, { turn, moves }] = [table.steps.length, table.view.state];
    if (!stage.actions) table.next();
    else {
      expect(turn, stage.line).toBe(0);
      table.request(moves.length ? { type: "move", from: choose(moves) } : NEXT);
    }
    const acted = stage.actions ? table.steps.slice(before) : [];
    stages.push({
      ...stage,
      moves,
      events: acted.flatMap(({ beats }) => beats.map(({ event }) => event)),
    });
    if (stage.isLast) return { table, stages };
    expect(table.stage()).not.toBe(stage);
  }
}

describe.each(GAME_NAMES)("the lesson of %s", async (game) => {
  const { lesson } = await gameEntry(game).loadLesson();
  const steps = lesson.ideas.flatMap((idea) => idea.steps);

  test.each([0, -1])("is legal and shows each idea, for one who chooses move %i", (pick) => {
    const { table, stages } = follow(lesson, (moves) => moves.at(pick));
    expect(stages.map(({ line }) => line)).toEqual(steps.map(({ line }) => line));
    for (const [index, { shows }] of lesson.ideas.entries()) {
      const events = stages.filter(({ idea }) => idea === index).flatMap((one) => one.events);
      for (const event of shows) expect(events).toContainEqual(expect.objectContaining(event));
    }
    // So the first and the last choice are all that there are.
    expect(
      stages.filter(({ moves }) => moves.length > 1).flatMap(({ moves }) => moves).length,
    ).toBeLessThan(3);
    expect(table.setup).toMatchObject({ game, preset: gameEntry(game).first });
    // The usual ending would take the place of Play.
    expect(table.view.state.phase).not.toBe("over");
  });

  test.each([0, -1])("resumes at every stage, for one who chooses move %i", (pick) => {
    const kept = [];
    const keeper = { read: () => [], write: (answers) => kept.push([...answers]) };
    const { table } = follow(lesson, (moves) => moves.at(pick), keeper);
    const resume = (answers) => new LessonTable(lesson, { read: () => answers, write() {} });
    const lines = steps.map(({ line }) => line);
    expect(kept.map((answers) => resume(answers).stage().line)).toEqual(lines.slice(1));
    expect(resume([...kept.at(-1), null]).game.record).toBe(table.game.record);
    expect(resume([null, 99, null]).stage().line).toBe(lines[1]);
  });

  test("skips ahead only after Next, and ends without an action", () => {
    for (const [index, { skipped }] of steps.entries()) {
      if (skipped) expect(steps[index - 1].actions).toBeUndefined();
    }
    expect(steps.at(-1).actions).toBeUndefined();
  });

  test.each(LANGUAGES)("has a short line for each step in %s, and no other", async (code) => {
    const lines = await lesson.texts.load(code);
    expect(Object.keys(lines)).toEqual(steps.map(({ line }) => line));
    expect(Object.values(lines).filter(({ length }) => length > LONGEST_LINE)).toEqual([]);
  });

  test("leaves no tip for what it teaches", async () => {
    const { tips: texts } = await gameEntry(game).texts.load("en");
    const { table, stages } = follow(lesson, ([first]) => first);
    const shown = [];
    const source = {
      text: (key) => texts[key],
      isNew: () => true,
      shown: (key) => shown.push(key),
    };
    for (const event of stages.flatMap(({ events }) => events)) {
      new Tips(source, { after() {} }).notice(event, table.setup.dice, AbortSignal.abort());
    }
    expect(shown).toEqual([]);
  });
});
