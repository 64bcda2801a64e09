import { Session } from "../core/generated/core.js";
import type { Seat } from "../core/types";
import { type Driver, NEXT, type Player, REMATCH, type Request, Table } from "../play/table";
import type { Connection, Listener } from "./connection";
import type { Ask, Place, Refusal, Reply, Sitter, WholeRoom } from "./protocol";

/** More missed actions than this are not played out one by one. */
const MOST_CAUGHT_UP = 8;

export interface Host {
  seated(token: string): void;
  refused(refusal: Refusal): void;
  /** Who sits where has changed, or whether this screen is connected. */
  changed(before: { players: readonly Player[]; online: boolean }): void;
}

function playerOf(sitter: Sitter): Player {
  if (sitter.kind === "bot") return { name: "", level: sitter.level };
  if (sitter.kind === "open") return { name: "", level: null, absent: "open" };
  const { name, online, deserted } = sitter;
  return { name, level: null, ...(!online && { absent: deserted ? "deserted" : "away" }) };
}

/** A game whose dice and record are on the room server. It only repeats what the server says. */
export class RemoteTable extends Table implements Listener {
  you: Seat | null;
  online = true;
  readonly #connection: Connection;
  readonly #host: Host;
  #number: number;
  /** The last action asked for. It is sent again if the server never had it. */
  #asked: (Ask & Place) | null = null;

  constructor(connection: Connection, room: WholeRoom, host: Host) {
    super(new Session(room.record), room.seats.map(playerOf));
    this.you = room.you;
    this.#number = room.game;
    this.#connection = connection;
    this.#host = host;
    connection.listener = this;
  }

  driver(seat: Seat): Driver {
    return this.online && seat === this.you ? "here" : "elsewhere";
  }

  get ownSeats(): Seat[] {
    return this.you === null ? [] : [this.you];
  }

  override get allowsHelp(): boolean {
    return false;
  }

  override attend(signal: AbortSignal): void {
    this.#connection.hold(signal);
  }

  request(request: Request): void {
    const place = { game: this.#number, at: this.steps.length };
    if (request === REMATCH) {
      this.ask({ type: "rematch", game: place.game });
      return;
    }
    this.#asked =
      request === NEXT
        ? { type: "throw", ...place }
        : { type: "move", from: Number(request.slice(1)), ...place };
    this.ask(this.#asked);
  }

  ask(ask: Ask): void {
    this.#connection.send(ask);
  }

  heard(reply: Reply): void {
    if (reply.type === "room") this.#catchUp(reply);
    else if (reply.type === "seats") this.#update(reply.seats.map(playerOf), this.online);
    else if (reply.type === "seated") this.#host.seated(reply.token);
    else if (reply.type === "refused") {
      this.#asked = null;
      this.tell({ type: "refresh" });
      this.#host.refused(reply);
    } else if (reply.type === "action") {
      if (this.#isNext(reply)) this.#play([reply.word]);
      else this.#connection.retry();
    }
  }

  lost(): void {
    if (this.online) this.#update(this.players, false);
  }

  #isNext({ game, at }: Place): boolean {
    return game === this.#number && at === this.steps.length;
  }

  #play(words: readonly string[]): void {
    if (words.length) this.tell({ type: "steps", steps: words.map((word) => this.game.act(word)) });
  }

  #catchUp({ game, record, you, seats }: WholeRoom): void {
    const missed = record.split(" ").slice(this.steps.length + 1);
    const follows = game === this.#number && `${record} `.startsWith(`${this.game.record} `);
    this.#number = game;
    this.you = you;
    if (follows && missed.length <= MOST_CAUGHT_UP) this.#play(missed);
    else {
      this.game = new Session(record);
      this.tell({ type: "reset" });
    }
    this.#update(seats.map(playerOf), true);
    if (this.#asked && this.#isNext(this.#asked)) this.ask(this.#asked);
  }

  #update(players: readonly Player[], online: boolean): void {
    const before = { players: this.players, online: this.online };
    Object.assign(this, { players, online });
    this.tell({ type: "refresh" });
    this.#host.changed(before);
  }
}
