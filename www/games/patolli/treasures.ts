// Stakes and the flower sign, each about 40 across, around the origin.
import { circle, dots, type Patch, type Picture, plume, times } from "./codex";
import { BLUE, BROWN, GOLD, GREEN, INK, JADE, OCHRE, RED, WHITE } from "./palette";

const JADE_DISC: Picture = [
  [WHITE, dots(4.5, -12, -12, 12, -12, -12, 12, 12, 12)],
  [JADE, circle(0, 0, 15)],
  [GREEN, circle(0, 0, 8.5), 0.6],
  [WHITE, circle(0, 0, 3.5), 0.6],
];

const GOLD_BELL: Picture = [
  [OCHRE, circle(0, -14, 5.5)],
  [GOLD, "M-7-10H7C22 4 14 18 0 19C-14 18-22 4-7-10z"],
  [OCHRE, "M-8-11H8l4 7H-12z", 0.7],
  [INK, "M-1 18V9a3 3 0 1 1 2 0v9z", 0.4],
];

const FEATHERS: Picture = [
  ...times(3, (n): Patch => [n % 2 ? BLUE : GREEN, plume(-9, 12, 10 + n * 24, 35, 7, 4)]),
  [RED, "M-12 3 0 13-9 21-18 14z"],
];

const CACAO: Picture = [
  [BROWN, "M-18 13C-20-8-2-19 19-13C20 8 2 20-18 13z"],
  [OCHRE, "M-18 13Q-8-9 19-13Q8 9-18 13z", 0.6],
  ["", "M-18 13 19-13", 0.6],
];

export const TREASURES: readonly Picture[] = [JADE_DISC, GOLD_BELL, FEATHERS, CACAO];

export const flower = (colour: string): Picture => [
  ...times(4, (n): Patch => [JADE, plume(0, 0, 45 + n * 90, 18, 5)]),
  ...times(4, (n): Patch => [colour, plume(0, 0, n * 90, 20, 10)]),
  [GOLD, circle(0, 0, 6.5)],
  [RED, circle(0, 0, 2.5), 0.5],
];
