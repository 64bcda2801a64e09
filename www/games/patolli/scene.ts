// The table at one size: the layout in pixels, and each frame's picture.
import { annotated } from "../../board/annotations";
import type { Frame, Look, Pen, Point, Scene, Size } from "../../board/art";
import { type Box, disc, fill, placed, sprite } from "../../board/pen";
import type { Seat, Setup } from "../../core/types";
import { ORIGIN, paint } from "./codex";
import { markAt } from "./cross";
import { drawHeap, drawNumeral, drawTreasure, FULL_HEAP } from "./heap";
import {
  drawArrows,
  drawOutcome,
  drawRing,
  drawRoute,
  drawTarget,
  drawTrace,
  drawTrail,
} from "./highlights";
import { layOut, shifted } from "./layout";
import { rounded } from "./mat";
import { drawMoment, drawVictory, flourishSpots } from "./moments";
import { colourOf, SHADE, WHITE } from "./palette";
import { drawHalo, drawPebble, PEBBLE, piecesOf } from "./pieces";
import { drawTable, onCloak } from "./table";
import { flower, TREASURES } from "./treasures";

const PIECE_BOX: Box = [-0.65, -0.65, 1.3, 1.3];
const HALO_BOX: Box = [-0.85, -0.85, 1.7, 1.7];
/** Along each axis, from a cell to just off its arm. */
const ASIDE = 0.68;
const HEAP_BOX: Box = [-1.8, -1.9, 3.6, 2.7];

