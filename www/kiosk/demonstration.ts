import { Session } from "../core/generated/core.js";
import { setupOf } from "../core/specs";
import type { Seat } from "../core/types";
import { type Driver, NEXT, type Request, Table } from "../play/table";

/** A game between bots, for show. */
export class Demonstration extends Table {
  paused = false;

  /** It plays the rules of `record`, from their start. */
  constructor(record: string) {
    const { spec, seats } = setupOf(record);
    super(
      new Session(spec),
      Array.from({ length: seats }, () => ({ name: "", level: "fair" })),
    );
  }

  driver(): Driver {
    return this.paused ? "elsewhere" : "fair";
  }

  get ownSeats(): Seat[] {
    return [];
  }

  override get allowsHelp(): boolean {
    return false;
  }

  request(request: Request): void {
    const step = request === NEXT ? this.game.throwDice() : this.game.act(request);
    this.tell({ type: "steps", steps: [step] });
  }

  toggle(): void {
    this.paused = !this.paused;
    // A reset stops even the beat on show.
    this.tell({ type: "reset" });
  }
}
