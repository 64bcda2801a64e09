// Five beans or a bone die, in the flat colours and black line of the codices.
import type { DiceFrame, Pen, Size } from "../../board/art";
import { disc, fill, pathOf, placed, saved, stroke } from "../../board/pen";
import { tumble } from "../../board/tumble";
import { inked, ORIGIN, times } from "./codex";
import { RED, WHITE } from "./palette";

const BEAN =
  "M-2-21C9-22 14-10 14 0C14 12 8 22-3 21C-11 20-14 14-12 8Q-9.5 0-12-8C-14-15-9-20-2-21z";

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

/** For each face, a bit for each of the nine places where a pip may be. */
const PIPS = [16, 257, 273, 325, 341, 365];

/** One face of a die, 40 across. */
export function drawFace(pen: Pen, score: number, shade = 0): void {
  const face = new Path2D();
  face.roundRect(-20, -20, 40, 40, 6);
  fill(pen, face, WHITE);
  inked(pen, face, `rgba(124,66,38,${shade})`, 1.8);
  times(9, (n) => {
    if (!(((PIPS[score - 1] ?? 0) >> n) & 1)) return;
    const [x, y] = [((n % 3) - 1) * 10.5, (Math.floor(n / 3) - 1) * 10.5];
    inked(pen, disc(x, y, 3.6), RED, 1.2);
  });
}

/** A die that has `turns` quarter turns to go before `score` is up. */
function drawDie(pen: Pen, score: number, turns: number): void {
  const next = (score % 3) + 1;
  const ring = [score, next, 7 - score, 7 - next];
  const angle = ((turns % 1) * Math.PI) / 2;
  const [up, coming] = [Math.cos(angle), Math.sin(angle)];
  for (const [n, width, x] of [
    [0, up, -coming],
    [1, coming, up],
  ] as const) {
    if (width < 0.08) continue;
    saved(pen, () => {
      pen.transform(width, 0, 0, 1, x * 20, 0);
      drawFace(pen, ring[(Math.floor(turns) + n) % 4] ?? 1, (1 - width) * 0.4);
    });
  }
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
    count: beans ? 5 : 1,
    room: beans ? { width: 37, height: 50 } : { width: 66, height: 62 },
    half: beans ? { x: 13, y: 21 } : { x: 21, y: 21 },
    tilt: 0,
    askew: edge ? 0 : Math.min(0.5, size.height / 250),
    counts: (n) => beans && !!faces && !!face(n),
    draw(n, rolling) {
      const rest = edge ? 0.85 : face(n) ? 0 : Math.PI;
      if (beans) drawBean(pen, rest + rolling * (14 + n));
      else if (edge && rolling < 0.1) drawDieOnCorner(pen);
      else drawDie(pen, face(n), rolling * 7);
    },
  });
}
