// The table at one size: the layout in pixels, and each frame's picture.
import type { Frame, Look, Pen, Point, Scene, Size } from "../../board/art";
import { disc, fill, placed, stroke } from "../../board/pen";
import type { Seat, Setup } from "../../core/types";
import { times } from "./codex";
import { drawOutcome, drawRoute, drawTargets } from "./hints";
import { type Layout, layOut, shifted } from "./layout";
import { rounded } from "./mat";
import { drawMoment } from "./moments";
import { INK, SHADE, WHITE } from "./palette";
import { drawHeap, HEAD, makeStamps, type Stance } from "./pieces";
import { drawTable, onCloak } from "./table";

interface Standing {
  seat: Seat;
  at: Point;
  stance: Stance;
  zoom: number;
}

/** Every piece at rest, from the back of the table to the front, with the lit ones on top. */
function standing(layout: Layout, { position, turn, choices }: Frame): Standing[] {
  const cells = new Map<string, Standing[]>();
  const all = position.seats.flatMap(({ board, hand, home }, seat) => {
    const piece = (at: Point, from?: number): Standing => ({
      seat,
      at,
      stance: seat === turn && choices.some((choice) => choice.from === from) ? "lit" : "plain",
      zoom: 1,
    });
    return [
      ...times(hand, (n) => piece(layout.pile(seat, "hand", n), n === hand - 1 ? 0 : -1)),
      ...times(home, (n): Standing => ({ ...piece(layout.pile(seat, "home", n)), stance: "home" })),
      ...board.map((place, n) => {
        const one = piece(layout.place(seat, place), board[n + 1] === place ? -1 : place);
        const cell = `${one.at.x},${one.at.y}`;
        cells.set(cell, [...(cells.get(cell) ?? []), one]);
        return one;
      }),
    ];
  });
  // Pieces that share a cell shrink and stand in a ring.
  for (const crowd of cells.values()) {
    if (crowd.length < 2) continue;
    for (const [n, one] of crowd.entries()) {
      const angle = (n / crowd.length) * 2 * Math.PI + 0.3;
      one.zoom = Math.max(0.55, 0.94 - 0.07 * crowd.length);
      one.at = shifted(one.at, Math.cos(angle) * (1.1 - one.zoom), Math.sin(angle) * 0.3);
    }
  }
  const order = ({ at, stance }: Standing): number => at.y + (stance === "lit" ? 0.5 : 0);
  return all.sort((a, b) => order(a) - order(b));
}

export function arrange(setup: Setup, size: Size, { font }: Look): Scene {
  const layout = layOut(setup, size);
  const { unit, middle } = layout;
  const stamps = makeStamps();
  const pixel = ({ x, y }: Point): Point => shifted(middle, x * unit, y * unit);
  const ceiling = HEAD - middle.y / unit;

  function draw(pen: Pen, frame: Frame): void {
    const { position, turn, chosen } = frame;
    if (turn !== null) {
      drawRoute(pen, setup, layout, turn);
      drawTargets(pen, layout, turn, frame);
    }
    drawHeap(pen, stamps, layout.purse(null), position.bank ?? 0, font);
    for (const [seat, { stakes = 0 }] of position.seats.entries()) {
      drawHeap(pen, stamps, layout.purse(seat), stakes, font);
    }
    for (const { seat, at, stance, zoom } of standing(layout, frame)) {
      pen.globalAlpha = position.seats[seat]?.out ? 0.45 : 1;
      stamps.piece(pen, seat, { x: at.x, y: Math.max(at.y, ceiling) }, stance, zoom);
    }
    pen.globalAlpha = 1;
    for (const [seat, { out }] of position.seats.entries()) {
      if (!out) continue;
      onCloak(pen, layout, seat, (box) => {
        const [left, top, width, height] = box;
        const cords = `M${left} ${top}l${width} ${height}m0 ${-height}l${-width} ${height}`;
        fill(pen, rounded(box, 0, 0.05), "#4a4038a0");
        stroke(pen, cords, INK, 0.13);
        stroke(pen, cords, WHITE, 0.05);
      });
    }
    if (turn !== null && chosen) drawOutcome(pen, layout, turn, chosen, font);
    drawMoment(pen, layout, frame);
    for (const { kind, seat, at, lift } of frame.flyers) {
      const [x, y] = [(at.x - middle.x) / unit, (at.y - middle.y) / unit];
      fill(pen, disc(x, y + 0.28, 0.34 * lift, 0.13 * lift), SHADE);
      if (kind === "stake") stamps.treasure(pen, seat, { x, y: y - lift }, 0.72 + lift * 0.5);
      else stamps.piece(pen, seat, { x, y: Math.max(y - lift * 0.45, ceiling) });
    }
  }

  return {
    unit,
    grip: { x: 0, y: -0.4 * unit },
    place: (seat, place) => pixel(layout.place(seat, place)),
    pile: (seat, pile, index) => pixel(layout.pile(seat, pile, index)),
    purse: (seat) => pixel(layout.purse(seat)),
    drawStill: (pen) => placed(pen, middle, unit, () => drawTable(pen, setup, layout)),
    draw: (pen, frame) => placed(pen, middle, unit, () => draw(pen, frame)),
  };
}
