// A socket to a room or a group that notices when it has stalled, and comes back by itself.
import { realClock } from "../../play/clock";
import type { Room } from "../../state/route";
import type { Request as Ask, Reply } from "./protocol.generated";

const QUIET_MILLISECONDS = 3000;
const PATIENCE_MILLISECONDS = 4000;
const FIRST_RETRY_MILLISECONDS = 300;
const LONGEST_RETRY_MILLISECONDS = 4000;
const SOCKET_EVERY = 20;
const GATEWAY_ERRORS = [502, 504];

type Message = { type: string };

export interface Listener<Heard = Reply> {
  heard(reply: Heard): void;
  lost(): void;
}

export class Connection<Sent extends Message = Ask, Heard extends Message = Reply> {
  listener: Listener<Heard>;
  readonly #address: string;
  readonly #health: string;
  readonly #hello: () => Sent;
  #socket: WebSocket | null = null;
  #greeted = "";
  #holders = 0;
  #failures = 0;
  /** Ends the present socket's listeners, or the wait for the next one. */
  #attempt: AbortController | null = null;
  #quiet = new AbortController();

  constructor(server: string, path: string, hello: () => Sent, listener: Listener<Heard>) {
    this.#address = `${server.replace(/^http/, "ws")}api/${path}/socket`;
    this.#health = `${server}health`;
    this.#hello = hello;
    this.listener = listener;
  }

  /** Stays connected while any holder's signal lasts. One holder may hand over to the next. */
  hold(signal: AbortSignal): void {
    if (signal.aborted) return;
    this.#holders++;
    if (!this.#attempt) this.#open();
    signal.addEventListener("abort", () => {
      this.#holders--;
      queueMicrotask(() => {
        if (this.#holders) return;
        this.close();
        this.listener.lost();
      });
    });
  }

  send(ask: Sent | { type: "ping" }): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(ask));
  }

  close(): void {
    this.#attempt?.abort();
    this.#quiet.abort();
    this.#socket?.close();
    this.#attempt = this.#socket = null;
  }

  /** Gives this socket up, and tries another after a while. */
  readonly retry = (): void => {
    const signal = this.#nextAttempt();
    const wait = FIRST_RETRY_MILLISECONDS * 2 ** this.#failures++;
    // Spread out, so that a restarted server isn't met by everyone at once.
    const spread = Math.min(wait, LONGEST_RETRY_MILLISECONDS) * (0.5 + Math.random() / 2);
    realClock.after(spread, signal, () => (this.#failures > 1 ? this.#probe() : this.#open()));
    addEventListener("online", () => this.#open(), { signal });
    this.listener.lost();
  };

  /** Says `hello` afresh if the token has changed since. */
  followToken(): void {
    if (this.#socket && JSON.stringify(this.#hello()) !== this.#greeted) this.#open();
  }

  /**
   * Firefox holds back a new socket for longer after each that fails, up to a minute. So the next
   * one waits until a plain request gets through.
   */
  async #probe(): Promise<void> {
    const signal = this.#nextAttempt();
    realClock.after(PATIENCE_MILLISECONDS * 2, signal, this.retry);
    const asking = fetch(this.#health, { credentials: "omit", cache: "no-store", signal });
    const isUp = await asking.then(
      ({ status }) => !GATEWAY_ERRORS.includes(status),
      () => false,
    );
    if (signal.aborted) return;
    // A proxy may pass only the sockets on.
    if (isUp || this.#failures % SOCKET_EVERY === 0) this.#open();
    else this.retry();
  }

  #nextAttempt(): AbortSignal {
    this.close();
    this.#attempt = new AbortController();
    return this.#attempt.signal;
  }

  #open(): void {
    const signal = this.#nextAttempt();
    try {
      this.#socket = new WebSocket(this.#address);
    } catch {
      // A secure page may not open a plain socket.
      this.retry();
      return;
    }
    const hello = (): void => {
      this.#greeted = JSON.stringify(this.#hello());
      this.#socket?.send(this.#greeted);
    };
    this.#socket.addEventListener("open", hello, { signal });
    this.#socket.addEventListener("message", ({ data }) => this.#receive(data), { signal });
    for (const type of ["close", "error"])
      this.#socket.addEventListener(type, this.retry, { signal });
    addEventListener("offline", () => this.#expectSign(0), { signal });
    this.#expectSign(QUIET_MILLISECONDS);
  }

  #receive(text: string): void {
    this.#expectSign(QUIET_MILLISECONDS);
    const reply: Heard = JSON.parse(text);
    if (reply.type === "room" || reply.type === "group") this.#failures = 0;
    this.listener.heard(reply);
  }

  /** The second wait starts with the ping, so a tab whose timers run late isn't misled. */
  #expectSign(milliseconds: number): void {
    this.#quiet.abort();
    this.#quiet = new AbortController();
    const { signal } = this.#quiet;
    realClock.after(milliseconds, signal, () => {
      this.send({ type: "ping" });
      realClock.after(PATIENCE_MILLISECONDS, signal, this.retry);
    });
  }
}

export const roomConnection = (
  { server, id }: Room,
  token: () => string | null,
  listener: Listener,
): Connection =>
  new Connection<Ask, Reply>(
    server,
    `rooms/${id}`,
    () => ({ type: "hello", token: token() }),
    listener,
  );
