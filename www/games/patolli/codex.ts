// Pictures in the manner of the codices: flat colour inside a firm black line.
import type { Pen, Point, Size } from "../../board/art";
import { fill, placed, type Shape, stroke } from "../../board/pen";
import { INK } from "./palette";

/** A colour ("" for a bare line), a path, and the weight of its outline if not the usual one. */
export type Patch = readonly [colour: string, path: string, weight?: number];
export type Picture = readonly Patch[];

export const ORIGIN: Point = { x: 0, y: 0 };

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

export const circle = (x: number, y: number, radius: number, radiusY = radius): string =>
  `M${x - radius} ${y}a${radius} ${radiusY} 0 0 1 ${2 * radius} 0a${radius} ${radiusY} 0 0 1 ${-2 * radius} 0z`;

/** Circles of one radius, at x, y, x, y… */
export const dots = (radius: number, ...at: number[]): string =>
  times(at.length / 2, (n) => circle(at[2 * n] ?? 0, at[2 * n + 1] ?? 0, radius)).join("");

/**
 * A feather or petal from its quill, pointing `degrees` clockwise from straight up. One that
 * bends is a long tail feather, and tapers.
 */
export function plume(
  x: number,
  y: number,
  degrees: number,
  length: number,
  width: number,
  bend = 0,
): string {
  const [sin, cos] = [Math.sin(degrees / 57.3), Math.cos(degrees / 57.3)];
  const at = (along: number, side: number): string => {
    const across = side * width + bend * along ** 4;
    return `${x + sin * along * length + cos * across} ${y - cos * along * length + sin * across} `;
  };
  const tip = bend ? 0.85 : 1;
  return `M${at(0, -0.3)}C${at(0.5, -1)}${at(tip, -1)}${at(1, 0)}C${at(tip, 1)}${at(0.5, 1)}${at(0, 0.3)}z`;
}

/** Plumes from one point, the first at `degrees` and each `apart` from the last. */
export const fan = (
  colours: readonly string[],
  count: number,
  x: number,
  y: number,
  degrees: number,
  apart: number,
  length: number,
  width: number,
  bend = 0,
  weight = 1,
): Picture =>
  times(count, (n) => [
    colours[n % colours.length] ?? "",
    plume(x, y, degrees + n * apart, length, width, bend),
    weight,
  ]);

/** A woven border of stepped peaks, each six steps wide, standing on a line from x, y. */
export const steps = (x: number, y: number, count: number, step: number): string =>
  `M${x} ${y}${`h${step}v${-step}h${step}v${-step}h${2 * step}v${step}h${step}v${step}h${step}`.repeat(count)}z`;

/** A jaguar's spots at x, y, x, y…: broken rings. */
export const rosettes = (radius: number, ...at: number[]): Patch => [
  "",
  times(at.length / 2, (n) => {
    const arc = (x: number, y: number): string =>
      `a${radius} ${radius} 0 0 0 ${x * radius} ${y * radius}`;
    return `M${at[2 * n]} ${at[2 * n + 1]}h.1m${-0.6 * radius} ${-0.8 * radius}${arc(0, 1.6)}m${1.2 * radius} 0${arc(0, -1.6)}`;
  }).join(""),
  0.6,
];

/** A star of `count` points about the origin. */
export const rays = (count: number, inner: number, outer: number): string =>
  `M${times(2 * count, (n) => {
    const [angle, radius] = [(n * Math.PI) / count, n % 2 ? inner : outer];
    return `${radius * Math.sin(angle)} ${-radius * Math.cos(angle)}`;
  })}z`;

export function inked(pen: Pen, shape: Shape, colour: string, line: number): void {
  if (colour) fill(pen, shape, colour);
  if (line) stroke(pen, shape, INK, line);
}

export function paint(pen: Pen, picture: Picture, line: number): void {
  for (const [colour, path, weight = 1] of picture) inked(pen, path, colour, line * weight);
}

/** A band around the whole of a picture, to be painted over. */
export function contour(pen: Pen, picture: Picture, colour: string, width: number): void {
  for (const [filled, path, weight] of picture) {
    if (filled && weight !== 0) stroke(pen, path, colour, width);
  }
}

/** Draws in a box of the given extent about the origin, as large as fits in the middle of `size`. */
export function fitted(
  pen: Pen,
  size: Size,
  width: number,
  height: number,
  draw: () => void,
): void {
  const middle = { x: size.width / 2, y: size.height / 2 };
  placed(pen, middle, Math.min(size.width / width, size.height / height), draw);
}
