import { signal } from "@preact/signals";
import { openUnseeded } from "../../core/bindings";
import type { Puzzle, Review, Seat } from "../../core/types";
import { traceOf } from "../../play/places";
import { ReplayTable } from "../../play/replay-table";
import { type Ability, type Driver, NEXT, type TableRequest } from "../../play/table";
import type { Screen } from "../../state/route";

export type ReplayScreen = Screen & { kind: "replay" };

/** A replay with the master's numbers. Once they are asked for, any choice can be made again. */
export class AnalysisTable extends ReplayTable {
  readonly analysed = signal(false);
  /** It may be a first look, until the master has been through the whole game. */
  readonly review = signal<Review | null>(null);
  /** What each move is worth, at the choice after `at` actions. */
  readonly weighed = signal<(Puzzle & { at: number }) | null>(null);
  readonly screen: ReplayScreen;
  readonly #tried: (from: number) => void;

  /** `tried` is told of a move that leaves the game. */
  constructor(screen: ReplayScreen, tried: (from: number) => void) {
    super(openUnseeded(screen.record), screen.players);
    this.screen = screen;
    this.notes = screen.notes ?? [];
    this.#tried = tried;
  }

  override get ownSeats(): Seat[] {
    return this.screen.you === undefined ? [] : [this.screen.you];
  }

  /** The place that the game's next move was made from. */
  get played(): number | undefined {
    return traceOf(this.whole[this.steps.length]?.beats.map(({ event }) => event) ?? [])?.from;
  }

  get advice(): Puzzle | null {
    return this.weighed.value?.at === this.steps.length ? this.weighed.value : null;
  }

  /** The chance to win that the action after `at` others took from its own seat. */
  lossAt(at: number): number {
    const { seat = 0 } = this.whole[at] ?? {};
    const [before, after] = this.review.value?.chances.slice(at, at + 2) ?? [];
    return (before?.[seat] ?? 0) - (after?.[seat] ?? 0);
  }

  override driver(): Driver {
    const chooses = this.paused && this.analysed.value && this.view.choices.length > 1;
    return chooses ? "here" : super.driver();
  }

  /** The review has the chances already. */
  override can(ability: Ability): boolean {
    return !this.analysed.value && super.can(ability);
  }

  override request(request: TableRequest): void {
    if (request.type !== "move") super.request(request);
    else if (request.from === this.played) super.request(NEXT);
    else this.#tried(request.from);
  }

  seek(at: number): void {
    this.request({ type: "seek", at });
  }

  analyse(): void {
    this.analysed.value = true;
    this.request({ type: "pause", paused: true });
  }
}
