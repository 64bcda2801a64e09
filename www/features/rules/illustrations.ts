// What each step of the rules shows. It is all found from the board's own data.
import type { Frame } from "../../board/art";
import { stillFrame } from "../../board/choreography";
import type { Position, Setup } from "../../core/types";
import { optionsOf } from "../../text/message";

/** The first seat's table: whole, or close up between two places, where 0 is the hand. */
export interface Still {
  frame: Frame;
  focus?: [from: number, to: number];
}

export type Illustration = Still | "dice" | "ritual";

const placesAfter = (from: number, to: number): number[] =>
  Array.from({ length: to - from }, (_, step) => from + step + 1);

/** Each seat has one piece on its place in `places`, or none on the board if that is 0. */
function positionWith({ start }: Setup, ...places: number[]): Position {
  const seats = start.seats.map((holding, seat) => {
    const board = places.slice(seat, seat + 1).filter(Boolean);
    return { ...holding, board, hand: holding.hand + holding.board.length - board.length };
  });
  return { ...start, seats };
}

/** A piece is about to land on `to`, which it would otherwise hide, or on a rival there. */
function landing(setup: Setup, to: number, score: number, rival = 0): Still {
  const from = Math.max(0, to - score);
  const chosen = { from, to, path: placesAfter(from, to), events: [] };
  const still = stillFrame(positionWith(setup, from, rival), 0);
  return { frame: { ...still, choices: [chosen], chosen }, focus: [from || to, to] };
}

/** A piece has landed on `at`, and been carried on to `to`. */
function carried(setup: Setup, at: number, to: number): Still {
  const trace = { seat: 0, from: at, path: [at], to };
  return { frame: { ...stillFrame(positionWith(setup, to), null), trace }, focus: [at, to] };
}

/** The second seat's number for a cell of the first seat's. */
const rivalsPlace = ({ board: { points } }: Setup, place: number): number =>
  Math.max(0, points[1]?.findIndex((point) => `${point}` === `${points[0]?.[place]}`) ?? 0);

/** One for each paragraph of the step filed under `key`, as far as they go. `keys` are all the steps'. */
export function illustrationsOf(setup: Setup, key: string, keys: string[]): Illustration[] {
  const { start, board } = setup;
  const marks = board.marks.filter(({ kind }) => kind === key).sort((a, b) => a.place - b.place);
  // The first of its kind may be too near the start for a piece to approach it.
  const mark = marks.find(({ place }) => place > 3) ?? marks[0];
  if (mark?.far) return [carried(setup, mark.place, mark.far)];
  const takes = key === "centre" && optionsOf(setup).capture !== "off";
  if (mark) return [landing(setup, mark.place, 2, takes ? rivalsPlace(setup, mark.place) : 0)];
  const frame = stillFrame(start, 0);
  const numbered = {
    frame: { ...frame, numbers: placesAfter(0, board.exit).map((place) => ({ seat: 0, place })) },
  };
  const byKey: Record<string, Illustration[]> = {
    aim: [keys.includes("route") ? { frame, focus: [0, 0] } : numbered],
    route: [numbered],
    turn: ["dice", landing(setup, 7, 3)],
    entry: [landing(setup, 1, 1)],
    home: [landing(setup, board.exit, 2)],
    luck: ["ritual"],
  };
  return byKey[key] ?? [];
}
