// Small round signs that say what will happen, or just has.
import type { Pen, Point } from "../../board/art";
import { disc, fill, placed, stroke } from "../../board/pen";
import { CARNELIAN, CHALK, FAIENCE, GOLD } from "./palette";
import { dab, ramp } from "./relief";

const BADGES = {
  again: [FAIENCE[2], "M.42.25A.49.49 0 1 1 .38-.3M.46-.6L.44-.22.07-.24"],
  earned: [FAIENCE[2], "M-.45 0h.9M0-.45v.9"],
  captured: [CARNELIAN, "M-.35-.35l.7.7M.35-.35l-.7.7"],
  barred: [CARNELIAN, "M-.48 0h.96"],
} as const;

export type Badge = keyof typeof BADGES;

export function drawBadge(pen: Pen, badge: Badge, at: Point, radius: number): void {
  const [colour, sign] = BADGES[badge];
  placed(pen, at, radius, () => {
    fill(pen, disc(0.06, 0.12, 1.1), "#1a0e0470");
    fill(pen, disc(0, 0, 1), ramp(pen, GOLD, -1, -1, 1, 1));
    fill(pen, disc(0, 0, 0.8), colour);
    dab(pen, CHALK, 0.3, [-0.3, -0.35, 0.6]);
    stroke(pen, sign, GOLD[0], 0.17);
  });
}
