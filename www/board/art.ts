// The contract between the shared stage and each game's art. Art only draws: it keeps no state
// between frames, reads no clock and no randomness, and gives one picture for one input.
import type {
  Beat,
  Choice,
  Dice,
  GameEvent,
  MarkKind,
  Pile,
  Position,
  Seat,
  Setup,
} from "../core/types";

/** Already scaled, so that one unit is one CSS pixel (or one millimetre, in print). */
export type Pen = CanvasRenderingContext2D;

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Disc extends Point {
  radius: number;
}

export const FINISHES = ["ivory", "incised", "wood"] as const;
export type FinishName = (typeof FINISHES)[number];

export interface Look {
  /** The page behind the transparent canvas is dark. */
  dark: boolean;
  /** For games that have more than one. */
  finish: FinishName;
  /** A CSS font family, for numerals. Words are never drawn on the canvas. */
  font: string;
}

/** Something in the air, which the frame's position leaves out. */
export interface Flyer {
  kind: "piece" | "stake";
  /** A piece's owner. For a stake, any number that picks which treasure it is. */
  seat: Seat;
  /** The spot on the table below it. */
  at: Point;
  /** From 0 on the table to 1 at the top of a hop. */
  lift: number;
}

/** A place on a seat's track. 0 is the hand. */
export interface Place {
  seat: Seat;
  place: number;
}

/** What a move is worth. */
export interface Tag {
  chance: number;
  text: string;
  strong: boolean;
}

/** Something to point out: a place, the top piece of a pile, or a seat's stakes (`null`: the bank). */
export type Pointed =
  /** A tag stands by the piece there, in place of a ring and an arrow. */
  (Place & { tag?: Tag }) | { seat: Seat; pile: Pile } | { purse: Seat | null };

/** A piece as it is drawn, roughly covered by discs. */
export interface Body {
  seat: Seat;
  /** 0 for any piece in hand, and `null` for one that is home or lost. */
  place: number | null;
  discs: Disc[];
}

/** Everything that can change from one picture to the next. */
export interface Frame {
  position: Position;
  /** Whose turn it is; `choices` and `chosen` are on this seat's track. */
  turn: Seat | null;
  /** Moves on offer: their pieces are lit and their targets marked. */
  choices: readonly Choice[];
  /** The move whose path shows, with what would come of it. */
  chosen: Choice | null;
  flyers: readonly Flyer[];
  /** The event being played, and how far it has got, from 0 to 1. Throws and moves get no flourish. */
  moment: { event: GameEvent; progress: number } | null;
  /** While something is in the air, the position once it has landed. */
  settled?: Position;
  /** The last move. The piece came to rest on `to`, which after a ride is not the end of its path. */
  trace?: { seat: Seat; from: number; path: number[]; to: number };
  /** How plainly arrows show the route of the seat to act, from 0 to 1. */
  arrows?: number;
  /** The places that show their numbers. */
  numbers?: readonly Place[];
  /** Places that a lesson or a diagram points out. */
  pointed?: readonly Pointed[];
}

/** One game's table, laid out for one size. */
export interface Scene {
  /** The distance between neighbouring places. */
  readonly unit: number;
  /** Whatever flies, with its shadow and its flourish, stays this near the spot below it. */
  readonly reach: number;
  /** The middle of a place on a seat's track, from 1 up to and including the exit. */
  place(seat: Seat, place: number): Point;
  /** From a piece's spot to the middle of its picture, which is what people aim at. */
  readonly grip: Point;
  /** The pieces at rest, in the order that they are drawn. */
  bodies(frame: Frame): Body[];
  /** Where a place's number goes, if not on the place itself. */
  label?(seat: Seat, place: number): Point;
  /** The spot of the piece at `index` in a pile. The last one in a hand is the next to enter. */
  pile(seat: Seat, pile: Pile, index: number): Point;
  /** Where stakes lie; `null` is the bank. Only for games with stakes. */
  purse?(seat: Seat | null): Point;
  /** Where the things of the ritual stand. Only for games with one. */
  readonly ritual?: Disc;
  /** The way along a snake, from 0 to 1. Only for games with snakes. */
  ride?(seat: Seat, from: number, to: number, progress: number): Point;
  /** The spots near which an event's flourish stays; `null` if it may be anywhere. */
  flourishes(beat: Beat): Point[] | null;
  /** All that never changes. It is drawn once for each size, while the player waits. */
  still(pen: Pen): void;
  /** The rest, on a clear canvas over the still one, within about 2 ms. */
  draw(pen: Pen, frame: Frame): void;
}

/** The share of a throw after which every die lies still. */
export const AT_REST = 2 / 3;
/** By this share the light has come up on those that count, and nothing changes any more. */
export const SETTLED = 0.725;

export interface DiceFrame {
  dice: Dice;
  /** As in `Step.faces`. `null` before the first throw; "edge" for the throw that wins. */
  faces: readonly number[] | "edge" | null;
  /** From 0 as they leave the hand to 1 at rest, where they lie apart and are easy to count. */
  progress: number;
  /** A whole number that differs between throws, so that no two land alike. */
  variation: number;
}

/** A picture for paper, in millimetres. */
export interface Figure extends Size {
  draw(pen: Pen): void;
}

export interface PrintArt {
  /** With its places numbered. Within 180 × 235 mm, so that it fits A4 and Letter. Tiled, it is drawn twice as large. */
  board(setup: Setup): Figure;
  /** The pieces and stakes in play, to cut out; within 180 × 215 mm. */
  cutouts(setup: Setup, large: boolean): Figure;
  /** How to make the dice, without words; within 180 × 50 mm. */
  dice(setup: Setup): Figure;
  /** Every sign on the sheets, by its name in the key, within 20 × 20 mm about the origin. */
  signs(setup: Setup): Readonly<Record<string, (pen: Pen) => void>>;
}

/** Small pictures fill the given size, from the origin. */
export interface GameArt {
  arrange(setup: Setup, size: Size, look: Look): Scene;
  drawDice(pen: Pen, size: Size, frame: DiceFrame): void;
  /** A seat's piece, as a badge beside its name. */
  drawToken(pen: Pen, size: Size, seat: Seat, look: Look): void;
  /** A marked place close up, for the rules. */
  drawMark(pen: Pen, size: Size, mark: MarkKind, look: Look): void;
  /** For games with a ritual before play: from 0, not yet done, to 1, done. */
  drawRitual?(pen: Pen, size: Size, progress: number): void;
  /** The colour of what the board lies on. */
  ground(look: Look): string;
  loadPrint(): Promise<PrintArt>;
}
