// The petate: flat reeds plaited in a herringbone twill, and folded back along the edge.
import type { Pen } from "../../board/art";
import { scatter } from "../../board/motion";
import { type Box, blend, fill, pixelScale, placed, saved, stroke } from "../../board/pen";
import { times } from "./codex";

const REED = 0.17;
/** Reeds across one repeat of the weave. */
const REPEAT = 24;
const SHADES = 5;
const DARK = "#42220a";
/** The weave, as it looks from afar. */
export const STRAW = "#c19a62";

/** Over three and under three, with the slant reversed in bands. */
const isUpright = (x: number, y: number): boolean =>
  (x + Math.abs(((y + REPEAT) % REPEAT) - 12) + 6) % 6 < 3;

function weave(pen: Pen): CanvasPattern | null {
  const tile = document.createElement("canvas");
  const scale = pixelScale(pen);
  const pixels = Math.max(2, Math.round(REED * scale));
  tile.width = tile.height = pixels * REPEAT;
  const own = tile.getContext("2d");
  if (!own) return null;
  const random = scatter(5);
  const bar = (paint: string | CanvasGradient, ...box: Box): void => {
    own.fillStyle = paint;
    own.fillRect(...box);
  };
  // A reed catches the light where it arches, and darkens where it dives under the next.
  const arch = blend(own.createLinearGradient(0, 0, 1, 0), [
    `${DARK}38`,
    "#fff2cc10",
    "#fff2cc20",
    `${DARK}08`,
    `${DARK}50`,
  ]);
  for (const upright of [false, true]) {
    times(REPEAT, (reed) => {
      const tone = `hsl(${33 + random() * 5} ${45 + random() * 8}% ${(upright ? 57 : 61) + random() * 6}%)`;
      const fibres = times(3, random);
      const shows = (at: number): boolean => (upright ? isUpright(reed, at) : !isUpright(at, reed));
      for (let end = -5, start = -5; end < REPEAT + 6; end++) {
        if (shows(end)) continue;
        const [along, across, length] = [start * pixels, reed * pixels, (end - start) * pixels];
        start = end + 1;
        if (!length) continue;
        if (upright) own.setTransform(0, length, pixels, 0, across, along);
        else own.setTransform(length, 0, 0, pixels, along, across);
        bar(tone, 0, 0, 1, 1);
        bar(arch, 0, 0, 1, 1);
        for (const at of fibres) bar(`${DARK}14`, 0, at * 0.9, 1, 0.06);
        bar("#fff2cc38", 0, 0, 1, 0.12);
        bar(`${DARK}48`, 0, 0.9, 1, 0.1);
      }
    });
  }
  const pattern = pen.createPattern(tile, "repeat");
  pattern?.setTransform(new DOMMatrix().scale(1 / scale));
  return pattern;
}

export function rounded([left, top, width, height]: Box, inset: number, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(left + inset, top + inset, width - 2 * inset, height - 2 * inset, radius);
  return path;
}

/** A sheet's soft shadow, built from lines: a blur of this size would hold up a slow phone. */
export function castShadow(pen: Pen, box: Box, depth: number): void {
  placed(pen, { x: 0, y: depth * 0.5 }, 1, () =>
    times(6, (n) =>
      stroke(pen, rounded(box, depth * 0.7, depth / 2), "#2a120412", (depth * (n + 3)) / 2.6),
    ),
  );
}

export function drawMat(pen: Pen, box: Box, depth = 0.08): void {
  const [left, top, width, height] = box;
  const sheet = rounded(box, 0.04, 0.12);
  castShadow(pen, box, depth);
  saved(pen, () => {
    pen.imageSmoothingEnabled = false;
    pen.fillStyle = weave(pen) ?? STRAW;
    pen.fill(sheet);
  });
  stroke(pen, rounded(box, 0.17, 0.04), `${DARK}50`, 0.27);
  // Along the edge each reed is folded over aslant, and tucked under the next.
  const random = scatter(9);
  times(4, (side) => {
    const [along, out] = side % 2 ? [height, width] : [width, height];
    const folds = Math.round(along / 0.21);
    const step = (along - 0.3) / folds;
    const tones = ["", "", ""];
    times(folds, (n) => {
      tones[Math.floor(random() * 3)] +=
        `M${n * step + 0.25 - along / 2} ${out / 2 - 0.24}h${step}l-.2 .21q${-step / 2} .06 ${-step} 0z`;
    });
    placed(
      pen,
      { x: left + width / 2, y: top + height / 2 },
      1,
      () => {
        for (const [n, path] of tones.entries()) {
          fill(pen, path, `hsl(36 46% ${54 + n * 5}%)`);
          stroke(pen, path, `${DARK}80`, 0.016);
        }
      },
      (side * Math.PI) / 2,
    );
  });
  // The light falls off towards the edge, in steps: a gradient over the whole mat is slow.
  times(SHADES, (n) => {
    const band = (Math.min(width, height) * (n + 1)) / SHADES / 14;
    pen.strokeStyle = `${DARK}0c`;
    pen.lineWidth = band;
    const inset = band / 2 + 0.06;
    pen.strokeRect(left + inset, top + inset, width - 2 * inset, height - 2 * inset);
  });
}
