// The pebbles, and where each of them is in a frame.
import type { Frame, Pen, Point } from "../../board/art";
import { disc, fill, placed } from "../../board/pen";
import type { Seat } from "../../core/types";
import { dots, inked, ORIGIN, type Patch, paint, rays, times } from "./codex";
import { type Layout, shifted } from "./layout";
import { colourOf, GOLD, HALO, INK, SHADE, WHITE } from "./palette";

/** A pebble's radius, in cells. */
export const PEBBLE = 0.42;

const STONE = "M-3-41C20-43 41-27 42-3C43 21 27 40 2 41C-23 42-42 25-42 0C-42-22-26-39-3-41z";
const UNDERSIDE = "M42-3C43 21 27 40 2 41C-14 42-28 34-36 22C-10 42 34 30 42-3z";

/** Each seat's mark: a lozenge, two bars, a cross and three dots. */
const MARKS: readonly Patch[] = [
  [WHITE, "M0-29 25-2 0 25-25-2zM0-13-10-2 0 9 10-2z", 0],
  [WHITE, "M-23-20h46v12h-46zM-23 4h46v12h-46z", 0],
  [WHITE, "M-7-28H7V-9H26V5H7V24H-7V5H-26V-9H-7z", 0],
  [INK, dots(9.5, 0, -17, -15, 9, 15, 9), 0],
];

/** About the origin, in cells. One that is home lies on a golden flower. */
export function drawPebble(pen: Pen, seat: Seat, home = false): void {
  placed(pen, ORIGIN, 0.01, () => {
    if (home) {
      inked(pen, rays(8, 40, 58), GOLD, 4);
      pen.scale(0.78, 0.78);
    } else fill(pen, disc(3, 6, 43), SHADE);
    const mark = MARKS.slice(seat, seat + 1);
    paint(
      pen,
      [[colourOf(seat), STONE, 0], ["#20140e40", UNDERSIDE, 0], ...mark, ["", STONE]],
      5.5,
    );
  });
}

/** The sun that lies under a pebble that can move. */
export function drawHalo(pen: Pen): void {
  placed(pen, ORIGIN, 0.01, () => {
    inked(pen, rays(12, 58, 78), HALO, 4);
    fill(pen, disc(0, 0, 52), WHITE);
  });
}

export interface PlacedPiece {
  seat: Seat;
  at: Point;
  zoom: number;
  /** On its route; 0 in hand. */
  place?: number;
  home?: boolean;
  /** How large its halo is, if it can move. */
  lit?: number;
}

/** Every piece at rest, with the lit ones on top. */
export function piecesOf(layout: Layout, frame: Frame): PlacedPiece[] {
  const { position, turn, choices, chosen } = frame;
  const cells = new Map<string, PlacedPiece[]>();
  const all = position.seats.flatMap(({ board, hand, home }, seat): PlacedPiece[] => {
    const zoom = layout.waiting(seat);
    const halo = (from: number): number => {
      if (seat !== turn || !choices.some((choice) => choice.from === from)) return 0;
      return chosen && chosen.from !== from ? 0.8 : 1;
    };
    return [
      ...times(hand, (n) => {
        const lit = n === hand - 1 ? halo(0) : 0;
        return { seat, at: layout.pile(seat, "hand", n), place: 0, zoom: lit ? 1 : zoom, lit };
      }),
      ...times(home, (n) => ({ seat, at: layout.pile(seat, "home", n), zoom, home: true })),
      ...board.map((place, n) => {
        const at = layout.place(seat, place);
        const one = { seat, at, place, zoom: 1, lit: board[n + 1] === place ? 0 : halo(place) };
        const key = `${at.x},${at.y}`;
        cells.set(key, [...(cells.get(key) ?? []), one]);
        return one;
      }),
    ];
  });
  // Pieces that share a cell shrink and lie in a ring.
  for (const crowd of cells.values()) {
    if (crowd.length < 2) continue;
    for (const [n, one] of crowd.entries()) {
      const angle = (n / crowd.length) * 2 * Math.PI;
      one.zoom = Math.max(0.5, 0.86 - 0.07 * crowd.length);
      one.at = shifted(one.at, Math.cos(angle) * 0.3, Math.sin(angle) * 0.3);
    }
  }
  return all.sort((a, b) => (a.lit ?? 0) - (b.lit ?? 0));
}
