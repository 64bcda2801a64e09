import {
  type PatolliLessonTexts as Texts,
  patolliLessonTexts as texts,
} from "../../text/generated";
import { type Lesson, own } from "../lesson";

export const lesson: Lesson<keyof Texts> = {
  texts,
  start: "patolli:gentle",
  ideas: [
    {
      shows: [{ type: "threw", score: 2 }],
      steps: [
        { line: "throw", actions: ["t2"], pointed: own(0), picture: "piece" },
        { line: "count", pointed: "dice" },
      ],
    },
    {
      shows: [{ type: "moved", from: 0, to: 2 }],
      steps: [{ line: "enter", actions: ["m0"], pointed: own(2) }],
    },
    {
      shows: [{ type: "moved", from: 2, to: 12 }],
      steps: [
        { line: "turns", watched: "t4 m0" },
        { line: "route", actions: ["t10"], pointed: own(53), route: [2, 53] },
        { line: "ten", actions: ["m2"], pointed: own(12) },
      ],
    },
    {
      shows: [{ type: "paid", why: "triangle", from: 0, to: null }],
      steps: [
        {
          line: "beware",
          watched: "t3 m4",
          actions: ["t3"],
          pointed: own(15),
          picture: "triangle",
        },
        { line: "triangle", actions: ["m12"], pointed: [...own(15), { purse: null }] },
        { line: "stakes", watched: "t2 m7", actions: ["t2"], pointed: [{ purse: 0 }] },
      ],
    },
    {
      shows: [{ type: "again", mark: "rounded" }],
      steps: [
        { line: "rounded", actions: ["m15"], pointed: own(17), picture: "rounded" },
        { line: "again", actions: ["t10"] },
      ],
    },
    {
      shows: [
        { type: "captured", seat: 1 },
        { type: "paid", why: "capture", to: 0 },
      ],
      steps: [
        { line: "capture", actions: ["m17"], pointed: own(27) },
        { line: "captured", pointed: [{ seat: 1, pile: "hand" }] },
      ],
    },
    {
      shows: [{ type: "finished", to: "home" }],
      steps: [
        {
          line: "exact",
          skipped: "t4 m0 t10 m27 t2 m4 t10 m37 t2 m6 t4 m47 t4 m8",
          actions: ["t2"],
          pointed: own(51),
        },
        { line: "home", actions: ["m51"], pointed: own(53) },
        { line: "end", pointed: [{ seat: 0, pile: "home" }] },
      ],
    },
  ],
};
