// The board, pieces and dice for paper, in millimetres.
import type { Figure, Pen, PrintArt } from "../../board/art";
import { disc, fill, placed, saved, stroke } from "../../board/pen";
import type { Seat, Setup } from "../../core/types";
import { inked, paint, times } from "./codex";
import { alongArm, drawCross } from "./cross";
import { drawBean, drawFace } from "./dice";
import { drawFigure } from "./figures";
import { drawGod } from "./god";
import { type Layout, layOut, turned } from "./layout";
import { rounded } from "./mat";
import { colourOf, INK, OCHRE, RED } from "./palette";
import { drawName, drawWay } from "./table";
import { TREASURES } from "./treasures";

const WIDTH = 180;
const CUT = "#555";

/** A seat's whole route in small, ending in an arrow: it shows which arm they never enter. */
function drawRouteKey(pen: Pen, setup: Setup, layout: Layout, seat: Seat): void {
  const spots = times(setup.board.exit - 1, (n) => layout.place(seat, n + 1));
  const side = layout.side(seat);
  placed(pen, turned(0, layout.arm * Math.SQRT1_2 + 0.75, side), 0.7 / layout.arm, () => {
    stroke(pen, `M${spots.map(({ x, y }) => [x, y])}`, colourOf(seat), 0.3);
    alongArm(pen, side, () => fill(pen, `M-1.4 ${layout.arm}h1.6l-.7 1.8z`, colourOf(seat)));
  });
}

function board(setup: Setup): Figure {
  const layout = layOut(setup, { width: WIDTH, height: WIDTH });
  const half = layout.arm * Math.SQRT1_2 + 1.8;
  const unit = (WIDTH - 1) / (2 * half);
  return {
    width: WIDTH,
    height: 232,
    draw(pen) {
      placed(pen, { x: WIDTH / 2, y: 232 - WIDTH / 2 }, unit, () => {
        stroke(pen, rounded([-half, -half, 2 * half, 2 * half], 0, 0.2), OCHRE, 0.05);
        drawCross(pen, setup, layout, "");
        drawWay(pen, setup, layout, layout.arm - 3);
        times(setup.seats, (seat) => {
          drawRouteKey(pen, setup, layout, seat);
          const side = layout.side(seat);
          const angle = (-side * Math.PI) / 2;
          placed(
            pen,
            turned(0, half - 1.05, side),
            1,
            () => {
              stroke(
                pen,
                rounded([3.5 - half, -0.7, 2 * half - 7, 1.4], 0, 0.1),
                colourOf(seat),
                0.05,
              );
              placed(pen, { x: 0, y: -0.95 }, (half - 3.6) / 220, () => drawFigure(pen, seat));
            },
            angle,
          );
        });
      });
      placed(pen, { x: 66, y: 26 }, 0.24, () => drawGod(pen));
      stroke(pen, disc(112, 27, 21), RED, 0.6);
      stroke(pen, disc(112, 27, 19.5), OCHRE, 0.3);
      for (const x of [20, 160]) drawName(pen, { x, y: 27 }, 26);
    },
  };
}

function foldLine(pen: Pen, path: string): void {
  saved(pen, () => {
    pen.setLineDash([1, 1]);
    stroke(pen, path, CUT, 0.15);
  });
}

/** A strip that folds into a tent: a foot, the figure twice head to head, and another foot. */
function drawStand(pen: Pen, seat: Seat, width: number): void {
  const [half, side, foot] = [width / 2, width * 1.4, width * 0.4];
  for (const flip of [1, -1]) {
    saved(pen, () => {
      pen.scale(1, flip);
      placed(pen, { x: 0, y: side * 0.93 }, width / 120, () => drawFigure(pen, seat));
      fill(pen, `M${-half} ${side}h${width}v${-side * 0.05}h${-width}z`, colourOf(seat));
      foldLine(pen, `M${-half} ${side}h${width}`);
    });
  }
  foldLine(pen, `M${-half} 0h${width}`);
  stroke(pen, rounded([-half, -side - foot, width, 2 * (side + foot)], 0, 0), CUT, 0.2);
}

function cutouts(setup: Setup, large: boolean): Figure {
  const { hand = 0, stakes = 0 } = setup.start.seats[0] ?? {};
  const width = large ? 19 : 11.5;
  const tall = width * 3.6;
  const perRow = Math.min(Math.floor((WIDTH - 1) / width), 12);
  // Large stands for six pieces each would take three rows, and leave no room for the stakes.
  const fit = 4 * hand > 2 * perRow ? 178 / (2 * hand) / width : 1;
  const columns = fit < 1 ? 2 * hand : perRow;
  const top = Math.ceil((4 * hand) / columns) * tall * fit + 6;
  const tokens = 4 * stakes;
  let token = large ? 19 : 16;
  const across = (): number => Math.floor((WIDTH - 1) / token);
  const bottom = (): number => top + Math.ceil(tokens / across()) * token + 0.5;
  while (bottom() > 215) token -= 0.25;
  return {
    width: WIDTH,
    height: bottom(),
    draw(pen) {
      times(4 * hand, (n) => {
        const x = 0.5 + ((n % columns) + 0.5) * width * fit;
        const y = 0.5 + (Math.floor(n / columns) + 0.5) * tall * fit;
        placed(pen, { x, y }, 1, () => drawStand(pen, Math.floor(n / hand), width * fit));
      });
      times(tokens, (n) => {
        const at = {
          x: 0.5 + ((n % across()) + 0.5) * token,
          y: top + (Math.floor(n / across()) + 0.5) * token,
        };
        placed(pen, at, token / 58, () => {
          stroke(pen, "M-29-29H29V29H-29z", CUT, 11.6 / token);
          paint(pen, TREASURES[n % 4] ?? [], 1.2);
        });
      });
    },
  };
}

const ARROW = "M-6 0H6M3-3 6 0 3 3";

/** A plain bean, a brush that marks one face, and the five that are needed; or a die's faces. */
function dice(setup: Setup): Figure {
  return {
    width: WIDTH,
    height: 34,
    draw(pen) {
      if (setup.dice === "die") {
        times(6, (n) => placed(pen, { x: 20 + n * 28, y: 17 }, 0.5, () => drawFace(pen, n + 1)));
        return;
      }
      const bean = (x: number, marked: boolean): void =>
        placed(pen, { x, y: 20 }, 0.5, () => drawBean(pen, marked ? 0 : Math.PI));
      bean(9, false);
      bean(47, true);
      placed(
        pen,
        { x: 48, y: 19 },
        1,
        () => {
          inked(pen, "M-1-6-.6-22H.6L1-6z", OCHRE, 0.25);
          inked(pen, "M0 0Q-3-4-1-7H1Q3-4 0 0z", "#fff", 0.25);
        },
        0.7,
      );
      for (const x of [28, 76]) placed(pen, { x, y: 20 }, 1, () => stroke(pen, ARROW, INK, 0.5));
      times(5, (n) => bean(98 + n * 18, true));
    },
  };
}

export const print: PrintArt = { board, cutouts, dice };
