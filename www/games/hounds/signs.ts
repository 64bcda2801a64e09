// The holes, and the signs that mark some of them. Each is drawn about the origin.
import type { Pen } from "../../board/art";
import { distance } from "../../board/motion";
import { disc, fill, stroke, TURN } from "../../board/pen";
import type { MarkKind } from "../../core/types";
import { type Curve, offset, polyline, ribbon, times } from "./curve";
import { type Finish, GOLD } from "./palette";
import { dab, engrave, fine, inlay, ramp, rays } from "./relief";

const RING = 0.72;

const glaze = (pen: Pen): CanvasGradient => ramp(pen, ["#33666a", "#7aa89a"], -0.6, -0.6, 0.7, 1);

function drawPit(pen: Pen, finish: Finish, radius: number): void {
  const lip = [`${finish.ink}90`, `${finish.ink}20`, finish.glint];
  fill(pen, disc(0, 0, radius + 0.09), ramp(pen, lip, -0.3, -0.4, 0.3, 0.4));
  fill(pen, disc(0, 0, radius), ramp(pen, finish.pit, -radius / 2, -radius, radius / 2, radius));
}

/** A hole in its engraved ring: a snake's is a scaly coil, and a nefer's is a lozenge. */
export function drawHole(pen: Pen, finish: Finish, mark?: MarkKind): void {
  if (mark === "nefer") inlay(pen, rays(2, 1, 1), finish, glaze(pen));
  else if (mark === "snake") {
    inlay(pen, disc(0, 0, RING), finish, finish.snake);
    stroke(pen, rays(12, 0.5, RING - 0.05), `${finish.glint}80`, 0.035);
  } else engrave(pen, disc(0, 0, RING - 0.04), finish, fine(pen, 0.06));
  drawPit(pen, finish, 0.4);
}

/** The heart and windpipe, three units tall. */
export function drawNefer(pen: Pen, finish: Finish): void {
  const sign =
    "M-.1-1.5h.2v.3h.4v.18h-.4v.18h.4v.18h-.4V.1C.4.2.58.5.58.8S.3 1.45 0 1.5C-.3 1.45-.58 1.1-.58.8S-.4.2-.1.1V-.66h-.4v-.18h.4v-.18h-.4v-.18h.4Z";
  inlay(pen, sign, finish, glaze(pen));
  stroke(pen, "M-.36.66Q0 .36.36.66M0 .78Q-.3.95 0 1.24Q.3.95 0 .78", finish.glint, 0.06);
}

/** A double loop of golden rope, lashed to a bar below, round a disc of carnelian. */
export function drawShen(pen: Pen, finish: Finish): void {
  const gold = ramp(pen, [GOLD[1], ...GOLD], -2.4, -2.6, 2, 3);
  const rope = (line: Path2D | string): void => {
    stroke(pen, line, finish.ink, 0.48);
    stroke(pen, line, gold, 0.38);
    stroke(pen, line, "#fff6d060", 0.13);
  };
  dab(pen, "#e8a820", 0.55, [0, 0.3, 3.8]);
  inlay(pen, disc(0, 0, 1.4), finish, ramp(pen, ["#5c1a10", "#a03820", "#cf7848"], -1, -1, 1, 1.4));
  rope("M-2.2 2.38h4.4");
  for (const [radius, lay] of [
    [1.53, 1],
    [1.95, -1],
  ] as const) {
    rope(disc(0, 0, radius));
    const twists = times(30, (index) => {
      const at = { x: 0, y: 0, angle: (TURN * index) / 30 };
      const [a, b, c] = [
        offset(at, 0, radius - 0.19),
        offset(at, 0.02 * lay, radius + 0.05),
        offset(at, 0.17 * lay, radius + 0.19),
      ];
      return `M${a.x} ${a.y}Q${b.x} ${b.y} ${c.x} ${c.y}`;
    });
    stroke(pen, twists.join(""), "#6b4410", fine(pen, 0.05));
  }
  for (const x of [-0.4, 0.4, 0]) rope(`M${x} 1.6v.85`);
  stroke(pen, disc(0, 0, 0.7), gold, 0.16);
  drawPit(pen, finish, 0.55);
}

/** Half a snake's width at some distance from its snout: a viper's head, a neck, and a body. */
const girthAt = (reach: number): number =>
  reach < 0.85
    ? 0.37 * (reach / 0.85) ** 0.8
    : Math.max(0.37 - 4 * (reach - 0.85) ** 2, Math.min(0.2, 0.04 + 0.06 * reach));

/** A snake between two holes, with a head at each end that it carries to. */
export function drawSnake(pen: Pen, along: Curve, bothWays: boolean, finish: Finish): void {
  const whole = 50 * distance(along(0), along(0.02));
  const length = whole - 2 * RING;
  const body: Curve = (share) => along((RING + share * length) / whole);
  const reach = (share: number): number => length * Math.min(1 - share, bothWays ? share : 1);
  const girth = (share: number): number =>
    Math.min(girthAt(reach(share)), bothWays ? 1 : 0.04 + share);
  inlay(pen, ribbon(body, girth, 110), finish, finish.snake, 0.08);
  const marks = new Path2D();
  const scales = Math.round(length / 0.36);
  for (const share of times(scales, (index) => (index + 0.5) / scales)) {
    if (reach(share) < 1.3) continue;
    const corners = times(4, (corner) =>
      offset(body(share), (corner * TURN) / 4, 0.6 * girth(share)),
    );
    marks.addPath(polyline(corners));
  }
  for (const share of [1 - 0.6 / length, ...(bothWays ? [0.6 / length] : [])]) {
    for (const side of [-1, 1]) {
      const { x, y } = offset(body(share), side * 1.57, 0.16);
      marks.addPath(disc(x, y, 0.055));
    }
  }
  fill(pen, marks, finish.ground[0]);
}
