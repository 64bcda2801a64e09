// The history's illustrations, each like an object on the cloth of a display case.
import type { Pen } from "../../../board/art";
import { scatter } from "../../../board/motion";
import { disc, fill, pixelScale, placed, saved, shadow, stroke } from "../../../board/pen";
import { setupOf } from "../../../core/specs";
import { type GameHistory, PLATE } from "../../history";
import { times } from "../curve";
import { drawTracks } from "../face";
import { EBONY, INCISED, IVORY } from "../palette";
import { drawPalm } from "../palm";
import { pegCarver } from "../pegs";
import { BOTTOM, planOf, SHEN, TOP } from "../plan";
import { bevel, dab, ramp } from "../relief";
import { drawNefer, drawShen } from "../signs";
import { drawLeg } from "../slab";
import { drawStick } from "../sticks";

const MIDDLE = { x: PLATE.width / 2, y: PLATE.height / 2 };
const PLAN_MIDDLE = (TOP + BOTTOM) / 2;

const onCloth =
  (draw: (pen: Pen) => void) =>
  (pen: Pen): void => {
    const cloth = `M0 0H${PLATE.width}V${PLATE.height}H0z`;
    fill(pen, cloth, ramp(pen, ["#4d6f6c", "#33504f"], 0, 0, 0, PLATE.height));
    dab(pen, "#b9d3c4", 0.4, [MIDDLE.x, MIDDLE.y - 10, 190, 130]);
    draw(pen);
  };

function lying(pen: Pen, shape: Path2D | string, paint: string | CanvasGradient, lift: number) {
  saved(pen, () => {
    shadow(pen, "#0c1a1aa0", 1.4 * lift, lift / 2, lift);
    fill(pen, shape, paint);
  });
}

/** The two tracks, pricked by hand in a slab of clay. */
function clay(pen: Pen): void {
  const plan = planOf(setupOf("hounds").board, 1);
  const random = scatter(58);
  const slab =
    "M-11-3.4Q0-5.2 11.4-3.2Q13.6 2 12.6 14L13.2 33Q13 36.4 9 36.2L-7 36.6-9.6 34.6-12.8 33.2Q-12.2 18-13 3Q-13.2-2.6-11-3.4z";
  const pit = (x: number, y: number, radius: number): void => {
    fill(pen, disc(x - 0.08, y + 0.08, radius + 0.2), "#e2b287");
    fill(pen, disc(x, y, radius), "#3a1c0e");
  };
  const draw = (): void => {
    pen.translate(0, -PLAN_MIDDLE);
    lying(pen, slab, ramp(pen, ["#d09b6c", "#b87a4e", "#a3643e"], 12, 0, -12, 30), 0.8);
    bevel(pen, slab, "#5c3018", 1.3, -0.2, -0.3);
    times(260, () =>
      fill(pen, disc(24 * random() - 12, 37 * random() - 3, 0.04 + random() / 9), "#4a240c40"),
    );
    stroke(
      pen,
      "M12.7 22l-2.6.9-.9 1.6-2.4.3M-12.9 8.4l1.5.5.8 1.3M-2 36.4l.7-2.3-.6-1.5",
      "#5c3018",
      0.12,
    );
    for (const seat of [0, 1]) {
      for (const [from, to] of [
        [6, 20],
        [8, 10],
      ] as const) {
        const line = times(21, (step) => plan.snake(seat, from, to)(step / 20));
        stroke(pen, `M${line.map(({ x, y }) => [x, y])}`, "#6b3a1e", 0.2);
      }
      times(29, (index) => {
        const { x, y } = plan.hole(seat, index + 1);
        pit(x + 0.4 * random() - 0.2, y + 0.3 * random() - 0.15, 0.42 + random() / 8);
      });
    }
    stroke(pen, disc(SHEN.x, SHEN.y, 1.7), "#6b3a1e", 0.2);
    pit(SHEN.x, SHEN.y, 0.85);
  };
  placed(pen, MIDDLE, 6.1, draw, -Math.PI / 2 + 0.05);
}

