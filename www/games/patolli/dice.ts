// Five beans or a bone die, tumbling in from the left.
import type { DiceFrame, Look, Pen, Size } from "../../board/art";
import { clamp, scatter } from "../../board/motion";
import { blend, disc, fill, placed, saved, stroke } from "../../board/pen";
import { fitted, ORIGIN, times } from "./codex";
import { INK, WHITE } from "./palette";

const BEAN = new Path2D(
  "M1-20C12-20 15-8 14 3C13 14 8 20 0 20C-9 20-14 14-13 7Q-11 0-13-7C-14-14-8-20 1-20z",
);

/** A bean 40 long, rolled about its length: at 0 its mark is up, at π down. */
export function drawBean(pen: Pen, roll: number, dark: boolean): void {
  const facing = Math.cos(roll);
  saved(pen, () => {
    pen.scale(0.62 + 0.38 * Math.abs(facing), 1);
    if (dark) stroke(pen, BEAN, "#b89a70", 1.8);
    fill(
      pen,
      BEAN,
      blend(pen.createRadialGradient(-4, -8, 0, 0, -2, 23), ["#6b4438", "#38201c", "#150c0b"]),
    );
    stroke(pen, "M-8-11Q-6-16 0-16", "#fff5", 1.6);
    if (facing <= 0) return;
    pen.clip(BEAN);
    placed(pen, { x: 1 + 13 * Math.sin(roll), y: 0 }, 1, () => {
      pen.scale(facing, 1);
      fill(pen, disc(0, 0, 7), "#bba987");
      fill(pen, disc(0.4, 0.7, 6.2), WHITE);
    });
  });
}

/** For each face, a bit for each of the nine places where a pip may be. */
const PIPS = [16, 257, 273, 325, 341, 365];

/** One face of a die, 40 across. */
export function drawFace(pen: Pen, score: number, shade = 0): void {
  const face = new Path2D();
  face.roundRect(-20, -20, 40, 40, 6);
  fill(pen, face, blend(pen.createLinearGradient(-20, -20, 20, 20), [WHITE, "#e6d3a8"]));
  fill(pen, face, `rgba(90,55,20,${shade})`);
  stroke(pen, face, "#7d6038", 1.2);
  times(9, (n) => {
    if (!(((PIPS[score - 1] ?? 0) >> n) & 1)) return;
    const [x, y] = [((n % 3) - 1) * 10.5, (Math.floor(n / 3) - 1) * 10.5];

    fill(pen, disc(x, y, 3.8), INK);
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

export function drawDice(pen: Pen, size: Size, frame: DiceFrame, { dark }: Look): void {
  const { dice, faces, progress, variation } = frame;
  const random = scatter(variation);
  const count = dice === "die" ? 1 : 5;
  const edge = faces === "edge";
  fitted(pen, size, count > 1 ? 190 : 84, count > 1 ? 62 : 76, () =>
    times(count, (n) => {
      const left = faces ? 1 - clamp(progress / (0.75 + random() * 0.25)) : 0;
      const rest = (n - (count - 1) / 2) * 37 + (random() - 0.5) * 3;
      const x = rest - (rest * 0.7 + (count > 1 ? 44 : 6)) * left ** 2;
      const y = edge ? 0 : (random() - 0.5) * (count > 1 ? 10 : 2);
      const height = Math.abs(Math.sin(left ** 1.5 * 8)) * left;
      const tilt = (edge ? 0 : (random() - 0.5) * 0.7) + left ** 2 * (random() * 8 - 4);
      const face = edge ? 1 : (faces?.[n] ?? (count > 1 ? n % 2 : 5));
      const wide = count > 1 ? 16 : 25;
      placed(
        pen,
        { x: x + 2, y: edge ? 22 : y + 4 },
        1,
        () => {
          pen.scale(wide, edge ? 4 : 23);
          fill(
            pen,
            disc(0, 0, 1),
            blend(pen.createRadialGradient(0, 0, 0.6, 0, 0, 1), ["#1a0c0455", "#1a0c0400"]),
          );
        },
        edge ? 0 : tilt,
      );
      placed(
        pen,
        { x, y: y - height * 4 },
        1 + height * 0.08,
        () => {
          if (count > 1)
            drawBean(pen, (edge ? 0.85 : face ? 0 : Math.PI) + left ** 1.5 * (11 + n), dark);
          else if (edge && left < 0.3) drawDieOnCorner(pen);
          else drawDie(pen, face, left ** 1.5 * 7);
        },
        tilt,
      );
    }),
  );
}
