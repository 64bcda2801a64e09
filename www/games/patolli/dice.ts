// Five beans or a bone die, in the flat colours and black line of the codices.
import type { DiceFrame, Pen, Size } from "../../board/art";
import { DIE, drawDie, pipsOf } from "../../board/die";
import { disc, fill, pathOf, placed, saved, stroke } from "../../board/pen";
import { tumble } from "../../board/tumble";
import { inked, ORIGIN, times } from "./codex";
import { RED, WHITE } from "./palette";

const BEAN =
  "M-2-21C9-22 14-10 14 0C14 12 8 22-3 21C-11 20-14 14-12 8Q-9.5 0-12-8C-14-15-9-20-2-21z";

const BEANS = { count: 5, room: { width: 37, height: 50 }, half: { x: 13, y: 21 } };

/** A black bean 40 long, rolled about its length: at 0 its mark is up, at π down. */
export function drawBean(pen: Pen, roll: number): void {
  const facing = Math.cos(roll);
  saved(pen, () => {
    pen.scale(0.62 + 0.38 * Math.abs(facing), 1);
    // A pale rim sets it off from the lines of the board, and from a dark page.
    stroke(pen, BEAN, WHITE, 4.4);
    inked(pen, BEAN, "#3b2620", 1.8);
    stroke(pen, "M-8-11Q-5-17 1-17.5", "#a9846c", 1.6);
    if (facing <= 0) return;
    pen.clip(pathOf(BEAN));
    // The mark is a drilled pit, filled with lime.
    inked(pen, disc(1.6 + 13 * Math.sin(roll), 1, 8 * facing, 8), WHITE, 1.4);
  });
}

/** One face of a die, 40 across. */
export function drawFace(pen: Pen, score: number, shade = 0): void {
  const face = new Path2D();
  face.roundRect(-20, -20, 40, 40, 6);
  fill(pen, face, WHITE);
  inked(pen, face, `rgba(124,66,38,${shade})`, 1.8);
  for (const { x, y } of pipsOf(score)) inked(pen, disc(x, y, 3.6), RED, 1.2);
}

function drawDieOnCorner(pen: Pen): void {
  times(3, (n) =>
    placed(
      pen,
      ORIGIN,
      0.62,
      () => {
        pen.transform(0.866, -0.5, -0.866, -0.5, 0, -20);
        drawFace(pen, n + 1, n * 0.14);
      },
      n * 2.094,
    ),
  );
}

export function drawDice(pen: Pen, size: Size, frame: DiceFrame): void {
  const { dice, faces } = frame;
  const beans = dice !== "die";
  const edge = faces === "edge";
  const face = (n: number): number => (edge ? 1 : (faces?.[n] ?? (beans ? n % 2 : 5)));
  tumble(pen, size, frame, {
    ...(beans ? BEANS : DIE),
    tilt: 0,
    askew: edge ? 0 : Math.min(0.5, size.height / 250),
    counts: (n) => beans && !!faces && !!face(n),
    draw(n, rolling) {
      const rest = edge ? 0.85 : face(n) ? 0 : Math.PI;
      if (beans) drawBean(pen, rest + rolling * (14 + n));
      else if (edge && rolling < 0.1) drawDieOnCorner(pen);
      else drawDie(pen, drawFace, face(n), rolling);
    },
  });
}
