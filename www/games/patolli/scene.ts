// The table at one size: the layout in pixels, and each frame's picture.
import type { Frame, Look, Pen, Point, Scene, Size } from "../../board/art";
import { disc, fill, placed, sprite } from "../../board/pen";
import type { Seat, Setup } from "../../core/types";
import { times } from "./codex";
import { drawOutcome, drawRings, drawRoute, drawTargets } from "./hints";
import { type Layout, layOut, shifted } from "./layout";
import { rounded } from "./mat";
import { drawMoment } from "./moments";
import { SHADE } from "./palette";
import {
  drawCount,
  drawHeap,
  drawPiece,
  drawTreasure,
  FULL_HEAP,
  HEAD,
  type Stance,
} from "./pieces";
import { drawTable, onCloak } from "./table";

interface Standing {
  seat: Seat;
  at: Point;
  stance: Stance;
  zoom: number;
}

/** Every piece at rest, from the back of the table to the front, with the lit ones on top. */
function standing(layout: Layout, { position, turn, choices }: Frame): Standing[] {
  const zoom = (1 + layout.trim) / 2;
  const cells = new Map<string, Standing[]>();
  const all = position.seats.flatMap(({ board, hand, home }, seat) => {
    const piece = (at: Point, from?: number): Standing => ({
      seat,
      at,
      stance: seat === turn && choices.some((choice) => choice.from === from) ? "lit" : "plain",
      zoom: 1,
    });
    return [
      ...times(hand, (n) => ({
        ...piece(layout.pile(seat, "hand", n), n === hand - 1 ? 0 : -1),
        zoom,
      })),
      ...times(
        home,
        (n): Standing => ({ ...piece(layout.pile(seat, "home", n)), stance: "home", zoom }),
      ),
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
  const kept: Record<string, ReturnType<typeof sprite>> = {};
  /** Draws a picture that is kept as pixels under its name. */
  const stamp = (pen: Pen, name: string, zoom: number, draw: (pen: Pen) => void): void => {
    kept[name] ??= sprite([-1, -1.35, 2, 2], draw);
    kept[name](pen, zoom);
  };
  const piece = (pen: Pen, seat: Seat, at: Point, stance: Stance, zoom: number, tilt = 0): void =>
    placed(
      pen,
      { x: at.x, y: Math.max(at.y, ceiling) },
      1,
      () => stamp(pen, seat + stance, zoom, (own) => drawPiece(own, seat, stance)),
      tilt,
    );

  const pixel = ({ x, y }: Point): Point => shifted(middle, x * unit, y * unit);
  const ceiling = HEAD - middle.y / unit;

  function draw(pen: Pen, frame: Frame): void {
    const { position, turn, chosen } = frame;
    if (turn !== null && frame.moment?.event.type !== "won") {
      drawRoute(pen, layout, turn);
      drawTargets(pen, layout, turn, frame);
    }
    const heap = (seat: Seat | null, count = 0): void =>
      placed(pen, layout.purse(seat), layout.trim, () => {
        const shown = Math.min(count, FULL_HEAP);
        stamp(pen, `${shown}`, 1, (own) => drawHeap(own, shown));
        drawCount(pen, { x: 0, y: 0.46 }, `${count}`, font);
      });
    heap(null, position.bank);
    for (const [seat, { stakes }] of position.seats.entries()) heap(seat, stakes);
    for (const [seat, { out }] of position.seats.entries()) {
      if (out) onCloak(pen, layout, seat, (box) => fill(pen, rounded(box, 0, 0), "#6b645cd8"));
    }
    for (const { seat, at, stance, zoom } of standing(layout, frame)) {
      // The pieces of a player who is out lie fallen and faded.
      const fallen = position.seats[seat]?.out && stance !== "home";
      pen.globalAlpha = fallen ? 0.6 : 1;
      if (fallen) piece(pen, seat, shifted(at, 0.35, -0.15), stance, 0.75, -1.3);
      else piece(pen, seat, at, stance, zoom);
    }
    pen.globalAlpha = 1;
    if (turn !== null) drawRings(pen, layout, turn, frame);
    if (turn !== null && chosen) drawOutcome(pen, layout, turn, chosen, font);
    drawMoment(pen, layout, frame);
    for (const { kind, seat, at, lift } of frame.flyers) {
      const [x, y] = [(at.x - middle.x) / unit, (at.y - middle.y) / unit];
      fill(pen, disc(x, y + 0.28, 0.34 * lift, 0.13 * lift), SHADE);
      if (kind === "stake")
        drawTreasure(pen, seat, { x, y: y - lift - 0.2 }, layout.trim + lift * 0.8);
      else piece(pen, seat, { x, y: y - lift * 0.45 }, "plain", 1);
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