/** Reniseneb's table from its long side, with all ten pegs standing. */
function table(pen: Pen): void {
  const plan = planOf(setupOf("hounds").board, 1);
  const [tilt, depth] = [0.25, 3];
  const onTop = (drop: number, draw: () => void): void =>
    saved(pen, () => {
      pen.transform(0, -tilt, 1, 0, -PLAN_MIDDLE, drop);
      draw();
    });
  placed(pen, { x: MIDDLE.x, y: 98 }, 6.2, () => {
    dab(pen, "#0c1a1a", 0.6, [0.8, 11, 22, 3]);
    for (const [x, y] of [
      [-8.6, 3.2],
      [11.8, 3.2],
      [-12.6, 5.3],
      [15.6, 5.6],
    ] as const) {
      placed(pen, { x, y }, 1.45, () => drawLeg(pen, 1, INCISED));
    }
    const veneer = ramp(
      pen,
      ["#b9a27c", ...INCISED.ground.toReversed(), "#cdb994"],
      0,
      TOP,
      0,
      BOTTOM,
    );
    times(31, (layer) => {
      const edging = layer < 4 || layer > 27;
      onTop(depth * (1 - layer / 30), () => fill(pen, plan.outline, edging ? EBONY[1] : veneer));
    });
    onTop(0, () => {
      fill(pen, plan.outline, ramp(pen, INCISED.ground, 12, 0, -12, BOTTOM));
      stroke(pen, plan.outline, EBONY[1], 0.5);
      drawPalm(pen, plan.stretch, INCISED);
      drawTracks(pen, plan, setupOf("hounds").board, INCISED);
    });
    const poses = [
      [11, 14, 17, 20, 23],
      [12, 15, 18, 21, 24],
    ].flatMap((places, seat) =>
      places.map((place) => {
        const { x, y } = plan.hole(seat, place);
        return { seat, at: { x: y - PLAN_MIDDLE, y: -tilt * x }, lean: 0.01, facing: -1 };
      }),
    );
    pegCarver(1.55, pixelScale(pen), INCISED)(pen, poses);
  });
}

function signs(pen: Pen): void {
  placed(pen, MIDDLE, 20, () => {
    const plaque = new Path2D();
    plaque.roundRect(-6.4, -3.7, 12.8, 7.4, 0.3);
    lying(pen, plaque, ramp(pen, INCISED.ground, -6, -4, 6, 4), 0.25);
    stroke(pen, plaque, EBONY[1], 0.22);
    stroke(pen, "M-5.9-3.2H5.9V3.2H-5.9z", INCISED.grain, 0.04);
    placed(pen, { x: 0, y: -0.2 }, 1.05, () => drawShen(pen, INCISED));
    for (const x of [-4.2, 4.2]) placed(pen, { x, y: 0 }, 1.6, () => drawNefer(pen, INCISED));
  });
}

const KNUCKLEBONE =
  "M-13-19Q-8-25-2-19Q1-17 4-20Q12-25 15-16Q16-8 12-1Q11 5 14 11Q17 22 7 23Q2 23 0 20Q-3 23-9 22Q-17 19-13 9Q-10 3-13-4Q-17-12-13-19z";

function dice(pen: Pen): void {
  for (const [index, angle] of [-0.2, 0.08, -0.05, 0.22].entries()) {
    const stick = (): void => {
      lying(pen, "M-.8-5.8H.8V5.8H-.8z", EBONY[1], 0.35);
      drawStick(pen, index === 1 ? Math.PI : 0);
    };
    placed(pen, { x: 48 + 37 * index, y: MIDDLE.y + (index % 2) * 6 - 3 }, 12, stick, angle);
  }
  for (const [x, y, angle] of [
    [238, 64, 0.9],
    [232, 136, -0.35],
  ] as const) {
    const bone = (): void => {
      lying(pen, KNUCKLEBONE, ramp(pen, IVORY.ground, -14, -20, 14, 20), 3);
      bevel(pen, KNUCKLEBONE, IVORY.grain, 5, -1, -1.5);
      dab(pen, "#6b4a22", 0.75, [0, 3, 7, 9, 0.3]);
      stroke(
        pen,
        "M0-18Q2-12 0-7M-7-14Q-9-7-6-2M8-14Q9-8 6-3M-8 13Q0 10 8 14M0 20v-5",
        IVORY.grain,
        0.8,
      );
      stroke(pen, KNUCKLEBONE, IVORY.ink, 0.7);
    };
    placed(pen, { x, y }, 1.25, bone, angle);
  }
}

export const plates: GameHistory["plates"] = {
  race: onCloth(clay),
  find: onCloth(table),
  signs: onCloth(signs),
  rules: onCloth(dice),
};
