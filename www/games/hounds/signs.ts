// The holes, and the signs that mark some of them. Each is drawn about the origin.
import type { Pen } from "../../board/art";
import { arch, mix } from "../../board/motion";
import { disc, fill, placed, stroke, TURN } from "../../board/pen";
import { type Curve, offset, polyline, ribbon, times } from "./curve";
import { FAIENCE, type Finish, GOLD } from "./palette";
import { dab, engrave, inlay, ramp } from "./relief";

const RING = 0.74;

function drawPit(pen: Pen, finish: Finish, radius: number): void {
  const lip = [`${finish.ink}90`, `${finish.ink}20`, finish.glint];
  fill(pen, disc(0, 0, radius + 0.09), ramp(pen, lip, -0.3, -0.4, 0.3, 0.4));
  fill(pen, disc(0, 0, radius), ramp(pen, finish.pit, -radius / 2, -radius, radius / 2, radius));
}

/** A hole in its engraved ring, which is inlaid with `band` if the hole is special. */
export function drawHole(pen: Pen, finish: Finish, band?: readonly string[]): void {
  if (band) inlay(pen, disc(0, 0, RING), finish, ramp(pen, band, -0.7, -0.7, 0.7, 0.7));
  else engrave(pen, disc(0, 0, RING - 0.04), finish, 0.065);
  drawPit(pen, finish, 0.4);
}

/** The heart and windpipe, three units tall. */
export function drawNefer(pen: Pen, finish: Finish): void {
  const sign =
    "M-.11-1.5h.22v.3h.42v.2h-.42v.16h.42v.2h-.42V.1C.4.2.62.55.62.9S.3 1.5 0 1.5-.62 1.25-.62.9-.4.2-.11.1V-.64h-.42v-.2h.42V-1h-.42v-.2h.42Z";
  inlay(pen, sign, finish, ramp(pen, FAIENCE, -0.9, -0.4, 0.8, 0.6));
  dab(pen, "#d8fff8", 0.7, [-0.2, 0.7, 0.22, 0.36, 0.4]);
}

/** A double loop of rope, lashed to a bar below. */
export function drawShen(pen: Pen, finish: Finish): void {
  const gold = ramp(pen, GOLD, -1.5, -1.8, 1.6, 2.4);
  inlay(pen, "M-1.5 1.45h3a.2.2 0 0 1 0 .45h-3a.2.2 0 0 1 0-.45Z", finish, gold);
  inlay(pen, disc(0, 0, 1.5), finish, gold);
  inlay(pen, disc(0, 0, 0.9), finish, ramp(pen, FAIENCE, -1, -1, 1, 1));
  const twists = times(26, (index) => {
    const at = { x: 0, y: 0, angle: (TURN * index) / 26 };
    const [a, b, c] = [offset(at, 0, 0.95), offset(at, 0.2, 1.22), offset(at, 0.03, 1.49)];
    return `M${a.x} ${a.y}L${b.x} ${b.y} ${c.x} ${c.y}`;
  });
  stroke(pen, twists.join(""), `${finish.ink}a0`, 0.05);
  stroke(pen, disc(0, 0, 1.22), finish.ink, 0.05);
  inlay(pen, "M-.36 1h.72v.95h-.72Z", finish, gold);
  stroke(pen, "M-.12 1v.95M.12 1v.95", finish.ink, 0.05);
  drawPit(pen, finish, 0.58);
}

/** Points along the x axis, with its tip at the origin. */
export const DART = "M0 0Q-.45-.14-1.05-.4Q-.8 0-1.05.4Q-.45.14 0 0Z";

/** The share of a curve at which it has left the ring of its first hole. */
function clearOfRing(along: Curve): number {
  const [start, next] = [along(0), along(0.02)];
  return (0.02 * (RING + 0.1)) / Math.hypot(next.x - start.x, next.y - start.y);
}

/** A snake between two holes, with a dart at each end that it carries to. */
export function drawSnake(pen: Pen, along: Curve, bothWays: boolean, finish: Finish): void {
  const gap = clearOfRing(along);
  const body: Curve = (share) => along(mix(bothWays ? 1.9 * gap : 0, 1 - 1.9 * gap, share));
  const girth = (share: number): number => 0.05 + 0.13 * arch(share);
  const skin = finish.snake[1];
  inlay(pen, ribbon(body, girth), finish, skin);
  const scales = Math.round(1.5 / gap);
  for (const share of times(scales - 1, (index) => (index + 1) / scales)) {
    const at = body(share);
    const back = bothWays && share < 0.5 ? 1 : 2.14;
    const barb = (side: number) => offset(at, side * back, girth(share));
    const point = offset(at, 0, back > 2 ? 0.06 : -0.06);
    stroke(pen, polyline([barb(1), point, barb(-1)]), `${GOLD[0]}c0`, 0.04);
  }
  for (const [tip, neck] of [[1 - gap, 1 - 2 * gap], ...(bothWays ? [[gap, 2 * gap]] : [])]) {
    const [to, from] = [along(tip ?? 0), along(neck ?? 0)];
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    placed(pen, to, 1, () => inlay(pen, DART, finish, skin), angle);
  }
}
