import type { App } from "../app/app";
import type { GameEvent } from "../core/types";
import { ofGame } from "../locales";
import { realClock } from "./clock";

const READING_MILLISECONDS = 5500;

/** Explains each thing the first time it happens, one at a time. */
export class Tips {
  readonly #app: App;
  readonly #game: string;
  readonly #announce: (text: string) => void;
  #queue: string[] = [];
  #read = false;

  constructor(app: App, game: string, announce: (text: string) => void) {
    this.#announce = announce;
    this.#app = app;
    this.#game = game;
  }

  get text(): string {
    return (this.#app.settings.tips && this.#texts[this.#queue[0] ?? ""]) || "";
  }

  get #texts(): Readonly<Record<string, string>> {
    return ofGame(this.#app.t.games, this.#game).tips;
  }

  /** A tip is filed under its event's type, with the reason, pile or dice if that matters. */
  notice(event: GameEvent, dice: string, signal: AbortSignal): void {
    const { tips, tipsSeen } = this.#app.settings;
    if (this.#read && event.type === "threw") this.#next(signal);
    const detail = "why" in event ? event.why : "to" in event ? event.to : dice;
    const key = [`${event.type}-${detail}`, event.type].find((name) => name in this.#texts);
    if (!tips || !key || tipsSeen.includes(`${this.#game}:${key}`)) return;
    if (this.#queue.includes(key)) return;
    if (this.#queue.push(key) === 1) this.#show(signal);
    else if (this.#read) this.#next(signal);
  }

  clear(): void {
    this.#queue = [];
    this.#read = false;
  }

  #next(signal: AbortSignal): void {
    this.#queue.shift();
    this.#read = false;
    if (this.#queue.length) this.#show(signal);
  }

  #show(signal: AbortSignal): void {
    const seen = `${this.#game}:${this.#queue[0]}`;
    this.#app.choose({ tipsSeen: [...this.#app.settings.tipsSeen, seen] });
    this.#announce(this.text);
    realClock.after(READING_MILLISECONDS, signal, () => {
      if (this.#queue.length > 1) this.#next(signal);
      else this.#read = true;
    });
  }
}
