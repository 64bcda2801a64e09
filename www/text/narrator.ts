// Puts the core's codes into words. The status line, the move list and the announcer all use it.
import type {
  Choice,
  Ending,
  GameEvent,
  Holding,
  Mark,
  Outcome,
  Position,
  Seat,
  Setup,
  View,
} from "../core/types";
import { isolated, listed, separators } from "./format";
import { type Facts, fill, goalOf, optionsOf } from "./message";
import type { GameTexts, PlayTexts } from "./texts";
import type { NarratedTurn } from "./turns";

/** The game being told. It is read afresh for each text. */
export interface NarratedGame {
  readonly setup: Setup;
  readonly view: View;
  readonly players: readonly { readonly name: string }[];
  readonly ownSeats: readonly Seat[];
}

const greatestCommonDivisor = (a: number, b: number): number =>
  b ? greatestCommonDivisor(b, a % b) : a;

export const wayOf = (from: number, to: number): string => (to > from ? "forward" : "back");

export const weightOf = (outcomes: readonly Outcome[]): number =>
  outcomes.reduce((sum, { weight }) => sum + weight, 0);

export class Narrator {
  readonly #code: string;
  readonly #shared: PlayTexts;
  readonly #narrated: NarratedGame;
  readonly game: GameTexts;

  constructor(code: string, shared: PlayTexts, game: GameTexts, narrated: NarratedGame) {
    this.#code = code;
    this.#shared = shared;
    this.#narrated = narrated;
    this.game = game;
  }

  side = (seat: Seat): string => this.game.sides[seat] ?? "";

  who = (seat: Seat): string =>
    isolated(this.#code, this.#narrated.players[seat]?.name) || this.side(seat);

  /** Whether this is the only seat played at this screen, so that it can be called "you". */
  isYou(seat: Seat | null): boolean {
    const own = this.#narrated.ownSeats;
    return own.length === 1 && own[0] === seat;
  }

  get goal(): string {
    return goalOf(this.game, this.#narrated.setup);
  }

  /** `you` is `yes` or `no`, for a message to select on. */
  #about(event: GameEvent): { who: string; you: string } {
    const seat = "seat" in event ? event.seat : null;
    return { who: seat === null ? "" : this.who(seat), you: this.isYou(seat) ? "yes" : "no" };
  }

  #factsOf(event: GameEvent): Facts {
    const name = (seat: Seat | null): string => (seat === null ? "" : this.who(seat));
    if (event.type === "paid") {
      const you = this.isYou(event.from) ? "pay" : this.isYou(event.to) ? "take" : "no";
      const payer = event.from === null ? "bank" : "seat";
      return { ...event, from: name(event.from), to: name(event.to), you, payer };
    }
    return {
      ...event,
      ...this.#about(event),
      direction: "from" in event && wayOf(event.from, event.to),
    };
  }

  /** The game's own words for an event, if it has any. */
  #inOwnWords(messages: GameTexts["foresee"], event: GameEvent): string | undefined {
    const particular = "why" in event ? messages?.[`${event.type}-${event.why}`] : undefined;
    const message = particular ?? messages?.[event.type];
    return message && fill(message, this.#factsOf(event));
  }

  event(event: GameEvent): string {
    return this.#inOwnWords(this.game.events, event) ?? this.#inSharedWords(event);
  }

