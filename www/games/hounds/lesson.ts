import { type HoundsLessonTexts as Texts, houndsLessonTexts as texts } from "../../text/generated";
import { type Lesson, own } from "../lesson";

export const lesson: Lesson<keyof Texts> = {
  texts,
  start: "hounds:quick t2 t1 m1",
  ideas: [
    {
      shows: [{ type: "threw", score: 3 }],
      steps: [
        { line: "side", pointed: own(1, 30), route: [1, 30], picture: "piece" },
        { line: "throw", actions: ["t3"] },
        { line: "count", pointed: "dice" },
      ],
    },
    {
      shows: [{ type: "moved", from: 1, to: 4 }],
      steps: [{ line: "move", actions: ["m1"], pointed: own(4) }],
    },
    {
      shows: [{ type: "rode", from: 6, to: 20 }],
      steps: [
        { line: "turns", watched: "t1 m2", actions: ["t2"] },
        { line: "snake", actions: ["m4"], pointed: own(6), picture: "snake" },
        { line: "rode", watched: "t2 m3", actions: ["t5"], pointed: own(6, 20) },
      ],
    },
    {
      shows: [{ type: "earned" }, { type: "entered", at: 1 }, { type: "again", mark: "nefer" }],
      steps: [
        { line: "five", pointed: "dice" },
        { line: "nefer", actions: ["m20"], pointed: own(25), picture: "nefer" },
        { line: "earned", actions: ["t3"], pointed: own(1) },
      ],
    },
    {
      shows: [{ type: "moved" }],
      steps: [{ line: "choose", actions: ["m1", "m25"] }],
    },
    {
      shows: [
        { type: "finished", at: 30 },
        { type: "captured", seat: 1 },
      ],
      steps: [
        {
          line: "exact",
          watched: "t2 m5",
          actions: ["t2"],
          after: { m1: ["t5"] },
          pointed: own(30),
        },
        { line: "shen", actions: ["m25", "m28"], pointed: own(30), picture: "shen" },
        { line: "end", pointed: [{ seat: 1, pile: "lost" }] },
      ],
    },
  ],
};
