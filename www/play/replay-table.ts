import type { Session } from "../core/bindings";
import { openUnseeded } from "../core/bindings";
import type { Seat, Step } from "../core/types";
import { PERSON, type Player } from "./players";
import { type Ability, type Driver, Table, type TableRequest } from "./table";

interface Recording {
  record: string;
  players?: readonly Player[];
  notes?: readonly string[];
  at?: number;
}

/** It opens after `at` actions, or else at its end, so that it also shows a position. */
export function openReplay({ record, players, notes = [], at }: Recording): ReplayTable {
  const table = new ReplayTable(openUnseeded(record), players);
  table.notes = notes;
  if (at !== undefined) table.request({ type: "seek", at });
  return table;
}

/** A record to step through. */
export class ReplayTable extends Table {
  override readonly isReplay = true;
  readonly #whole: string;
  readonly #words: readonly string[];

  constructor(game: Session, players?: readonly Player[]) {
    super(game, players ?? game.setup().start.seats.map(() => PERSON));
    this.#whole = game.record;
    this.#words = this.steps.map((step) => step.word);
    this.pause(true);
  }

  driver(): Driver {
    return this.paused ? "elsewhere" : "recording";
  }

  get ownSeats(): Seat[] {
    return [];
  }

  can(ability: Ability): boolean {
    return ability === "hint";
  }

  override get wholeRecord(): string {
    return this.#whole;
  }

  request(request: TableRequest): void {
    const [at, end] = [this.steps.length, this.#words.length];
    if (request.type === "seek") this.#seek(Math.max(0, request.at));
    else if (request.type === "pause") {
      if (!request.paused && at === end) this.#seek(0);
      this.pause(request.paused || !end);
      this.tell({ type: "refresh" });
    } else if (request.type === "next") {
      if (at + 1 >= end) this.pause(true);
      this.play(...this.#act(at, at + 1));
    }
  }

  #act(from: number, to: number): Step[] {
    return this.#words.slice(from, to).map((word) => this.game.act(word));
  }

  #seek(at: number): void {
    this.pause(true);
    this.game.undo(at);
    this.#act(this.steps.length, at);
    this.tell({ type: "reset" });
  }
}
