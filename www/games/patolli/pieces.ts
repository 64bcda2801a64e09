// The pieces as they sit on the table, and where each of them is in a frame.
import type { Disc, Frame, Pen, Point } from "../../board/art";
import { disc, fill, placed } from "../../board/pen";
import type { Seat } from "../../core/types";
import { circle, inked, rays, times } from "./codex";
import { drawFigure } from "./figures";
import { type Layout, shifted } from "./layout";
import { GOLD, HALO, SHADE, WHITE } from "./palette";

/** A figure's units in cells, and how far below its spot it sits. */
const FIGURE = 0.0114;
const SEAT = 0.44;
/** From a piece's spot to the top of its head. */
export const HEAD = 1.05;

export function drawPiece(pen: Pen, seat: Seat, home: boolean, small: boolean): void {
  placed(pen, { x: 0, y: SEAT }, FIGURE, () => {
    fill(pen, disc(0, 3, 50, 9), SHADE);
    // A piece that is home sits on a temple's steps, and looks back.
    if (home) {
      inked(pen, "M-36-22H36v11h8V0h8v11H-52V0h8V-11h8z", GOLD, 4);
      inked(pen, "M-12-22H12V11H-12zM-12-11H12M-12 0H12", WHITE, 3);
      pen.translate(0, -24);
      pen.scale(-0.8, 0.8);
    }
    drawFigure(pen, seat, small, WHITE);
  });
}

/** The sun that stands behind a piece that can move. */
export function drawHalo(pen: Pen): void {
  placed(pen, { x: 0, y: -0.18 }, 0.0105, () => {
    inked(pen, rays(16, 70, 92), WHITE, 4);
    inked(pen, circle(0, 0, 70), HALO, 5);
  });
}

export interface PlacedPiece {
  seat: Seat;
  at: Point;
  zoom: number;
  /** On its route; 0 in hand. */
  place?: number;
  /** The middle of its cell, if it is on the board. */
  cell?: Point;
  home?: boolean;
  /** How large its halo is, if it can move. */
  lit?: number;
}

/** Discs that cover a piece: its cloak and its head. */
export const coverOf = ({ at, zoom }: PlacedPiece): Disc[] => [
  { ...shifted(at, -0.04 * zoom, 0.04 * zoom), radius: 0.48 * zoom },
  { ...shifted(at, 0, -0.54 * zoom), radius: 0.44 * zoom },
];

/** Every piece at rest, from the back of the table to the front, with the lit ones on top. */
export function sitters(layout: Layout, { position, turn, choices, chosen }: Frame): PlacedPiece[] {
  const cells = new Map<string, PlacedPiece[]>();
  const all = position.seats.flatMap(({ board, hand, home }, seat): PlacedPiece[] => {
    const zoom = layout.waiting(seat);
    const halo = (from: number): number => {
      if (seat !== turn || !choices.some((choice) => choice.from === from)) return 0;
      return chosen && chosen.from !== from ? 0.76 : 1;
    };
    return [
      ...times(hand, (n) => ({
        seat,
        at: layout.pile(seat, "hand", n),
        place: 0,
        zoom: n === hand - 1 && halo(0) ? Math.max(zoom, 0.85) : zoom,
        lit: n === hand - 1 ? halo(0) : 0,
      })),
      ...times(home, (n) => ({ seat, at: layout.pile(seat, "home", n), zoom, home: true })),
      ...board.map((place, n) => {
        const at = layout.place(seat, place);
        const one = {
          seat,
          at,
          place,
          cell: at,
          zoom: 1,
          lit: board[n + 1] === place ? 0 : halo(place),
        };
        const key = `${at.x},${at.y}`;
        cells.set(key, [...(cells.get(key) ?? []), one]);
        return one;
      }),
    ];
  });
  // Pieces that share a cell shrink and sit in a ring.
  for (const crowd of cells.values()) {
    if (crowd.length < 2) continue;
    for (const [n, one] of crowd.entries()) {
      const angle = (n / crowd.length) * 2 * Math.PI + 0.3;
      one.zoom = Math.max(0.55, 0.92 - 0.07 * crowd.length);
      one.at = shifted(one.at, Math.cos(angle) * (1.06 - one.zoom), Math.sin(angle) * 0.3);
    }
  }
  const order = ({ at, lit }: PlacedPiece): number => at.y + (lit ?? 0);
  return all.sort((a, b) => order(a) - order(b));
}
