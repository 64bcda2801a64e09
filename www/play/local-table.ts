import { openUnseeded, Session } from "../core/bindings";
import { type GameStart, type LocalGame, newSave, updatedSave } from "../core/saves";
import type { Challenge, Seat, Step } from "../core/types";
import { type Player, peopleOf } from "./players";
import { type Ability, type Driver, Table, type TableRequest } from "./table";

function sessionOf({ record, seed, undone = [] }: GameStart): Session {
  const game = new Session(record, seed);
  game.undone = Uint8Array.from(undone);
  return game;
}

/** A game whose dice and record are on this device. */
export class LocalTable extends Table {
  override readonly challenge: Challenge | undefined;
  override readonly day: string | undefined;
  #saved: LocalGame;

  /** A game that has not been saved before will be saved as `id`. Throws if it is no real game. */
  constructor(start: GameStart | LocalGame, id = "") {
    super(sessionOf(start), start.players);
    if (this.players.length !== this.setup.seats) throw new RangeError("players");
    this.#saved = "history" in start ? start : newSave(id, start, this.game);
    const saved = this.#saved;
    this.day = saved.kind === "day" ? saved.day : undefined;
    this.challenge = saved.kind === "local" ? saved.challenge : undefined;
    if (this.challenge) openUnseeded(this.challenge.record);
  }

  /** The game as it stands, ready to be stored. */
  get saved(): LocalGame {
    return this.#saved;
  }

  override get series(): string {
    return this.#saved.series ?? "";
  }

  /** The game as it stands, without its past. */
  get start(): GameStart {
    const { game, players, challenge, day, series } = this;
    const { record, seed, undone } = game;
    return { record, seed, players, undone: [...undone], challenge, day, series };
  }

  driver(seat: Seat): Driver {
    return this.players[seat]?.level ?? "here";
  }

  get ownSeats(): Seat[] {
    return peopleOf(this.players);
  }

  /** In a challenge or a day's game others get the same throws, so nobody may look ahead. */
  can(ability: Ability): boolean {
    const helped = !this.challenge && !this.day;
    return ability === "enter" || ((ability === "undo" || ability === "hint") && helped);
  }

  request(request: TableRequest): void {
    if (request.type === "next") this.#play(this.game.throwDice());
    else if (request.type === "move") this.#play(this.game.move(request.from));
    else if (request.type === "enter") this.#play(this.game.act(request.word));
    else if (request.type === "undo") {
      this.game.undo(request.at);
      this.#saved = updatedSave(this.#saved, this.game, this.players);
      this.tell({ type: "reset" });
    }
  }

  override noteHint(): void {
    this.#saved = updatedSave(this.#saved, this.game, this.players, true);
    this.tell({ type: "refresh" });
  }

  override seat(players: readonly Player[]): void {
    this.#saved = updatedSave(this.#saved, this.game, players);
    super.seat(players);
  }

  /** Takes on the same game as another tab left it. Throws if it is no real game. */
  follow(saved: LocalGame): void {
    const game = sessionOf(saved);
    this.#saved = saved;
    this.catchUp(game);
    if (JSON.stringify(saved.players) !== JSON.stringify(this.players)) super.seat(saved.players);
  }

  #play(step: Step): void {
    this.#saved = updatedSave(this.#saved, this.game, this.players);
    this.play(step);
  }
}

/**
 * How many actions an undo would keep, or -1. It goes back to a person's last choice, or failing
 * that their last move. With real dice any entry may have been a slip of the finger.
 */
export function undoPoint(table: Table, realDice: boolean): number {
  const last = (fewestChoices: number): number =>
    table.steps.findLastIndex(
      ({ seat, choices }, at) =>
        at >= table.fixed && table.driver(seat) === "here" && choices >= fewestChoices,
    );
  if (realDice) return last(0);
  return last(2) >= 0 ? last(2) : last(1);
}
