// The master's work, the same in the worker and on the main thread.
import type * as advice from "../core/advice-bindings";

export type Question =
  "suggest" | "hint" | "chances" | "study" | "reviewSoFar" | "givenAway" | "puzzle" | "findPuzzle";
export type Answer<Q extends Question> = ReturnType<advice.Session[Q]>;

export interface Job {
  question: Question;
  record: string;
  seed: string;
  weights: Uint8Array;
  argument?: number;
}

export type Reply = { id: number; answer: unknown } | { id: number; error: string };

export function work(Session: typeof advice.Session, job: Job): unknown {
  const { question, record, seed, weights, argument } = job;
  const session = new Session(record, seed);
  try {
    session.loadWeights(weights);
    return question === "suggest"
      ? session.suggest("master")
      : session[question](argument as number);
  } finally {
    session.free();
  }
}
