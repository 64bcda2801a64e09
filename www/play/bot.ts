import { Session } from "../core/bindings";
import { lazily } from "../core/load";
import type { Level, Review } from "../core/types";
import type { Answer, Question } from "./bot-job";
import type { Table } from "./table";

/** After so many positions of a review, other questions get their turn. */
const STUDIED_AT_A_TIME = 24;

export interface BotQuery {
  record: string;
  seed: string;
  /** The name of the weights that the master needs for this game, if it has any. */
  weights: string;
  /** For a question that takes one. */
  argument?: number;
}

export const subjectOf = ({ game, setup }: Table): BotQuery => ({
  record: game.record,
  seed: game.seed,
  weights: setup.weights,
});

export class Bot {
  #working = new AbortController();

  /** The place that a bot of this level moves from. */
  async choose(subject: BotQuery, level: Level): Promise<number> {
    if (level === "master") return (await this.ask("suggest", subject)).from;
    // The easy and fair bots look too little ahead to be worth a worker, or a download.
    const session = new Session(subject.record, subject.seed);
    try {
      return session.choose(level);
    } finally {
      session.free();
    }
  }

  async ask<Q extends Question>(question: Q, subject: BotQuery): Promise<Answer<Q>> {
    const { signal } = this.#working;
    const { askMaster } = await lazily(import("./master"));
    return askMaster({ ...subject, question }, signal) as Promise<Answer<Q>>;
  }

  /** Has the master ready before it is asked. A failure is left for the first question to meet. */
  prepare(subject: BotQuery): void {
    this.ask("chances", subject).catch(() => {});
  }

  /** Has the master analyse whatever it has not yet of a game, and remember that. */
  async study(subject: BotQuery): Promise<void> {
    while (!(await this.ask("study", { ...subject, argument: STUDIED_AT_A_TIME })));
  }

  async review(subject: BotQuery): Promise<Review> {
    await this.study(subject);
    return this.ask("reviewSoFar", subject);
  }

  /** Lets go of the worker. Questions still open are never answered. */
  stop(): void {
    this.#working.abort();
    this.#working = new AbortController();
  }
}
