// The date palm engraved down the middle of the board.
import type { Pen } from "../../board/art";
import { arch, mix } from "../../board/motion";
import { disc, fill, placed, stroke } from "../../board/pen";
import { curve, offset, polyline, ribbon, times } from "./curve";
import { type Finish, GOLD } from "./palette";
import { engrave, fine, inlay, ramp } from "./relief";

const HEART = 9.9;
const ROOT = 33.4;
const RINGS = 26;

/** Each frond's rib from the heart of the crown, hindmost first: two handles and the tip. */
const RIBS = [
  [1.8, -1, 4.8, -0.9, 6, 2.3],
  [1.6, -2.2, 5.4, -3, 7.2, -0.3],
  [1.2, -3, 4.3, -5.2, 7, -3.7],
  [0.6, -3, 2.4, -6.2, 5.4, -6.3],
  [0.1, -2, 0.6, -4.4, 2.5, -5.7],
];
const SPEAR = [0, -2, 0, -4, 0, -5.6];

/** A feather of leaflets, cut as two toothed blades either side of a gilded rib. */
function drawFrond(pen: Pen, rib: number[], stretch: number, finish: Finish): void {
  const along = curve([0, 0, ...rib], stretch);
  const end = along(1);
  const count = 19;
  for (const side of [-1, 1]) {
    const blade = new Path2D();
    const cuts = new Path2D();
    for (let index = 1; index <= count; index++) {
      const share = index / count;
      const reach = 0.1 + (0.6 + 0.08 * Math.hypot(end.x, end.y / 2)) * arch(share ** 1.1 * 0.84);
      const foot = along(share * 0.93);
      const turn = side * 0.8 * (1 - share ** 3);
      const notch = offset(foot, turn * 1.15, reach * 0.25);
      const [bulge, tip] = [
        offset(foot, turn * 1.1, reach * 0.75),
        offset(foot, turn * 0.92, reach * 1.25),
      ];
      blade.lineTo(notch.x, notch.y);
      blade.quadraticCurveTo(bulge.x, bulge.y, tip.x, tip.y);
      cuts.addPath(polyline([foot, notch]));
    }
    for (const { x, y } of times(12, (step) => along(1 - step / 11))) blade.lineTo(x, y);
    const shaded = side * stretch > 0;
    fill(
      pen,
      blade,
      ramp(pen, finish.leaf.slice(shaded ? 0 : 1, shaded ? 2 : 3), 0, 0, end.x, end.y),
    );
    blade.addPath(cuts);
    stroke(pen, blade, finish.ink, fine(pen, 0.045));
  }
  const stem = ribbon(along, (share) => 0.09 * (1 - share), 12);
  fill(pen, stem, finish.bare ? finish.glint : GOLD[0]);
  stroke(pen, stem, finish.ink, fine(pen, 0.03));
}

function drawTrunk(pen: Pen, finish: Finish): void {
  const level = (ring: number): [number, number] => {
    const share = ring / RINGS;
    return [mix(0.55, 0.85, share) + 0.55 * share ** 12, mix(HEART, ROOT, share ** 1.12)];
  };
  const round = ramp(
    pen,
    [finish.bark, finish.ground[2], finish.bark, finish.bark, finish.grain],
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
    engrave(pen, band, finish, fine(pen, 0.065));
    const scars = times(7, (step) => ({
      x: (step / 3 - 1) * upper,
      y: mix(top, foot, (step + ring) % 2 ? 0.15 : 0.85) + 0.25 * arch(step / 6),
    }));
    stroke(pen, polyline(scars), `${finish.ink}90`, fine(pen, 0.045));
  }
}

function drawDates(pen: Pen, side: number, finish: Finish): void {
  engrave(pen, `M0 0Q${side * 1.3} -.1 ${side * 1.45} 1`, finish, 0.08);
  for (const [row, count] of [1, 2, 3, 2].entries()) {
    for (const across of times(count, (index) => index - (count - 1) / 2)) {
      inlay(
        pen,
        disc(side * 1.45 + across * 0.36, 2.1 - row * 0.37, 0.13, 0.19),
        finish,
        finish.bare ? finish.bark : GOLD[1],
        0.07,
      );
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
