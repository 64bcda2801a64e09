// The date palm engraved down the middle of the board.
import type { Pen } from "../../board/art";
import { arch, mix, scatter } from "../../board/motion";
import { disc, fill, placed, stroke } from "../../board/pen";
import { curve, offset, ribbon, times } from "./curve";
import { type Finish, GOLD } from "./palette";
import { engrave, inlay, ramp } from "./relief";

const HEART = 8.6;
const ROOT = 33.4;
const RINGS = 30;

/** Each frond's rib from the heart of the crown, hindmost first: two handles and the tip. */
const RIBS = [
  [1.6, -1, 4.4, -0.6, 5.3, 2.3],
  [1.6, -2.3, 5.2, -2.8, 6.9, 0],
  [1.2, -3, 4.1, -5.1, 6.5, -3.7],
  [0.6, -3, 1.9, -5.6, 4.3, -6.3],
];
const SPEAR = [0, -2, 0, -4, 0, -5.7];

function drawFrond(pen: Pen, rib: number[], stretch: number, finish: Finish): void {
  const along = curve([0, 0, ...rib], stretch);
  const random = scatter(rib.length + Math.round(9 * (rib[4] ?? 0) * stretch));
  const leaflets = new Path2D();
  const count = Math.round(15 * Math.abs(stretch) ** 0.5);
  for (let index = count; index > 2; index--) {
    const share = index / count;
    for (const side of [-1, 1]) {
      const at = along(share * 0.95);
      const length = (0.55 + 0.3 * share + 0.6 * arch(share ** 1.3)) * mix(0.92, 1.08, random());
      const turn = side * mix(0.82, 0.06, share ** 3);
      const tip = offset(at, turn, length);
      const [fore, aft] = [
        offset(at, turn - 0.36, length / 2),
        offset(at, turn + 0.36, length / 2),
      ];
      leaflets.moveTo(at.x, at.y);
      leaflets.quadraticCurveTo(fore.x, fore.y, tip.x, tip.y);
      leaflets.quadraticCurveTo(aft.x, aft.y, at.x, at.y);
    }
  }
  // Round joins on so many points would be slow to draw.
  pen.lineJoin = "bevel";
  pen.lineWidth = 0.1;
  pen.strokeStyle = finish.ink;
  pen.stroke(leaflets);
  const tip = along(1);
  fill(pen, leaflets, ramp(pen, finish.leaf, 0, 0, tip.x, tip.y));
  const stem = ribbon(along, (share) => 0.07 * (1 - share), 12);
  stroke(pen, stem, finish.ink, 0.07);
  fill(pen, stem, finish.bark);
}

function drawTrunk(pen: Pen, finish: Finish): void {
  const level = (ring: number): [number, number] => {
    const share = ring / RINGS;
    return [mix(0.55, 0.85, share) + 0.55 * share ** 12, mix(HEART, ROOT, share ** 1.12)];
  };
  const round = ramp(
    pen,
    [finish.bark, finish.glint, finish.bark, finish.bark, finish.grain],
    -1,
    0,
    1.2,
    0,
  );
  for (let ring = RINGS - 1; ring >= 0; ring--) {
    const [[upper, top], [lower, foot]] = [level(ring), level(ring + 1)];
    const flare = upper + 0.1;
    const band = `M${-flare} ${top}Q0 ${top + 0.5} ${flare} ${top}L${lower - 0.04} ${foot + 0.1}Q0 ${foot + 0.5} ${0.04 - lower} ${foot + 0.1}Z`;
    fill(pen, band, round);
    engrave(pen, band, finish, 0.07);
    const nicks = (ring % 2 ? [-0.55, 0, 0.55] : [-0.28, 0.28]).map(
      (across) => `M${across * upper} ${top + 0.27}v${(foot - top) * 0.4}`,
    );
    stroke(pen, nicks.join(""), `${finish.ink}90`, 0.05);
  }
}

function drawDates(pen: Pen, side: number, finish: Finish): void {
  engrave(pen, `M0 0Q${side * 1.3} -.1 ${side * 1.45} 1`, finish, 0.08);
  for (const [row, count] of [1, 2, 3, 2].entries()) {
    for (const across of times(count, (index) => index - (count - 1) / 2)) {
      inlay(pen, disc(side * 1.45 + across * 0.36, 2.1 - row * 0.37, 0.13, 0.19), finish, GOLD[1]);
    }
  }
}

export function drawPalm(pen: Pen, stretch: number, finish: Finish): void {
  for (const side of [-1, 1]) {
    const shoot = (): void => drawFrond(pen, [0.9, -2, 1.6, -4.5, 2.6, -6], side, finish);
    placed(pen, { x: side * 0.9, y: ROOT }, 0.5, shoot);
  }
  drawTrunk(pen, finish);
  placed(pen, { x: 0, y: HEART }, 1, () => {
    for (const rib of RIBS) for (const side of [-1, 1]) drawFrond(pen, rib, side * stretch, finish);
    drawFrond(pen, SPEAR, 1, finish);
    for (const side of [-1, 1]) drawDates(pen, side, finish);
    // The stubs of old fronds.
    for (const across of [-2, 2, -1, 1, 0]) {
      const stub = (): void => inlay(pen, "M0 0Q-.42-.6 0-1.3Q.42-.6 0 0Z", finish, finish.bark);
      placed(pen, { x: across * 0.17, y: 0.55 }, 1, stub, across * 0.24);
    }
  });
}
