import { signal } from "@preact/signals";
import { openUnseeded } from "../../core/bindings";
import type { Puzzle, Seat, Worth } from "../../core/types";
import { PERSON } from "../../play/players";
import { type Driver, Table, type TableRequest } from "../../play/table";

/** One choice. Any move can be tried and taken back, but the first is the answer. */
export class PuzzleTable extends Table {
  override readonly guided = true;
  readonly puzzle: Puzzle;
  readonly mover: Seat;
  readonly answer = signal<Worth | undefined>(undefined);
  readonly #start: number;
  readonly #answered: (answer: Worth) => void;

  constructor(puzzle: Puzzle, answered: (answer: Worth) => void) {
    const game = openUnseeded(puzzle.record);
    const { turn, seats } = game.view().state;
    // The chances assume that the master plays on.
    super(
      game,
      seats.map((_, seat) => (seat === turn ? PERSON : { name: "", level: "master" })),
    );
    this.puzzle = puzzle;
    this.#answered = answered;
    this.mover = turn ?? 0;
    this.#start = this.steps.length;
  }

  /** A move has been made, and not yet taken back. */
  get isTrying(): boolean {
    return this.steps.length > this.#start;
  }

  driver(): Driver {
    return this.isTrying ? "elsewhere" : "here";
  }

  get ownSeats(): Seat[] {
    return [this.mover];
  }

  can(): boolean {
    return false;
  }

  request(request: TableRequest): void {
    if (request.type !== "move") return;
    const step = this.game.move(request.from);
    const worth = this.puzzle.moves.find(({ from }) => from === request.from);
    if (worth && !this.answer.value) {
      this.answer.value = worth;
      this.#answered(worth);
    }
    this.play(step);
  }

  takeBack(): void {
    this.game.undo(this.#start);
    this.tell({ type: "reset" });
  }
}
