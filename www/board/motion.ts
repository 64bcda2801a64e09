import type { Point } from "./art";

export const clamp = (value: number, low = 0, high = 1): number =>
  Math.min(high, Math.max(low, value));

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

export const between = (from: Point, to: Point, share: number): Point => ({
  x: mix(from.x, to.x, share),
  y: mix(from.y, to.y, share),
});

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Starts and ends gently. */
export const ease = (progress: number): number => progress * progress * (3 - 2 * progress);

/** Rises from 0 to 1 and falls back. */
export const arch = (progress: number): number => Math.sin(Math.PI * clamp(progress));

/** Numbers from 0 to 1 that look random and are the same every time, for grain and scatter. */
export function scatter(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
  };
}
