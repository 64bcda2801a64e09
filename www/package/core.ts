// `sticks-and-beans/core`: the rules, the dice and the bots, for Node and for browsers.
// The generated bindings trust their arguments, so nothing reaches them unchecked.
import type { Session as Game } from "../core/advice-bindings";
import type * as Core from "../core/public-types.js";
import { loadWeights } from "../core/weights";
import { seedText, text, wholeNumber, word } from "./arguments";
import { bindings } from "./bindings";

export type * from "../core/public-types.js";

/** A whole number from 0 to 2⁶⁴ − 1. One that is too large for a number is a bigint, or digits. */
export type Seed = number | bigint | string;

const LEVELS: readonly Core.Level[] = ["easy", "fair", "master"];
const MOST_U8 = 2 ** 8 - 1;
const MOST_U32 = 2 ** 32 - 1;

/** Not a `#private` field, which the proxies of Vue and its like can't reach. */
const GAME = Symbol("game");

/**
 * A game being played. What the rules refuse changes nothing, and is thrown as an `Error` with a
 * `refusal`. An argument of the wrong kind is a `TypeError`.
 */
export class Session {
  /** @internal */
  readonly [GAME]: Game;

  /** The game after a record, such as `"hounds"` or `"patolli:gentle t4 m0"`. */
  constructor(record: string, seed?: Seed);
  /** @internal */
  constructor(game: Game);
  constructor(source: string | Game, seed?: Seed) {
    this[GAME] =
      source instanceof bindings.Session
        ? source
        : new bindings.Session(text(source, "record"), seedText(seed));
  }

  /** The game of a date, given as days since 1 January 1970. */
  static ofDay(day: number): Session {
    return new Session(bindings.Session.ofDay(wholeNumber(day, "day", MOST_U32)));
  }

  /** The record in its clean form. */
  get record(): string {
    return this[GAME].record;
  }

  /** In digits. With the record, it fixes every throw and every bot's move to come. */
  get seed(): string {
    return this[GAME].seed;
  }

  /** What never changes in this game: the rules, the dice and the board. */
  setup(): Core.Setup {
    return this[GAME].setup();
  }

  /** The state, with each legal move and what would come of it. */
  view(): Core.View {
    return this[GAME].view();
  }

  /** Every action so far, with what came of it. */
  history(): Core.Step[] {
    return this[GAME].history();
  }

  /** Throws for the seat to act. */
  throwDice(): Core.Step {
    return this[GAME].throwDice();
  }

  /** Moves the piece on this place, which is the `from` of one of `view().choices`. */
  move(from: number): Core.Step {
    return this[GAME].move(wholeNumber(from, "from", MOST_U8));
  }

  /** Plays a word of a record: a move such as `m14`, or a throw made elsewhere such as `t3`. */
  act(word: string): Core.Step {
    return this[GAME].act(text(word, "word"));
  }

  /** Goes back to the first `keep` actions. The same throws will come again. */
  undo(keep: number): void {
    this[GAME].undo(wholeNumber(keep, "keep", MOST_U32));
  }

  /** A copy that plays on by itself, with the same dice to come, and the master if it is loaded. */
  clone(): Session {
    return new Session(this[GAME].clone());
  }

  /** A bot's move. The `master`, and every method below, needs {@link loadMaster} first. */
  suggest(level: Core.Level): Core.Suggestion {
    return this[GAME].suggest(word(level, "level", LEVELS));
  }

  /** Each seat's chance to win. They are rough if `setup().rough` says so. */
  chances(): number[] {
    return this[GAME].chances();
  }

  /** The master's move, and why. */
  hint(): Core.Hint {
    return this[GAME].hint();
  }

  /** The game so far, with luck and skill told apart. */
  review(): Core.Review {
    return this[GAME].review();
  }

  /** The choice that is due as a puzzle, or `null` if there are not two moves. */
  puzzle(): Core.Puzzle | null {
    return this[GAME].puzzle();
  }

  /** A puzzle found from these rules and this seed, as near a difficulty of 1 to 4 as can be. */
  findPuzzle(difficulty: number): Core.Puzzle | null {
    return this[GAME].findPuzzle(wholeNumber(difficulty, "difficulty", MOST_U8));
  }
}

/** The games, with their options and presets. */
export function games(): Core.GameInfo[] {
  return bindings.games();
}

/** Loads what the `master` level and all advice need for this game. */
export async function loadMaster(session: Session): Promise<void> {
  if (!(session instanceof Session)) throw new TypeError("session must be a Session");
  const weights = await loadWeights(session.setup().weights);
  session[GAME].loadWeights(weights);
}

/**
 * The game in a shared link, or in a message that holds one. `null` if there is no link, or if it
 * is a room's, whose game is on a server. A damaged link is refused.
 */
export function readLink(
  address: string | { href: string },
): { kind: string; record: string } | null {
  const written = typeof address === "object" ? address?.href : address;
  const link = bindings.readLink(text(written, "address"));
  return link?.record ? { kind: link.kind, record: link.record } : null;
}
