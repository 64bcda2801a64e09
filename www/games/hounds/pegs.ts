// A peg: a turned pin with a collar and a carved head. The two sides face each other.
import type { Pen, Point, Size } from "../../board/art";
import { fill, placed, saved, shadow, sprite, stroke } from "../../board/pen";
import type { Seat } from "../../core/types";
import { beastOf } from "./heads";
import type { Layout } from "./layout";
import { CHALK, GOLD, LAPIS } from "./palette";
import { sideOf } from "./plan";
import { dab, faded, ramp } from "./relief";

/** Units of the plan to one of a head's. */
const CARVING = 0.028;
const SHAFT = 76;
/** From a peg's foot up to the middle of its head. */
export const HEAD_HEIGHT = (SHAFT + 68) * CARVING;

/** The chosen peg is drawn this far out of its hole. */
export const CHOSEN_RISE = 0.3;

const PIN = `M-10 0L-8 ${SHAFT}Q0 ${SHAFT + 7} 8 ${SHAFT}L10 0Z`;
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
    outline(CHALK, 16 + 2 * edge);
    outline(LAPIS, 14 + edge);
  }
  saved(pen, () => {
    // A close shadow lifts an ivory peg off an ivory board.
    if (pin && !lit) shadow(pen, "#2a1604a0", 12, 5, 5);
    for (const shape of [...beast.shapes, pin ? PIN : ""]) fill(pen, shape, body);
  });
  outline(beast.edge, lit && seat ? 5 : edge);
  const round = (tones: readonly string[]) => ramp(pen, tones, -13 * facing, 0, 13 * facing, 0);
  if (pin) {
    fill(pen, PIN, round([body, light, body, shade]));
    fill(pen, PIN, ramp(pen, ["#1a0e0400", "#1a0e0490"], 0, SHAFT - 16, 0, SHAFT + 4));
  }
  beast.carve(pen);
  fill(pen, COLLAR, round([beast.collar[1] ?? body, ...beast.collar]));
  stroke(pen, "M-10-12V2M-5-12V3M0-12V3M5-12V3M10-12V2", "#1a0e0450", 0.8);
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
  placed(pen, at, scale, () => carve(pen, seat, { edge: edge ?? Math.max(1.4, 1.5 / scale) }));
}

export function headOf(layout: Layout, foot: Point): Point {
  const height = HEAD_HEIGHT * layout.bulk;
  return { x: foot.x + layout.lean(foot) * height, y: foot.y - height };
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
}

export type DrawPegs = (pen: Pen, poses: Pose[]) => void;

/** Carves the pegs once for a scene, which has `pixels` to a unit. */
export function pegCarver(bulk: number, pixels: number, dark: boolean): DrawPegs {
  const size = CARVING * bulk;
  const edge = Math.max(2.4, 1.9 / (pixels * size));
  const stamps = [false, true].map((lit) =>
    [0, 1].map((seat) =>
      sprite(
        [seat ? -95 : -50, beastOf(seat).top - 18 - SHAFT, 145, 44 + SHAFT - beastOf(seat).top],
        (pen) => {
          pen.translate(0, -SHAFT);
          carve(pen, seat, { pin: true, lit, edge: seat ? edge * (dark ? 0.9 : 0.5) : edge });
        },
      ),
    ),
  );
  const castShadow = sprite([-1, -1, 4, 2.5], (pen) => {
    dab(pen, "#2a1604", 0.45, [0.6, 0.25, 1.1, 0.3, 0.4]);
    dab(pen, "#2a1604", 0.24, [1.35, 0.55, 1.05, 0.7, 0.4]);
    dab(pen, "#2a1604", 0.5, [0.1, 0.05, 0.6, 0.45]);
  });
  const nearness = ({ at, rise = 0 }: Pose): number => at.y + (rise > CHOSEN_RISE ? 99 : 0);
  return (pen, poses) => {
    poses.sort((a, b) => nearness(a) - nearness(b));
    for (const { seat, at, rise = 0, fallen = 0 } of poses) {
      faded(pen, (1 - fallen) / (1 + rise / 2), () => {
        pen.translate(at.x + rise * 0.4, at.y + rise * 0.16);
        castShadow(pen);
      });
      if (fallen)
        dab(pen, "#2a1604", 0.3 * fallen, [at.x - sideOf(seat) * 2.6, at.y + 0.3, 2.8, 0.8]);
    }
    for (const { seat, at, lean, rise = 0, fallen = 0, lit = false } of poses) {
      saved(pen, () => {
        pen.translate(at.x, at.y - rise);
        pen.rotate(lean / 4 - sideOf(seat) * fallen * 1.4);
        // Most of a lean is a shear, so that the muzzle stays nearly level.
        pen.transform(1, 0, -0.75 * lean, 1, 0, 0);
        // Kept at twice the resolution, it stays crisp when turned.
        pen.scale(2 * size, 2 * size);
        stamps[Number(lit)]?.[seat]?.(pen, (1 - 0.2 * fallen * bulk) / 2);
      });
    }
  };
}