  #inSharedWords(event: GameEvent): string {
    const { game } = this;
    const { events: say, ending } = this.#shared;
    const about = this.#about(event);
    switch (event.type) {
      case "threw":
        return (event.trial ? say.trial : say.threw)({ ...about, score: event.score });
      case "threwEdge":
        return (this.#narrated.setup.dice === "die" ? say.corner : say.edge)(about);
      case "tied":
        return say.tied;
      case "starts":
        return say.starts({ ...about, score: event.score });
      case "moved":
        if (event.to === this.#narrated.setup.board.exit) return game.reached(event);
        return event.from ? say.moved(event) : game.broughtIn(event);
      case "finished":
        return event.to === "home" ? game.home : say.backToHand;
      case "passed":
        return say.stuck[event.why];
      case "out":
        return say.out[event.why](about);
      case "won":
        return `${this.isYou(event.seat) ? ending.youWon : ending.won(about)} ${this.ending(event.seat, event.why)}`;
      default:
        // A game may leave an event untold.
        return "";
    }
  }

  /** How the game was won. Only against one rival is it surely the reader who was beaten so. */
  ending(winner: Seat, why: Ending): string {
    const { ownSeats, setup } = this.#narrated;
    const lost = ownSeats.length === 1 && setup.seats === 2 ? "lost" : "no";
    const rivals = setup.seats === 2 ? "one" : "other";
    const cause = why === "edge" && setup.dice === "die" ? "corner" : why;
    return this.#shared.ending.why[cause]({ you: this.isYou(winner) ? "won" : lost, rivals });
  }

  turn({ seat, events }: NarratedTurn): string {
    const sentences = events.map((event) => this.event(event)).filter(Boolean);
    // The first move may follow the other side's trial throw.
    const opens = events[0]?.type === "moved" && !this.isYou(seat);
    if (opens) sentences.unshift(this.#shared.events.movesFirst({ who: this.who(seat) }));
    return sentences.join(" ");
  }

  #foresee(event: GameEvent): string {
    const { foresee } = this.#shared;
    if (event.type === "captured") return foresee.captured({ who: this.who(event.seat) });
    return event.type === "again" || event.type === "won" ? foresee[event.type] : "";
  }

  /** A move on offer, with what would come of it. */
  choice({ from, to, events }: Choice): string {
    const { foresee } = this.#shared;
    const outcomes = events.map(
      (one) => this.#inOwnWords(this.game.foresee, one) ?? this.#foresee(one),
    );
    const exits = to === this.#narrated.setup.board.exit;
    const move = foresee.move({ from, to: exits ? this.game.exit : foresee.place({ place: to }) });
    return [move, ...outcomes].filter(Boolean).join(separators(this.#code).semicolon);
  }

  /** What the next throw must score, when most scores would allow no move. */
  needs(): string {
    const { needs, state } = this.#narrated.view;
    const [good, all] = [weightOf(needs), weightOf(this.#narrated.setup.odds)];
    if (state.phase !== "throw" || !good || good * 2 > all) return "";
    const common = greatestCommonDivisor(good, all);
    const scores = needs.map(({ score }) => score);
    return this.#shared.prompts.needs({
      scores: listed(this.#code, scores, "disjunction"),
      count: scores.length,
      good: good / common,
      all: all / common,
    });
  }

  mark({ kind, place, far = 0 }: Mark): string {
    const direction = wayOf(place, far);
    const facts = { ...optionsOf(this.#narrated.setup), place, far, direction };
    return fill(this.game.marks?.[kind], facts);
  }

  tip(key: string): string {
    return fill(this.game.tips[key], optionsOf(this.#narrated.setup));
  }

  holding({ board, hand, waiting, home, lost, stakes, out }: Holding): string {
    const say = this.#shared.holding;
    if (out)
      return stakes
        ? `${say.out}${separators(this.#code).semicolon}${say.stakes({ count: stakes })}`
        : say.out;
    const parts = [
      board.length ? say.board({ places: listed(this.#code, board) }) : say.none,
      hand && say.hand({ count: hand }),
      waiting && say.waiting({ count: waiting }),
      home && say.home({ count: home }),
      lost && say.lost({ count: lost }),
      stakes !== undefined && say.stakes({ count: stakes }),
    ];
    return parts.filter(Boolean).join(separators(this.#code).semicolon);
  }

  /** Empty in a game with no bank. */
  bank(count: number | undefined): string {
    return count === undefined ? "" : (this.game.bank?.({ count }) ?? "");
  }

  position({ seats, bank }: Position): string {
    const lines = seats.map((holding, seat) => `${this.who(seat)}: ${this.holding(holding)}.`);
    return [...lines, this.bank(bank)].join(" ").trim();
  }
}
