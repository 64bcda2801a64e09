// The tracks that are engraved on the board, for the screen and for paper alike.
import type { Pen } from "../../board/art";
import { between } from "../../board/motion";
import { placed, stroke } from "../../board/pen";
import type { Board, Seat } from "../../core/types";
import { type Finish, GOLD } from "./palette";
import { type Plan, SHEN, sideOf } from "./plan";
import { inlay, rays } from "./relief";
import { drawHole, drawNefer, drawShen, drawSnake } from "./signs";

/** The holes after which a small arrow shows the way. */
const SIGNPOSTS = [4, 10, 11, 17, 22, 27];

export function drawArrow(pen: Pen, finish: Finish): void {
  stroke(pen, "M-.1-.24L.12 0-.1.24", `${finish.ink}c0`, 0.09);
}

/** The triangle round hole 1, which points down the track. */
export function drawStart(pen: Pen, finish: Finish): void {
  const triangle = (): void => inlay(pen, rays(3, 0.72, 1.3), finish, GOLD[1]);
  placed(pen, { x: 0, y: 0 }, 1, triangle, Math.PI / 2);
}

function drawWay(pen: Pen, plan: Plan, seat: Seat, finish: Finish): void {
  for (const place of SIGNPOSTS) {
    const [from, to] = [plan.hole(seat, place), plan.hole(seat, place + 1)];
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const across = place === 10;
    for (const share of across ? [0.38, 0.53, 0.68] : [0.5]) {
      const at = between(from, to, share);
      at.y += across ? 0.25 : 0;
      placed(pen, at, 1, () => drawArrow(pen, finish), angle);
    }
  }
  placed(pen, plan.hole(seat, 1), 1, () => drawStart(pen, finish));
}

export function drawTracks(pen: Pen, plan: Plan, { exit, marks }: Board, finish: Finish): void {
  const kindAt = (place: number) => marks.find((mark) => mark.place === place)?.kind;
  for (const seat of [0, 1]) {
    if (!finish.bare) drawWay(pen, plan, seat, finish);
    for (const { place, kind, far = place } of marks) {
      const bothWays = kindAt(far) === "snake";
      if (kind === "snake" && (!bothWays || place < far)) {
        drawSnake(pen, plan.snake(seat, place, far), bothWays, finish);
      }
      if (kind === "nefer") {
        const { x, y } = plan.hole(seat, place);
        const at = { x: x - sideOf(seat) * 1.75, y: y + (y < 9 ? 1 : 0) };
        placed(pen, at, 0.95, () => drawNefer(pen, finish));
      }
    }
    for (let place = 1; place < exit; place++) {
      placed(pen, plan.hole(seat, place), 1, () => drawHole(pen, finish, kindAt(place)));
    }
  }
  placed(pen, SHEN, 1, () => drawShen(pen, finish));
}
