import type { Session } from "../core/generated/core.js";
import type { Seat } from "../core/types";
import { type Driver, PERSON, type Player, Table } from "./table";

/** A record to step through. It opens at its end, so that it also shows a position. */
export class ReplayTable extends Table {
  readonly words: readonly string[];
  playing = false;

  constructor(game: Session, players?: readonly Player[]) {
    super(game, players ?? game.setup().start.seats.map(() => PERSON));
    this.words = this.steps.map((step) => step.word);
  }

  driver(): Driver {
    return this.playing ? "recording" : "elsewhere";
  }

  get ownSeats(): Seat[] {
    return [];
  }

  override get wholeRecord(): string {
    return [this.setup.spec, ...this.words].join(" ");
  }

  request(): void {
    const word = this.words[this.steps.length];
    if (this.steps.length + 1 >= this.words.length) this.playing = false;
    if (word) this.tell({ type: "steps", steps: [this.game.act(word)] });
  }

  seek(count: number): void {
    this.playing = false;
    this.game.undo(Math.max(0, count));
    for (const word of this.words.slice(this.steps.length, Math.max(0, count))) this.game.act(word);
    this.tell({ type: "reset" });
  }

  toggle(): void {
    if (!this.playing && this.steps.length === this.words.length) this.seek(0);
    this.playing = !this.playing && this.words.length > 0;
    this.tell({ type: "refresh" });
  }
}
