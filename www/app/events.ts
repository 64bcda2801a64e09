// The events that tell the page of a game: `start`, `change` and `gameover`.
import type { Table } from "../play/table";
import type { Screen } from "../state/route";
import type { GameDetail } from "./contract";

const NOT_GAMES: readonly Screen["kind"][] = ["replay", "diagram", "retry", "lesson", "puzzle"];

export class GameEvents {
  readonly #element: HTMLElement;
  /** The record that the page last heard of, or `null` while the element is opening. */
  #told: string | null = null;

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  /** The record that the element opens with is no news. */
  begin(record: string): void {
    this.#told ??= record;
  }

  /** Tells of a table now, and of its changes until the signal ends it. */
  watch(screen: Screen, table: Table, unplayed: boolean, signal: AbortSignal): void {
    // A diagram's table arrives after the element has opened.
    if (screen.kind === "diagram" && !this.#told) this.#told = table.game.record;
    this.#changed(table);
    let awaitsStart = unplayed;
    table.listen(({ type }) => {
      // A room's rematch is on the same table. A game taken back to its beginning has started.
      if (type === "reset" && screen.kind !== "game") awaitsStart = !table.steps.length;
      if (type === "steps" && awaitsStart && !NOT_GAMES.includes(screen.kind)) {
        awaitsStart = false;
        this.#fire(table, "start");
      }
      this.#changed(table);
    }, signal);
  }

  #changed(table: Table): void {
    const { record } = table.game;
    if (this.#told === null || record === this.#told) return;
    this.#told = record;
    this.#fire(table, "change");
    if (table.view.state.phase === "over") this.#fire(table, "gameover");
  }

  #fire({ game }: Table, type: string): void {
    const detail: GameDetail = { record: game.record, state: game.view().state };
    const event = new CustomEvent(type, { detail, bubbles: true, composed: true });
    // Listeners may act at once, so they hear of it when this action has been dealt with.
    queueMicrotask(() => this.#element.dispatchEvent(event));
  }
}
