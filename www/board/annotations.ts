// Numbers and pointers, drawn alike over every game's table, wherever they cover the least.
import type { Disc, Frame, Pen, Point, Pointed, Scene, Size, Tag } from "./art";
import { clamp, distance } from "./motion";
import { disc, fill, placed, type Shape, saved, stroke, TURN } from "./pen";

const INK = "#20140e";
const PAPER = "#fffaf0";
const ACCENT = "#0f5560";
/** Up to this many places, each number is bold and each pointer has an arrow. */
const FEW = 6;
/** About the origin and 2 long, pointing left. */
const ARROW = "M-1 0-.1-.75V-.26H.9V.26H-.1V.75z";

const around = (at: Point, radius: number): Disc => ({ ...at, radius });

/** The pieces at rest and the targets on offer. */
function obstacles(scene: Scene, frame: Frame): Disc[] {
  const { turn, choices } = frame;
  const targets = choices.map(({ to }) => around(scene.place(turn ?? 0, to), scene.unit * 0.35));
  return [...scene.bodies(frame).flatMap(({ discs }) => discs), ...targets];
}

/** The first spot where a disc covers nothing, or else the one where it covers least. */
function clearest(spots: Point[], radius: number, taken: Disc[], size: Size): Point {
  let [best, least] = [spots[0] as Point, Infinity];
  for (const spot of spots) {
    const edge = Math.min(spot.x, spot.y, size.width - spot.x, size.height - spot.y);
    let covered = 9 * Math.max(0, radius - edge);
    for (const one of taken) covered += Math.max(0, radius + one.radius - distance(one, spot));
    if (covered < least - 1) [best, least] = [spot, covered];
  }
  taken.push(around(best, radius));
  return best;
}

/** Eight spots round a point, starting from the direction `angle`. */
const ring = ({ x, y }: Point, reach: number, angle: number): Point[] =>
  [0, 1, -1, 2, -2, 3, -3, 4].map((eighths) => ({
    x: x + reach * Math.cos(angle + (eighths * TURN) / 8),
    y: y + reach * Math.sin(angle + (eighths * TURN) / 8),
  }));

const heading = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

function drawNumber(pen: Pen, at: Point, radius: number, place: number, bold: boolean): void {
  pen.font = `bold ${radius * (bold ? 1.34 : 1.65)}px Arial, sans-serif`;
  const text = [`${place}`, at.x, at.y + radius * (bold ? 0.47 : 0.58)] as const;
  if (bold) {
    fill(pen, disc(at.x, at.y, radius), ACCENT);
    stroke(pen, disc(at.x, at.y, radius), PAPER, radius / 7);
  } else {
    // With no disc, the marks on the board still show.
    Object.assign(pen, { strokeStyle: PAPER, lineWidth: radius / 2, lineJoin: "round" });
    pen.strokeText(...text);
  }
  pen.fillStyle = bold ? PAPER : INK;
  pen.fillText(...text);
}

/** Dark between light and dark, so that it shows on any ground and without colour. */
function outlined(pen: Pen, shape: Shape, width: number): void {
  stroke(pen, shape, INK, 2.4 * width);
  stroke(pen, shape, PAPER, 1.9 * width);
  stroke(pen, shape, ACCENT, width);
}

function drawArrow(pen: Pen): void {
  outlined(pen, ARROW, 0.17);
  fill(pen, ARROW, ACCENT);
}

const middleOf = ({ width, height }: Size): Point => ({ x: width / 2, y: height / 2 });

function circleOf(scene: Scene, size: Size, frame: Frame, one: Pointed): Disc {
  const { unit, grip } = scene;
  if ("purse" in one) return around(scene.purse?.(one.purse) ?? middleOf(size), unit * 1.5);
  const { seat } = one;
  if ("place" in one && one.place)
    return around(scene.place(seat, one.place), Math.max(11, unit * 0.7));
  const pile = "pile" in one ? one.pile : "hand";
  const count = (frame.settled ?? frame.position).seats[seat]?.[pile] ?? 0;
  const { x, y } = scene.pile(seat, pile, Math.max(0, count - 1));
  return around({ x: x + grip.x, y: y + grip.y }, unit * 0.75 - grip.y * 0.3);
}

