// A peg: a turned pin with a collar and a carved head. The two sides face each other.
import type { Disc, Pen, Point, Size } from "../../board/art";
import { disc, fill, pixelScale, placed, saved, shadow, sprite, stroke } from "../../board/pen";
import type { Seat } from "../../core/types";
import { type Beast, beastOf } from "./heads";
import { CARNELIAN, CHALK, EBONY, type Finish, GOLD } from "./palette";
import { sideOf } from "./plan";
import { dab, faded, ramp } from "./relief";

/** Units of the plan to one of a head's. */
const CARVING = 0.0255;
const SHAFT = 54;
/** From a peg's foot up to the middle of its head. */
export const HEAD_HEIGHT = (SHAFT + 74) * CARVING;

/** The chosen peg is drawn this far out of its hole. */
export const CHOSEN_RISE = 0.3;

/** The share of a lean that is a turn. The rest is a shear, so that the muzzle stays nearly level. */
const TURNED = 0.4;

const PIN = `M-10 0L-8 ${SHAFT + 2}Q0 ${SHAFT + 9} 8 ${SHAFT + 2}L10 0Z`;
const COLLAR = "M-14-16Q0-12 14-16L13 1Q0 6-13 1Z";

/** In a head's own units, facing right, with a line of width `edge` around it. */
function carve(pen: Pen, beast: Beast, edge: number, pin = ""): void {
  const [light, body, shade] = beast.tones;
  const shapes = [...beast.shapes, COLLAR, pin];
  saved(pen, () => {
    if (pin) shadow(pen, "#2a1604b0", 13, 0, 4);
    for (const shape of shapes) fill(pen, shape, body);
  });
  for (const shape of shapes) stroke(pen, shape, beast.edge, edge);
  const round = (tones: readonly string[]) => ramp(pen, tones, -12, 0, 12, 0);
  fill(pen, pin, round([body, light, body, shade]));
  beast.carve(pen);
  fill(pen, COLLAR, round([beast.collar[1], ...beast.collar]));
  stroke(pen, "M-9-14V2M-3-14V3M3-14V3M9-14V2", "#1a0e0450", 1);
  stroke(pen, "M-14-16Q0-12 14-16M13 1Q0 6-13 1", round(beast.band), 3);
}

/** A head alone, as large as fits. The two sides face each other. */
export function drawBust(
  pen: Pen,
  { width, height }: Size,
  seat: Seat,
  finish: Finish,
  edge?: number,
): void {
  const beast = beastOf(seat, finish);
  const { top } = beast;
  const scale = Math.min(width / 118, height / (14 - top));
  const at = { x: width / 2 + sideOf(seat) * 26 * scale, y: (height - (top + 4) * scale) / 2 };
  placed(pen, at, scale, () => {
    pen.scale(-sideOf(seat), 1);
    carve(pen, beast, edge ?? Math.max(1.4, 1.5 / scale));
  });
}

/** The hollow that a peg leaves in its case's lining, in units of the plan. */
export function drawBed(pen: Pen, seat: Seat): void {
  const shapes = [...beastOf(seat).shapes, PIN];
  for (const [y, colour] of [
    [0.07, "#86a69f"],
    [-0.05, "#3f5c5a"],
    [0, "#587a76"],
  ] as const) {
    placed(pen, { x: -0.6, y: y - SHAFT * CARVING }, CARVING, () => {
      for (const shape of shapes) fill(pen, shape, colour);
    });
  }
}

/** How a peg stands at some spot. */
export interface Stance {
  at: Point;
  /** Clockwise from upright, in radians. */
  lean: number;
  /** 1 to the right, -1 to the left. */
  facing: number;
}

export interface Pose extends Stance {
  seat: Seat;
  /** Its hole; 0 in hand. */
  place?: number | undefined;
  /** How far its foot is above the table. */
  rise?: number;
  /** From 0 in play to 1 lost, when it is only a ghost. */
  fallen?: number;
  lit?: boolean;
}

