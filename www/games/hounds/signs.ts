// The holes, and the signs that mark some of them. Each is drawn about the origin.
import type { Pen, Point } from "../../board/art";
import { arch, distance, mix } from "../../board/motion";
import { disc, fill, type Paint, placed, stroke, TURN } from "../../board/pen";
import type { MarkKind } from "../../core/types";
import { type Curve, offset, polyline, ribbon, times } from "./curve";
import { CARNELIAN, type Finish, GOLD } from "./palette";
import { dab, engrave, fine, inlay, ramp, rays } from "./relief";

const RING = 0.72;

const glaze = (pen: Pen, { bare, ground }: Finish): Paint =>
  bare ? ground[1] : ramp(pen, ["#33666a", "#7aa89a"], -0.6, -0.6, 0.7, 1);

function drawPit(pen: Pen, finish: Finish, radius: number): void {
  const lip = [`${finish.ink}90`, `${finish.ink}20`, finish.glint];
  fill(pen, disc(0, 0, radius + 0.09), ramp(pen, lip, -0.3, -0.4, 0.3, 0.4));
  fill(pen, disc(0, 0, radius), ramp(pen, finish.pit, -radius / 2, -radius, radius / 2, radius));
}

/** A hole in its engraved ring: a snake's is a scaly coil, and a nefer's is a lozenge. */
export function drawHole(pen: Pen, finish: Finish, mark?: MarkKind): void {
  if (mark === "nefer" && !finish.bare) inlay(pen, rays(2, 1, 1), finish, glaze(pen, finish));
  else if (mark === "snake" && !finish.bare) {
    inlay(pen, disc(0, 0, RING), finish, finish.snake);
    stroke(pen, rays(12, 0.5, RING - 0.05), `${finish.glint}80`, 0.035);
  } else engrave(pen, disc(0, 0, RING - 0.04), finish, fine(pen, 0.06));
  drawPit(pen, finish, 0.4);
}

/** The heart and windpipe, three units tall. */
export function drawNefer(pen: Pen, finish: Finish): void {
  const sign =
    "M-.1-1.5h.2v.3h.4v.18h-.4v.18h.4v.18h-.4V.1C.4.2.58.5.58.8S.3 1.45 0 1.5C-.3 1.45-.58 1.1-.58.8S-.4.2-.1.1V-.66h-.4v-.18h.4v-.18h-.4v-.18h.4Z";
  inlay(pen, sign, finish, glaze(pen, finish));
  stroke(
    pen,
    "M-.36.66Q0 .36.36.66M0 .78Q-.3.95 0 1.24Q.3.95 0 .78",
    finish.bare ? finish.ink : finish.glint,
    0.06,
  );
}

/** A double loop of golden rope, lashed to a bar below, round a disc of carnelian. */
export function drawShen(pen: Pen, finish: Finish): void {
  const gold = finish.bare ? finish.ground[1] : ramp(pen, [GOLD[1], ...GOLD], -2.4, -2.6, 2, 3);
  const rope = (line: Path2D | string): void => {
    stroke(pen, line, finish.ink, 0.48);
    stroke(pen, line, gold, 0.38);
    stroke(pen, line, "#fff6d060", 0.13);
  };
  if (!finish.bare) {
    dab(pen, "#e8a820", 0.55, [0, 0.3, 3.8]);
    inlay(
      pen,
      disc(0, 0, 1.4),
      finish,
      ramp(pen, ["#5c1a10", "#a03820", "#cf7848"], -1, -1, 1, 1.4),
    );
  }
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

/** From the snout: a viper's head, and the forked tongue that points at the hole. */
const HEAD = "M0 0C0-.22-.5-.38-.9-.5Q-1.2-.52-1.5-.2V.2Q-1.2.52-.9.5C-.5.38 0 .22 0 0Z";
const TONGUE = "M0 0H.3M.55-.2L.3 0 .55.2";
const GIRTH = 0.33;
/** The length of one wave of its body. */
const WAVE = 3.1;

/** A snake between two holes, with a head at each end that it carries to. */
export function drawSnake(pen: Pen, along: Curve, bothWays: boolean, finish: Finish): void {
  const whole = 50 * distance(along(0), along(0.02));
  if (finish.bare) {
    const end = RING / whole;
    engrave(pen, polyline(times(41, (step) => along(mix(end, 1 - end, step / 40)))), finish, 0.13);
    return;
  }
  const neck = RING + 1.75;
  const start = bothWays ? neck : RING;
  const length = whole - start - neck;
  const waves = Math.round(length / WAVE);
  const spine = (share: number): Point =>
    offset(
      along((start + share * length) / whole),
      TURN / 4,
      0.36 * arch(share) * Math.sin(waves * TURN * share),
    );
  const body: Curve = (share) => {
    const [from, to] = [spine(share - 0.01), spine(share + 0.01)];
    return { ...spine(share), angle: Math.atan2(to.y - from.y, to.x - from.x) };
  };
  const girth = (share: number): number =>
    Math.min(GIRTH * (0.72 + 0.28 * arch(share)), bothWays ? 1 : 0.03 + 0.8 * share);
  inlay(pen, ribbon(body, girth, 70), finish, finish.snake, 0.12);
  // Its markings are arrowheads, which point the way that it carries.
  const bands = Math.round(length / 0.62);
  for (const share of times(bands, (index) => (index + 0.5) / bands)) {
    const at = body(share);
    const band = (): void => fill(pen, "M-.7-.9L.3-.6.9 0 .3.6-.7.9 0 0Z", finish.ground[0]);
    placed(pen, at, girth(share) * 0.8, band, at.angle + (bothWays && share < 0.5 ? Math.PI : 0));
  }
  for (const end of bothWays ? [0, 1] : [1]) {
    const [at, hole] = [spine(end), along(end)];
    const head = (): void => {
      pen.translate(1.3, 0);
      stroke(pen, TONGUE, CARNELIAN, 0.11);
      inlay(pen, HEAD, finish, finish.snake, 0.12);
      for (const y of [-0.24, 0.24]) {
        fill(pen, disc(-0.62, y, 0.18, 0.12), GOLD[0]);
        fill(pen, disc(-0.59, y, 0.07, 0.11), finish.ink);
      }
    };
    placed(pen, at, 1, head, Math.atan2(hole.y - at.y, hole.x - at.x));
  }
}
