import { batch, signal } from "@preact/signals";
import { Session } from "../../core/bindings";
import type { Seat } from "../../core/types";
import type { Player } from "../../play/players";
import { type Ability, type Driver, Table, type TableRequest } from "../../play/table";
import type { Connection, Listener } from "./connection";
import { HARMLESS, playerOf, type Revision, type WholeRoom } from "./protocol";
import type { Request as Ask, Reply, RoomError } from "./protocol.generated";

export type Said = Extract<Reply, { type: "said" }>;

export interface RoomEvents {
  seated?(token: string): void;
  /** The server has taken back the seat that this player gave up. */
  left?(): void;
  refused(error: RoomError): void;
  /** Who sits where has changed, or whether this screen is connected. */
  changed?(before: { players: readonly Player[]; online: boolean }): void;
  /** Anything has happened that the library should know. */
  played?(): void;
  /** The table is on a page until the signal ends it. */
  attend(signal: AbortSignal): void;
}

type Socket = Pick<Connection, "listener" | "hold" | "send" | "retry">;

/** A game whose dice and record are on the room server. It only repeats what the server says. */
export class RemoteTable extends Table implements Listener {
  /** The last phrase that anyone said. */
  readonly said = signal<Said | null>(null);
  /** The last offer of a rematch was turned down, or taken back. */
  readonly declined = signal(false);
  readonly #room;
  readonly #online = signal(true);
  readonly #connection: Socket;
  readonly #events: RoomEvents;
  /** The last action asked for. It is sent again if the server never had it. */
  #asked: (Ask & Revision) | null = null;
  /** The same for taking a seat, or giving it up. */
  readonly #seating = signal<(Ask & { type: "join" | "leave" }) | null>(null);

  constructor(connection: Socket, room: WholeRoom, events: RoomEvents) {
    super(new Session(room.record), []);
    this.#room = signal(room);
    this.#connection = connection;
    this.#events = events;
    this.seat(this.#holders());
    connection.listener = this;
  }

  /** Which of the room's games this is. A rematch raises it. */
  get number(): number {
    return this.#room.value.game;
  }

  get you(): Seat | null {
    return this.#room.value.you;
  }

  get online(): boolean {
    return this.#online.value;
  }

  get isJoining(): boolean {
    return this.#seating.value?.type === "join";
  }

  get isLeaving(): boolean {
    return this.#seating.value?.type === "leave";
  }

  get isSlow(): boolean {
    return this.#room.value.pace === "days";
  }

  get setsPace(): boolean {
    return this.you !== null && (this.#room.value.host ?? this.you) === this.you;
  }

  /** The seats that want a rematch. */
  get offers(): readonly Seat[] {
    return this.#room.value.offers;
  }

  /** The seat that offers to stake its freedom on the next game. */
  get wager(): Seat | undefined {
    return this.#room.value.wager;
  }

  override get series(): string {
    return this.#room.value.series;
  }

  get isFull(): boolean {
    return this.#room.value.seats.every(({ kind }) => kind !== "open");
  }

  /** The others can't go on without this player. */
  get awaitsYou(): boolean {
    const { you, offers } = this;
    if (you === null || !this.isFull) return false;
    if (this.view.state.turn === you) return this.driver(you) === "here";
    return offers.length > 0 && !offers.includes(you);
  }

  driver(seat: Seat): Driver {
    const playsItself = this.isSlow && this.isFull && this.view.choices.length < 2;
    return this.online && seat === this.you && !playsItself ? "here" : "elsewhere";
  }

  get ownSeats(): Seat[] {
    return this.you === null ? [] : [this.you];
  }

  can(ability: Ability): boolean {
    const { you, online, offers } = this;
    if (you === null || !online) return false;
    return ability === "rematch" ? !offers.length : ability === "wager" && !offers.includes(you);
  }

  override attend(signal: AbortSignal): void {
    this.#connection.hold(signal);
    this.#events.attend(signal);
  }

  request(request: TableRequest): void {
    const revision = { game: this.number, at: this.steps.length };
    if (request.type === "rematch")
      this.ask({ type: "offer", game: this.number, wager: request.wager });
    if (request.type !== "next" && request.type !== "move") return;
    this.#asked = { ...(request.type === "next" ? { type: "throw" } : request), ...revision };
    this.ask(this.#asked);
  }

  join(name: string, token: string): void {
    if (this.isJoining) return;
    this.#seating.value = { type: "join", name, token };
    this.ask(this.#seating.value);
  }

  /** The seat stays this player's until the server says otherwise. */
  leave(): void {
    if (this.isLeaving) return;
    this.#seating.value = { type: "leave" };
    this.ask(this.#seating.value);
  }

  ask(ask: Ask): void {
    this.#connection.send(ask);
  }

  heard(reply: Reply): void {
    if (this.isLeaving && reply.type === "room" && reply.you === null) {
      this.#events.left?.();
      return;
    }
    batch(() => {
      if (reply.type === "room") this.#adopt(reply);
      else if (reply.type === "seats") this.#update({ seats: reply.seats });
      else if (reply.type === "pace") this.#update({ pace: reply.pace, host: reply.host });
      else if (reply.type === "said") this.said.value = reply;
      else if (reply.type === "seated") this.#events.seated?.(reply.token);
      else if (reply.type === "offers" && reply.game === this.number) {
        this.declined.value = this.offers.length > 0 && !reply.offers.length;
        this.#update({ offers: reply.offers, wager: reply.wager });
      } else if (reply.type === "refused") {
        this.#asked = null;
        // A throw or a move that came too late says nothing of the seat.
        if (!this.isLeaving || !HARMLESS.includes(reply.code)) this.#seating.value = null;
        this.tell({ type: "refresh" });
      } else if (reply.type === "action") {
        if (this.#isNext(reply)) this.play(this.game.act(reply.word));
        else this.#connection.retry();
        if (this.view.state.phase === "over") this.#update({});
      }
    });
    // Not in the batch: a refusal may change the route, which must be followed before it is told.
    if (reply.type === "refused") this.#events.refused(reply);
    else if (reply.type !== "pong") this.#events.played?.();
  }

  lost(): void {
    if (this.online) this.#update({}, false);
  }

  #isNext({ game, at }: Revision): boolean {
    return game === this.number && at === this.steps.length;
  }

  #adopt(room: WholeRoom): void {
    if (room.game !== this.number) this.declined.value = false;
    this.#room.value = room;
    this.catchUp(new Session(room.record));
    this.#update({}, true);
    if (this.#asked && this.#isNext(this.#asked)) this.ask(this.#asked);
    if (this.isJoining && room.you !== null) this.#seating.value = null;
    if (this.#seating.value) this.ask(this.#seating.value);
  }

  /** After a game, or in a slow one, nobody is missed until the server says that they are. */
  #holders(): Player[] {
    const isOver = this.view.state.phase === "over";
    return this.#room.value.seats.map((holder) => {
      const player = playerOf(holder);
      if (holder.kind !== "person") return player;
      if (holder.deserted) return { ...player, absent: "deserted" };
      return holder.online || this.isSlow || isOver ? player : { ...player, absent: "away" };
    });
  }

  #update(change: Partial<WholeRoom>, online = this.online): void {
    const before = { players: this.players, online: this.online };
    this.#room.value = { ...this.#room.value, ...change };
    this.#online.value = online;
    this.seat(this.#holders());
    this.#events.changed?.(before);
  }
}