export function headOf({ at, lean, facing }: Stance, bulk: number): Point {
  const height = HEAD_HEIGHT * bulk;
  return { x: at.x + lean * height + 0.7 * facing * bulk, y: at.y - height };
}

const nearness = ({ at, rise = 0 }: Pose): number => at.y + (rise ? 99 : 0);

export const backToFront = (poses: Pose[]): Pose[] =>
  poses.sort((a, b) => nearness(a) - nearness(b));

/** Discs that cover a peg, in a head's own units: x, y and radius. */
const COVER = [
  [0, SHAFT, 26],
  [0, 20, 18],
  [0, -8, 20],
  [-3, -38, 22],
  [3, -72, 31],
  [36, -68, 22],
  [62, -66, 18],
] as const;
const JACKAL_EARS = [-5, -116, 25] as const;

/** The ground that a peg covers, from its hole to its muzzle. */
export function coverOf({ seat, at, lean, facing, rise = 0 }: Pose, bulk: number): Disc[] {
  const size = CARVING * bulk;
  const [sin, cos] = [Math.sin(TURNED * lean), Math.cos(TURNED * lean)];
  return [...COVER, ...(seat ? [JACKAL_EARS] : [])].map(([across, down, radius]) => {
    const y = (down - SHAFT) * size;
    const x = across * size * facing - (1 - TURNED) * lean * y;
    return {
      x: at.x + x * cos - y * sin,
      y: at.y - rise + x * sin + y * cos,
      radius: radius * size,
    };
  });
}

export type DrawPegs = (pen: Pen, poses: Pose[]) => void;

/** Carves the pegs once for a scene, which has `pixels` to a unit. */
export function pegCarver(bulk: number, pixels: number, finish: Finish): DrawPegs {
  const size = CARVING * bulk;
  const edge = Math.max(2.6, 2 / (pixels * size));
  const stamps = [0, 1].map((seat) => {
    const top = beastOf(seat).top - 16 - SHAFT;
    return sprite([-46, top, 146, 24 - top], (pen) => {
      pen.translate(0, -SHAFT);
      carve(pen, beastOf(seat, finish), edge, PIN);
    });
  });
  const castShadow = sprite([-1, -1, 4, 2.5], (pen) => {
    dab(pen, "#2a1604", 0.4, [0.8, 0.3, 1.3, 0.25, 0.35]);
    dab(pen, "#2a1604", 0.45, [0.05, 0.05, 0.8]);
  });
  // A collar in its side's colour, round the hole that a peg stands in.
  const sockets = [0, 1].map((seat) =>
    sprite([-1.2, -1.2, 2.4, 2.4], (pen) => {
      fill(pen, disc(0, 0, 1.02), seat ? GOLD[0] : CHALK);
      fill(pen, disc(0, 0, 0.88), seat ? EBONY[2] : CARNELIAN);
      fill(pen, disc(0, 0, 0.5), seat ? GOLD[1] : EBONY[2]);
    }),
  );
  return (pen, poses) => {
    // Small pegs are kept at twice the resolution, to stay crisp when turned.
    const fineness = pixelScale(pen) < 18 ? 2 : 1;
    for (const { seat, at, place } of poses)
      if (place && !finish.bare) placed(pen, at, 1, () => sockets[seat]?.(pen));
    for (const { seat, at, lean, facing, rise = 0, fallen = 0 } of poses) {
      // Only a peg lying in its case is quite upright.
      if (lean || rise) {
        faded(pen, 1 / (1 + rise / 2), () => {
          pen.translate(at.x + rise * 0.4, at.y + rise * 0.16);
          castShadow(pen);
        });
      }
      faded(pen, 1 - 0.55 * fallen, () => {
        pen.translate(at.x, at.y - rise);
        pen.rotate(TURNED * lean);
        pen.transform(1, 0, (TURNED - 1) * lean, 1, 0, 0);
        pen.scale(fineness * size * facing, fineness * size);
        stamps[seat]?.(pen, 1 / fineness);
      });
    }
  };
}
