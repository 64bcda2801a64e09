// A marked hole on a small tile of the board, for the rules.
import type { Look, Pen, Size } from "../../board/art";
import { fill, placed, stroke } from "../../board/pen";
import type { MarkKind } from "../../core/types";
import { curve } from "./curve";
import { EBONY, finishOf } from "./palette";
import { ramp } from "./relief";
import { drawHole, drawNefer, drawShen, drawSnake } from "./signs";

export function drawMark(pen: Pen, { width, height }: Size, mark: MarkKind, look: Look): void {
  const finish = finishOf(look);
  const hole = (x: number, y: number, kind?: MarkKind): void =>
    placed(pen, { x, y }, 1, () => drawHole(pen, finish, kind));
  const isSnake = mark === "snake" || mark === "snakeTail";
  const half = mark === "nefer" ? 2.4 : 3.2;
  placed(pen, { x: width / 2, y: height / 2 }, Math.min(width, height) / (2.08 * half), () => {
    const tile = new Path2D();
    tile.roundRect(-half, -half, 2 * half, 2 * half, half / 5);
    fill(pen, tile, ramp(pen, finish.ground, -half, -half, half, half));
    stroke(pen, tile, EBONY[0], half / 16);
    if (isSnake) {
      const sign = mark === "snake" ? 1 : -1;
      const along = curve(
        [-1.8, 1.8, 3.6, 2.4, -3.8, -2.2, 1.8, -1.8].map((value) => value * sign),
      );
      drawSnake(pen, along, false, finish);
      hole(-1.8 * sign, 1.8 * sign, "snake");
      hole(1.8 * sign, -1.8 * sign);
    } else if (mark === "nefer") {
      hole(-0.85, 0.6, mark);
      placed(pen, { x: 0.95, y: 0 }, 1.1, () => drawNefer(pen, finish));
    } else placed(pen, { x: 0, y: -0.2 }, 1, () => drawShen(pen, finish));
  });
}