/** Where each tag stands, and the piece that it is about. The tags themselves are text on the page. */
export function placeTags(
  scene: Scene,
  size: Size,
  frame: Frame,
): (Tag & Disc & { piece: Point })[] {
  const tagged = frame.pointed?.flatMap((one) =>
    "tag" in one && one.tag ? { ...one, tag: one.tag } : [],
  );
  if (!tagged?.length) return [];
  const [taken, radius] = [obstacles(scene, frame), clamp(scene.unit * 0.85, 21, 32)];
  return tagged.map((one) => {
    const piece = circleOf(scene, size, frame, one);
    const angle = one.place ? TURN / 4 : heading(piece, middleOf(size));
    const spots = [1, 1.8].flatMap((far) => ring(piece, piece.radius + radius * far, angle));
    return { ...one.tag, ...around(clearest(spots, radius, taken, size), radius), piece };
  });
}

/** The scene, drawing also a frame's `pointed` and `numbers`. */
export function annotated(scene: Scene, size: Size): Scene {
  const { unit } = scene;
  const middle = middleOf(size);

  function annotate(pen: Pen, frame: Frame): void {
    const { pointed = [], settled: position = frame.position } = frame;
    // The winner's emblem has the board to itself.
    const won = frame.moment?.event.type === "won";
    const numbers = frame.numbers?.filter(({ place }) => place && !won) ?? [];
    if (!pointed.length && !numbers.length) return;
    const taken = obstacles(scene, { ...frame, position });
    const bold = numbers.length <= FEW;
    const tags = placeTags(scene, size, frame);
    if (bold) taken.push(...tags);
    const radius = bold ? clamp(unit * 0.4, 9.5, 14) : clamp(unit * 0.36, 5.5, 5.4 + unit / 14);
    const usual = numbers.map(
      ({ seat, place }) => scene.label?.(seat, place) ?? scene.place(seat, place),
    );
    // Among many, a number gives way only to what is right on it, or each would push the next.
    const stays = usual.map((at) => !bold && taken.every((one) => distance(one, at) > unit / 4));
    taken.push(...usual.filter((_, index) => stays[index]).map((at) => around(at, radius)));
    const spots = numbers.map(({ seat, place }, index) => {
      const [at, first] = [scene.place(seat, place), usual[index] as Point];
      if (stays[index]) return first;
      const aside = distance(at, first);
      const others = ring(
        at,
        Math.max(aside, radius + unit * (aside ? 0.38 : 0.48)),
        aside ? heading(at, first) : TURN / 4,
      );
      return clearest(aside ? others : [at, ...others], radius, taken, size);
    });
    const circles = pointed
      .filter((one) => !("tag" in one))
      .map((one) => circleOf(scene, size, frame, one));
    taken.push(...circles);
    const arrow = clamp(unit * 0.6, 13, 22);
    pen.textAlign = "center";
    for (const { piece, x, y, radius } of tags)
      outlined(pen, new Path2D(`M${piece.x} ${piece.y}L${x} ${y}`), radius / 16);
    for (const one of circles) {
      outlined(pen, disc(one.x, one.y, one.radius), arrow / 5);
      if (pointed.length > FEW) continue;
      const spots = ring(one, one.radius + arrow * 1.45, heading(one, middle));
      const at = clearest(spots, arrow * 0.8, taken, size);
      placed(pen, at, arrow, () => drawArrow(pen), heading(one, at));
    }
    for (const [index, { place }] of numbers.entries()) {
      // One that had to give way must not read as part of its neighbour.
      drawNumber(
        pen,
        spots[index] as Point,
        bold || stays[index] ? radius : radius * 1.1,
        place,
        !stays[index],
      );
    }
  }

  return {
    ...scene,
    draw(pen, frame) {
      scene.draw(pen, frame);
      saved(pen, () => annotate(pen, frame));
    },
  };
}
