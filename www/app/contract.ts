// What the element and the app inside it agree on. They may be of different releases.
import type { State } from "../core/public-types.js";

/** The detail of `start`, `change` and `gameover`. */
export interface GameDetail {
  record: string;
  state: State;
}

/** The detail of `error`. */
export interface ErrorDetail {
  code: "attribute" | "record" | "load" | "link" | "room" | "save" | "internal";
  message: string;
}

/** @internal What the element asks of the game inside it. */
export interface Running {
  readonly record: string;
  readonly state: State | null;
  settled(): Promise<void>;
  connect(): void;
  disconnect(): void;
  /** `record` is what a script set before the game had loaded. */
  readAttributes(record?: string): void;
  load(record: string): void;
  throwDice(): void;
  act(word: string): void;
}
