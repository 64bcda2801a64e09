// Puts the core's codes into words. The status line, the move list and the announcer all use it.
import type {
  Choice,
  GameEvent,
  Holding,
  Mark,
  Outcome,
  Position,
  Seat,
  Step,
} from "../core/types";
import { ofGame, type Words } from "../locales";
import { optionsOf } from "../locales/shapes";
import { isMove, type Table } from "./table";

/** A throw, and all that followed from it. */
export interface Turn {
  seat: Seat;
  events: GameEvent[];
}

const divisor = (a: number, b: number): number => (b ? divisor(b, a % b) : a);

export const weightOf = (outcomes: readonly Outcome[]): number =>
  outcomes.reduce((sum, { weight }) => sum + weight, 0);

export const startsTurn = (step: Step, before: readonly Turn[]): boolean =>
  !isMove(step) || before.at(-1)?.seat !== step.seat;

export function turnsOf(table: Table): Turn[] {
  const turns: Turn[] = [];
  for (const step of table.steps) {
    if (startsTurn(step, turns)) turns.push({ seat: step.seat, events: [] });
    turns.at(-1)?.events.push(...step.beats.map(({ event }) => event));
  }
  return turns;
}

export class Narrator {
  readonly #t: Words;
  readonly #table: Table;
  readonly game: Words["games"][keyof Words["games"]];

  constructor(t: Words, table: Table) {
    this.#t = t;
    this.#table = table;
    this.game = ofGame(t.games, table.setup.game);
  }

  side = (seat: Seat): string => this.game.sides[seat] ?? "";

  who = (seat: Seat): string => this.#table.players[seat]?.name || this.side(seat);

  /** Whether this is the only seat played at this screen, so that it can be called "you". */
  isYou(seat: Seat | null): boolean {
    const own = this.#table.ownSeats;
    return own.length === 1 && own[0] === seat;
  }

  get goal(): string {
    return this.game.goal(optionsOf(this.#table.setup));
  }

  event(event: GameEvent): string {
    const { who, game } = this;
    const say = this.#t.events;
    switch (event.type) {
      case "threw":
        return (event.trial ? say.trial : say.threw)(who(event.seat), event.score);
      case "threwEdge":
        return say.edge(who(event.seat));
      case "tied":
        return say.tied;
      case "starts":
        return say.starts(who(event.seat), event.score);
      case "moved":
        if (event.to === this.#table.setup.board.exit) return game.reached(event.from);
        return event.from ? say.moved(event.from, event.to) : game.broughtIn(event.to);
      case "rode":
        return say.rode(event.to, event.to > event.from);
      case "stayed":
        return say.stayed(event.far);
      case "earned":
        return say.earned;
      case "entered":
        return say.entered(who(event.seat));
      case "finished":
        return event.to === "home" ? game.home : say.backToHand;
      case "captured":
        return game.captured(who(event.seat), event.at);
      case "paid": {
        // The winner's takings are told once, with the win.
        const [from, to] = [event.from, event.to].map((seat) => (seat === null ? "" : who(seat)));
        return event.why === "winnings" ? "" : say.paid[event.why](from ?? "", to ?? "");
      }
      case "passed":
        return say.stuck[event.why];
      case "again":
        return game.again;
      case "out":
        return say.out[event.why](who(event.seat));
      case "won":
        return `${this.#t.ending.won(who(event.seat))} ${this.#t.ending.why[event.why]}`;
    }
  }

  turn({ seat, events }: Turn): string {
    const sentences = events.map((event) => this.event(event)).filter(Boolean);
    // The first move may follow the other side's trial throw.
    return (events[0]?.type === "moved" ? `${this.who(seat)}: ` : "") + sentences.join(" ");
  }

  /** A move on offer, with what would come of it. */
  choice({ from, to, events }: Choice): string {
    const { foresee } = this.#t;
    const outcomes = events.flatMap((event): string[] => {
      if (event.type === "rode") return [foresee.rode(event.to)];
      if (event.type === "captured") return [foresee.captured(this.who(event.seat))];
      if (event.type === "paid") return event.why === "triangle" ? [foresee.fine] : [];
      const { type } = event;
      return type === "again" || type === "earned" || type === "won" ? [foresee[type]] : [];
    });
    const end = to === this.#table.setup.board.exit ? this.game.exit : foresee.place(to);
    return [foresee.move(from, end), ...outcomes].join("; ");
  }

  /** What the next throw must score, when most scores would allow no move. */
  needs(): string {
    const { needs, state } = this.#table.view;
    const [good, all] = [weightOf(needs), weightOf(this.#table.setup.odds)];
    if (state.phase !== "throw" || good * 2 > all) return "";
    const common = divisor(good, all);
    const scores = needs.map(({ score }) => score);
    return good ? this.#t.prompts.needs(scores, good / common, all / common) : "";
  }

  mark({ kind, place, far = 0 }: Mark): string {
    return this.#t.marks[kind]({ place, far, options: optionsOf(this.#table.setup) });
  }

  holding({ board, hand, waiting, home, lost, stakes, out }: Holding): string {
    const say = this.#t.holding;
    if (out) return say.out;
    const parts = [
      say.board(board),
      hand && say.hand(hand),
      waiting && say.waiting(waiting),
      home && say.home(home),
      lost && say.lost(lost),
      stakes !== undefined && say.stakes(stakes),
    ];
    return parts.filter(Boolean).join("; ");
  }

  position({ seats, bank }: Position): string {
    const lines = seats.map((holding, seat) => `${this.who(seat)}: ${this.holding(holding)}.`);
    return [...lines, bank === undefined ? "" : this.#t.holding.bank(bank)].join(" ").trim();
  }
}
