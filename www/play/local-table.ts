import { Session } from "../core/generated/core.js";
import type { Seat } from "../core/types";
import { type Driver, isMove, NEXT, type Player, type Request, Table } from "./table";

/** A friend's finished game, which this one repeats with the same dice and bots. */
export interface Challenge {
  name: string;
  record: string;
  botVersion: number;
}

/** A game whose dice and record are on this device. */
export class LocalTable extends Table {
  readonly challenge: Challenge | undefined;

  constructor(game: Session, players: readonly Player[], challenge?: Challenge) {
    super(game, players);
    this.challenge = challenge;
  }

  driver(seat: Seat): Driver {
    return this.players[seat]?.level ?? "here";
  }

  get ownSeats(): Seat[] {
    return this.players.flatMap(({ level }, seat) => (level ? [] : [seat]));
  }

  /** In a challenge both friends get the same throws, so nobody may look ahead. */
  override get allowsHelp(): boolean {
    return !this.challenge;
  }

  get isUnderWay(): boolean {
    return this.steps.length > 0 && this.view.state.phase !== "over";
  }

  request(request: Request): void {
    if (request === NEXT) this.tell({ type: "steps", steps: [this.game.throwDice()] });
    else this.act(request);
  }

  /** Throws the core's refusal, if there is one. */
  act(word: string): void {
    this.tell({ type: "steps", steps: [this.game.act(word)] });
  }

  seat(players: readonly Player[]): void {
    this.players = players;
    this.tell({ type: "refresh" });
  }

  /**
   * How many actions an undo would keep, or -1. It goes back to a person's last choice, or failing
   * that their last move. With real dice any entry may have been a slip of the finger.
   */
  undoPoint(realDice: boolean): number {
    const last = (fewestChoices: number): number =>
      this.steps.findLastIndex(
        (step) => this.driver(step.seat) === "here" && step.choices >= fewestChoices,
      );
    if (realDice) return last(0);
    return last(2) >= 0 ? last(2) : last(1);
  }

  undo(keep: number): void {
    this.game.undo(keep);
    this.tell({ type: "reset" });
  }
}

/** A finished game of one person against bots, on the seed's own dice, can be set to a friend. */
export function canChallenge(table: Table): boolean {
  const { view, ownSeats, setup, game, steps } = table;
  if (!(table instanceof LocalTable) || view.state.phase !== "over" || ownSeats.length !== 1) {
    return false;
  }
  const fresh = new Session(setup.spec, game.seed);
  return steps.every(
    (step) => (isMove(step) ? fresh.act(step.word) : fresh.throwDice()).word === step.word,
  );
}
