import { computed, signal } from "@preact/signals";
import { continues, Session } from "../../core/bindings";
import { type GameOf, isSameWrite } from "../../core/saves";
import { actorByLink, advanceByLink, sentByLink, turnByLink } from "../../core/saves-bindings";
import type { Seat, Turn } from "../../core/types";
import { type Driver, Table, type TableRequest } from "../../play/table";
import type { Library } from "../../state/library";
import { mergeInto } from "../../state/merging";

type LinkGame = GameOf<"link">;

/** A game by link. It walks along what the core says must happen, up to the next real choice. */
export class LinkTable extends Table {
  override readonly recaps = true;
  readonly #saved;
  readonly #library: Library;
  readonly #actor = computed(() => actorByLink(this.saved));
  readonly #turn = computed(() => turnByLink(this.saved));

  constructor(saved: LinkGame, library: Library) {
    super(new Session(saved.record, saved.seed), saved.players);
    this.#saved = signal(saved);
    this.#library = library;
  }

  get saved(): LinkGame {
    return this.#saved.value;
  }

  /** What the link that hands the game on holds. */
  get turn(): Turn {
    return this.#turn.value;
  }

  override get series(): string {
    return this.saved.series ?? "";
  }

  get ownSeats(): Seat[] {
    return [this.turn.from];
  }

  /** Nothing more can happen here: the game is over, or waits for a friend. */
  get isAtRest(): boolean {
    return this.#actor.value === "elsewhere";
  }

  driver(seat: Seat): Driver {
    const actor = this.#actor.value;
    return actor === "here" ? (this.players[seat]?.level ?? actor) : actor;
  }

  can(): boolean {
    return false;
  }

  override attend(signal: AbortSignal): void {
    // This table's own write is heard too, and must first have been told.
    const heard = (): void => queueMicrotask(() => signal.aborted || this.#follow());
    signal.addEventListener(
      "abort",
      computed(() => this.#library.get(this.saved.id)).subscribe(heard),
    );
  }

  request(request: TableRequest): void {
    // A choice that another tab has made can't be made again.
    if (this.#follow()) return;
    this.#keep(advanceByLink(this.saved, request.type === "move" ? request.from : undefined));
  }

  markSent(): void {
    this.#follow();
    if (this.isAtRest) this.#keep(sentByLink(this.saved));
  }

  /** Takes on what another tab has stored. Returns whether that was news. */
  #follow(): boolean {
    const { id, record } = this.saved;
    let stored = this.#library.read(id);
    if (!stored || isSameWrite(stored, this.saved)) return false;
    if (!continues(stored.record, record)) {
      // Both tabs wrote at once.
      mergeInto(this.#library, this.saved);
      stored = this.#library.read(id);
    }
    if (stored?.kind !== "link") return false;
    this.#show(stored);
    this.seat(stored.players);
    return true;
  }

  #keep(game: LinkGame): void {
    this.#library.put(game);
    this.#show(game);
  }

  #show(game: LinkGame): void {
    this.#saved.value = game;
    this.catchUp(new Session(game.record, game.seed));
  }
}