export function arrange(setup: Setup, size: Size, look: Look): Scene {
  const { font } = look;
  const layout = layOut(setup, size);
  const { unit, middle } = layout;
  const pixel = ({ x, y }: Point): Point => shifted(middle, x * unit, y * unit);

  const kept: Record<string, ReturnType<typeof sprite>> = {};
  /** Draws a picture that is kept as pixels under its name. */
  const stamp = (pen: Pen, name: string, box: Box, draw: (pen: Pen) => void, zoom = 1): void => {
    kept[name] ??= sprite(box, draw);
    // At its own size it is copied pixel for pixel, which is both sharper and quicker.
    pen.imageSmoothingEnabled = zoom !== 1;
    kept[name](pen, zoom);
  };
  const piece = (pen: Pen, seat: Seat, at: Point, zoom = 1, home = false): void =>
    placed(pen, at, 1, () =>
      stamp(pen, `${seat} ${home}`, PIECE_BOX, (own) => drawPebble(own, seat, home), zoom),
    );
  const heaps: Record<string, [size: number, stamp: ReturnType<typeof sprite>]> = {};
  const heap = (pen: Pen, seat: Seat | null, stakes = 0): void =>
    placed(pen, layout.purse(seat), layout.trim, () => {
      const [shown, colour] = [Math.min(stakes, FULL_HEAP), seat === null ? WHITE : colourOf(seat)];
      // Only the heap's present size is kept.
      if (heaps[colour]?.[0] !== shown) {
        heaps[colour] = [shown, sprite(HEAP_BOX, (own) => drawHeap(own, shown, colour))];
      }
      pen.imageSmoothingEnabled = false;
      heaps[colour][1](pen);
      drawNumeral(pen, { x: 0, y: 0.34 }, `${stakes}`, font);
    });

  function draw(pen: Pen, frame: Frame): void {
    const { position, turn, choices, chosen } = frame;
    // Once a move is chosen it shows in full, and the others keep a small halo and ring.
    const shown = chosen ? [chosen] : choices;
    const { event, progress = 0 } = frame.moment ?? {};
    if (event?.type === "won") {
      const { seat } = event;
      const blossom = (own: Pen): void =>
        placed(own, ORIGIN, 0.0165, () => paint(own, flower(colourOf(seat)), 1.8));
      drawVictory(pen, layout, setup.board.exit, seat, progress, (zoom) =>
        stamp(pen, `flower ${seat}`, [-0.5, -0.5, 1, 1], blossom, zoom),
      );
    } else if (turn !== null) drawRoute(pen, setup, layout, turn);
    if (!choices.length) drawArrows(pen, setup, layout, frame);
    // At a win, the sun stands over whatever was left in the middle.
    const all = piecesOf(layout, frame).filter(
      ({ at }) => event?.type !== "won" || Math.hypot(at.x, at.y) > layout.arm / 3,
    );
    heap(pen, null, position.bank);
    for (const [seat, { stakes, out }] of position.seats.entries()) {
      heap(pen, seat, stakes);
      if (out) onCloak(pen, layout, seat, (box) => fill(pen, rounded(box, 0, 0), "#9a8f7ee8"));
    }
    if (frame.trace && !chosen) drawTrace(pen, layout, frame.trace);
    if (turn !== null) {
      for (const choice of shown) drawTrail(pen, layout, turn, choice, !!chosen);
      if (chosen) for (const { to } of choices) drawRing(pen, turn, layout.place(turn, to));
    }
    for (const { at, zoom, lit } of all) {
      if (lit) placed(pen, at, 1, () => stamp(pen, "halo", HALO_BOX, drawHalo, zoom * lit));
    }
    if (turn !== null) {
      for (const { to } of shown) {
        const at = layout.place(turn, to);
        drawTarget(pen, layout, turn, at, !!chosen);
        pen.globalAlpha = 0.4;
        piece(pen, turn, at, 0.55);
        pen.globalAlpha = 1;
      }
    }
    for (const { seat, at, zoom, home } of all) {
      pen.globalAlpha = position.seats[seat]?.out && !home ? 0.4 : 1;
      piece(pen, seat, at, zoom, home);
    }
    pen.globalAlpha = 1;
    if (turn !== null && chosen) drawOutcome(pen, layout, turn, chosen, font);
    drawMoment(pen, layout, frame);
    for (const { kind, seat, at, lift } of frame.flyers) {
      const [x, y] = [(at.x - middle.x) / unit, (at.y - middle.y) / unit];
      fill(pen, disc(x, y + 0.1, 0.36 * lift, 0.3 * lift), SHADE);
      if (kind === "stake")
        drawTreasure(
          pen,
          TREASURES[seat % 4] ?? [],
          { x, y: y - lift - 0.3 },
          layout.trim + lift * 0.8,
        );
      else piece(pen, seat, { x, y: y - lift * 0.4 }, 1 + 0.2 * lift);
    }
  }

  /** A number would hide a triangle, so it stands on the mat beside it. */
  function labelOf(seat: Seat, place: number): Point {
    const { x, y } = layout.place(seat, place);
    if (markAt(setup, place) !== "triangle") return { x, y };
    const outward = Math.abs(x) > Math.abs(y) ? ASIDE : -ASIDE;
    return { x: x + Math.sign(x) * outward, y: y - Math.sign(y) * outward };
  }

  const scene: Scene = {
    unit,
    reach: 3 * unit,
    grip: ORIGIN,
    ritual: { ...pixel(layout.pots), radius: layout.pots.radius * unit },
    bodies: (frame) =>
      piecesOf(layout, frame).map((one) => ({
        seat: one.seat,
        place: one.place ?? null,
        discs: [{ ...pixel(one.at), radius: PEBBLE * one.zoom * unit }],
      })),
    place: (seat, place) => pixel(layout.place(seat, place)),
    label: (seat, place) => pixel(labelOf(seat, place)),
    pile: (seat, pile, index) => pixel(layout.pile(seat, pile, index)),
    purse: (seat) => pixel(layout.purse(seat)),
    flourishes: (beat) => flourishSpots(layout, beat)?.map(pixel) ?? null,
    still: (pen) => placed(pen, middle, unit, () => drawTable(pen, setup, layout)),
    draw: (pen, frame) => placed(pen, middle, unit, () => draw(pen, frame)),
  };
  return annotated(scene, size);
}
