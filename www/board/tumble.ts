// How dice of any kind leave the hand, bounce and come to rest apart.
import { AT_REST, type DiceFrame, type Pen, type Point, SETTLED, type Size } from "./art";
import { arch, between, clamp, mix, scatter } from "./motion";
import { placed, stroke } from "./pen";

/** The shares of its tumble at which a die strikes the table, and how high it flew before each. */
const BOUNCES = [
  [0.4, 1],
  [0.68, 0.42],
  [0.87, 0.15],
  [1, 0.04],
] as const;
/** From this height, in pixels, there is room to scatter and to fly. */
const ROOMY = 110;
const LAYERS = 6;

export interface Tumbler {
  count: number;
  /** The room that one die needs at rest, and half its own width and length, in its own units. */
  room: Size;
  half: Point;
  /** The angle at which they lie, and how far each may be from it. */
  tilt: number;
  askew: number;
  /** Whether it adds to the score, and so lies in a pool of light. */
  counts(index: number): boolean;
  /** Draws one upright about the origin, with the share `rolling` of its roll still to come. */
  draw(index: number, rolling: number): void;
}

function heightAt(share: number): number {
  let start = -0.12;
  for (const [end, height] of BOUNCES) {
    if (share < end) return height * arch((share - start) / (end - start));
    start = end;
  }
  return 0;
}

/** Where each die comes to rest: in one row, or in two if they are then larger. */
function restingSpots(size: Size, { count, room }: Tumbler, roomy: number, random: () => number) {
  const filled = mix(0.92, 0.8, roomy);
  const fit = (across: number, rows: number): number =>
    filled * Math.min(size.width / across / room.width, size.height / rows / room.height);
  const half = Math.ceil(count / 2);
  const rows = fit(half, 2) > mix(1.08, 0.95, roomy) * fit(count, 1) ? 2 : 1;
  const across = rows > 1 ? half : count;
  const scale = fit(across, rows);
  const gap = Math.min((size.width * mix(0.94, 0.9, roomy)) / across, 1.7 * room.width * scale);
  const rowGap = Math.min(size.height / rows, 1.15 * room.height * scale);
  const spare = { x: gap - room.width * scale, y: rowGap - room.height * scale };
  const spots = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / across);
    const column = (index % across) - ((row ? count - across : across) - 1) / 2;
    return {
      x: size.width / 2 + column * gap + (random() - 0.5) * spare.x * 0.7,
      y: size.height / 2 + (row - (rows - 1) / 2) * rowGap + (random() - 0.5) * spare.y,
    };
  });
  return { scale, spots };
}

export function tumble(pen: Pen, size: Size, frame: DiceFrame, dice: Tumbler): void {
  const { half, tilt, askew } = dice;
  const progress = frame.faces ? frame.progress : 1;
  const random = scatter(frame.variation);
  const roomy = clamp((2 * size.height) / ROOMY - 1);
  const { scale, spots } = restingSpots(size, dice, roomy, random);
  const reach = half.y * scale;
  const hand = {
    x: Math.min(size.width / 2, 1.5 * reach),
    y: Math.max(size.height / 2, size.height - 1.6 * reach),
  };
  const thrown = spots.map((spot, index) => {
    const share = clamp(progress / AT_REST / mix(0.8, 1, random()));
    const rolling = (1 - share) ** 2;
    const spin = (index % 2 ? 1 : -1) * mix(3, 6, random());
    const angle = tilt + (2 * random() - 1) * askew + spin * rolling;
    return { index, at: between(spot, hand, rolling), height: heightAt(share), rolling, angle };
  });
  // A soft patch of a die's shape, built from lines, as a blur is slow.
  const pool = (at: Point, angle: number, colour: string, spread: number, alpha: number): void => {
    const length = half.y - half.x * 0.9;
    const patch = (): void => {
      pen.globalAlpha *= alpha;
      for (let layer = 0; layer < LAYERS; layer++) {
        stroke(
          pen,
          `M0 ${-length}V${length}`,
          colour,
          2 * half.x * (0.85 + (spread * layer) / LAYERS),
        );
      }
    };
    placed(pen, at, scale, patch, angle);
  };
  const lit = roomy * clamp(1 + (progress - SETTLED) * 8);
  pen.globalAlpha = clamp(progress * 16);
  for (const { index, at, height, angle } of thrown) {
    if (lit && dice.counts(index)) pool(at, angle, "#ffc93c", 0.8, 0.2 * lit);
    const drop = half.x * scale * (0.2 + 0.3 * height);
    pool({ x: at.x + drop, y: at.y + drop }, angle, "#2a1604", 0.45, 0.075 - 0.04 * height);
  }
  for (const { index, at, height, rolling, angle } of thrown.sort((a, b) => a.height - b.height)) {
    const zoom = 1 + 0.22 * roomy * height;
    // It rises no further than the picture's edge.
    const top =
      zoom * scale * (half.y * Math.abs(Math.cos(angle)) + half.x * Math.abs(Math.sin(angle)));
    const y = Math.max(Math.min(top, size.height / 2), at.y - height * size.height * 0.3);
    placed(pen, { x: at.x, y }, scale * zoom, () => dice.draw(index, rolling), angle);
  }
  pen.globalAlpha = 1;
}
