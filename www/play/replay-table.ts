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
  /** Every step, also those still to come. */
  readonly whole: readonly Step[];
  readonly isFinished: boolean;
  readonly #record: string;

  constructor(game: Session, players?: readonly Player[]) {
    super(game, players ?? game.setup().start.seats.map(() => PERSON));
    this.whole = this.steps;
    this.isFinished = this.view.state.phase === "over";
    this.#record = game.record;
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
    return this.#record;
  }

  request(request: TableRequest): void {
    const [at, end] = [this.steps.length, this.whole.length];
    if (request.type === "seek") this.#seek(Math.max(0, request.at));
    else if (request.type === "pause") {
      if (!request.paused && at === end) this.#seek(0);
      this.pause(request.paused || !end);
      this.tell({ type: "refresh" });
    } else if (request.type === "next") {
      if (at + 1 >= end) this.pause(true);
      this.play(...this.whole.slice(at, at + 1).map(({ word }) => this.game.act(word)));
    }
  }

  protected override history(): Step[] {
    return this.whole.slice(0, this.game.length);
  }

  #seek(at: number): void {
    this.pause(true);
    this.game = openUnseeded(this.#record);
    this.game.undo(at);
    this.tell({ type: "reset" });
  }
}
