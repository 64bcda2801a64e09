// A peg: a turned pin with a collar and a carved head. The two sides face each other.
import type { Pen, Point, Size } from "../../board/art";
import { fill, placed, saved, shadow, sprite, stroke } from "../../board/pen";
import type { Seat } from "../../core/types";
import { beastOf } from "./heads";
import { CHALK, GOLD, LAPIS } from "./palette";
import { sideOf } from "./plan";
import { dab, faded, ramp } from "./relief";

/** Units of the plan to one of a head's. */
const CARVING = 0.029;
const SHAFT = 70;
/** From a peg's foot up to the middle of its head. */
export const HEAD_HEIGHT = (SHAFT + 68) * CARVING;

const PIN = `M-11 0L-7 ${SHAFT}Q0 ${SHAFT + 6} 7 ${SHAFT}L11 0Z`;
const COLLAR = "M-15-14Q0-10 15-14L14 1Q0 6-14 1Z";

interface Carving {
  pin?: boolean;
  lit?: boolean;
  /** The width of the line around it. */
  edge: number;
}

/** In a head's own units. */
function carve(pen: Pen, seat: Seat, { pin, lit, edge }: Carving): void {
  const beast = beastOf(seat);
  const facing = -sideOf(seat);
  const [light, body, shade] = beast.tones;
  pen.scale(facing, 1);
  const outline = (colour: string, width: number): void => {
    for (const shape of [...beast.shapes, COLLAR, pin ? PIN : ""])
      stroke(pen, shape, colour, width);
  };
  if (lit) {
    saved(pen, () => {
      shadow(pen, "#3d8bff", 16);
      outline(CHALK, 22);
    });
    outline(LAPIS, 16);
  }
  outline(beast.edge, edge);
  const round = (tones: readonly string[]) => ramp(pen, tones, -13 * facing, 0, 13 * facing, 0);
  if (pin) fill(pen, PIN, round([body, light, body, shade]));
  beast.carve(pen);
  fill(pen, COLLAR, round([beast.collar[1] ?? body, ...beast.collar]));
  stroke(pen, "M-15-14Q0-10 15-14M14 1Q0 6-14 1", round(GOLD), 2.6);
}

/** A head alone, as large as fits. */
export function drawBust(pen: Pen, { width, height }: Size, seat: Seat, edge?: number): void {
  const { top } = beastOf(seat);
  const scale = Math.min(width / 122, height / (14 - top));
  const at = {
    x: width / 2 + sideOf(seat) * (seat ? 25 : 19) * scale,
    y: (height - (top + 4) * scale) / 2,
  };
  placed(pen, at, scale, () => carve(pen, seat, { edge: edge ?? Math.max(3, 1.6 / scale) }));
}

export interface Pose {
  seat: Seat;
  at: Point;
  /** Clockwise from upright, in radians. */
  lean: number;
  /** How far its foot is above the table. */
  rise?: number;
  /** From 0 standing to 1 lying on its side. */
  fallen?: number;
  lit?: boolean;
  alpha?: number;
}

export type DrawPegs = (pen: Pen, poses: Pose[]) => void;

/** Carves the pegs once for a scene, which has `pixels` to a unit. */
export function pegCarver(bulk: number, pixels: number): DrawPegs {
  const size = CARVING * bulk;
  const edge = Math.max(3, 1.5 / (pixels * size));
  const stamps = [false, true].map((lit) =>
    [0, 1].map((seat) =>
      sprite([-110, -175 - SHAFT, 220, 210 + SHAFT], (pen) => {
        pen.translate(0, -SHAFT);
        carve(pen, seat, { pin: true, lit, edge: seat ? edge * 0.8 : edge });
      }),
    ),
  );
  const castShadow = sprite([-1, -1.5, 5.5, 3.5], (pen) => {
    dab(pen, "#2a1604", 0.42, [0.9, 0.25, 1.6, 0.3, 0.27]);
    dab(pen, "#2a1604", 0.26, [2.5, 0.65, 1.5, 0.85, 0.27]);
    dab(pen, "#2a1604", 0.5, [0.1, 0.05, 0.6, 0.45]);
  });
  return (pen, poses) => {
    poses.sort((a, b) => a.at.y + (a.rise ? 99 : 0) - b.at.y - (b.rise ? 99 : 0));
    for (const { at, rise = 0, fallen = 0, alpha = 1 } of poses) {
      faded(pen, (alpha * (1 - fallen)) / (1 + rise / 2), () => {
        pen.translate(at.x + rise * 0.6, at.y + rise * 0.16);
        castShadow(pen);
      });
    }
    for (const { seat, at, lean, rise = 0, fallen = 0, lit = false, alpha = 1 } of poses) {
      faded(pen, alpha * (1 - 0.4 * fallen), () => {
        pen.translate(at.x, at.y - rise);
        // Half of a lean is a shear, so that the muzzle stays nearly level.
        pen.rotate(lean / 2 - sideOf(seat) * fallen * 1.45);
        pen.transform(1, 0, -lean / 2, 1, 0, 0);
        // Kept at twice the resolution, it stays crisp when turned.
        pen.scale(2 * size, 2 * size);
        stamps[Number(lit)]?.[seat]?.(pen, (1 - 0.2 * fallen) / 2);
      });
    }
  };
}
