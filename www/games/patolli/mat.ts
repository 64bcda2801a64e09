// The petate: flat reeds plaited over three and under three, with a bound edge.
import type { Pen } from "../../board/art";
import { scatter } from "../../board/motion";
import { type Box, blend, fill, pixelScale, placed, saved, shadow, stroke } from "../../board/pen";
import { ORIGIN, times } from "./codex";
import { SHADE } from "./palette";

const REED = 0.17;
/** Reeds across one repeat of the weave. */
const REPEAT = 18;

function weave(pen: Pen): CanvasPattern | null {
  const tile = document.createElement("canvas");
  const pixels = Math.ceil(REED * pixelScale(pen));
  tile.width = tile.height = pixels * REPEAT;
  const own = tile.getContext("2d");
  if (!own) return null;
  const random = scatter(5);
  for (const upright of [0, 1]) {
    for (let reed = 0; reed < REPEAT; reed++) {
      const tone = `hsl(${38 + random() * 5} 52% ${(upright ? 66 : 71) + random() * 5}%)`;
      const fibre = random();
      for (let start = (reed % 6) - 6 - (upright ? 5 : 0); start < REPEAT; start += 6) {
        const [x, y] = [start * pixels, reed * pixels];
        if (upright) own.setTransform(0, pixels, pixels, 0, y, x);
        else own.setTransform(pixels, 0, 0, pixels, x, y);
        own.fillStyle = tone;
        own.fillRect(0, 0, 3, 1);
        // Each reed darkens where it dives under the next.
        own.fillStyle = blend(own.createLinearGradient(0, 0, 3, 0), [
          "#5a32083a",
          "#fff2",
          "#fff1",
          "#5a320808",
          "#5a320850",
        ]);
        own.fillRect(0, 0, 3, 1);
        own.fillStyle = "#5a320818";
        own.fillRect(0, fibre * 0.7, 3, 0.07);
        own.fillStyle = "#5a320848";
        own.fillRect(0, 0.92, 3, 0.08);
      }
    }
  }
  const pattern = pen.createPattern(tile, "repeat");
  pattern?.setTransform(new DOMMatrix().scale(REED / pixels));
  return pattern;
}

export function rounded([left, top, width, height]: Box, inset: number, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(left + inset, top + inset, width - 2 * inset, height - 2 * inset, radius);
  return path;
}

/** Lays a sheet on the table, with its shadow. */
export function lay(pen: Pen, sheet: Path2D, colour: string): void {
  saved(pen, () => {
    shadow(pen, SHADE, 0.12, 0, 0.06);
    fill(pen, sheet, colour);
  });
}

export function drawMat(pen: Pen, box: Box): void {
  const [left, top, width, height] = box;
  const sheet = rounded(box, 0.02, 0.25);
  lay(pen, sheet, "#d9bd85");
  pen.fillStyle = weave(pen) ?? "#0000";
  pen.fill(sheet);
  // No two reeds dried alike, which also hides the repeat.
  const random = scatter(9);
  for (let at = left + 0.2; at < -left - 0.3; at += REED) {
    pen.fillStyle = random() < 0.5 ? "#78460a0c" : "#fff5d214";
    pen.fillRect(at, top + 0.1, REED * random(), height - 0.2);
  }
  fill(
    pen,
    sheet,
    blend(pen.createRadialGradient(0, 0, 0, 0, 0, width * 0.7), [
      "#fff4d030",
      "#8a5a2008",
      "#5a300a40",
    ]),
  );
  const edge = rounded(box, 0.14, 0.16);
  stroke(pen, edge, "#4a280a30", 0.38);
  stroke(pen, edge, "#5c3818", 0.27);
  // The edge is whipped with a strip of reed, which lies aslant.
  times(4, (side) => {
    const [along, out] = side % 2 ? [-top, -left] : [-left, -top];
    const turns = Math.round(along * 11);
    const wraps = times(
      turns,
      (n) => `M${((2 * n + 1) / turns - 1) * (along - 0.14) - 0.05} ${out - 0.21}l.1 .14`,
    ).join("");
    placed(
      pen,
      ORIGIN,
      1,
      () => {
        stroke(pen, wraps, "#a87c44", 0.125);
        stroke(pen, wraps, "#d0ac6e", 0.06);
      },
      (side * Math.PI) / 2,
    );
  });
}
