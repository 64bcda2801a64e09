// Stakes, each about 40 across, and the flower sign, all around the origin.
import { circle, dots, fan, type Patch, type Picture, times } from "./codex";
import { BLUE, GOLD, GREEN, INK, JADE, OCHRE, RED, WHITE } from "./palette";

const JADE_BEADS: Picture = [
  ["#3c9c6c", dots(7, -15, -9, 15, -9)],
  [JADE, dots(8, -11, 3, 11, 3)],
  ["#3c9c6c", circle(0, 10, 10)],
  ["#dcf6e2", dots(2.2, -13, 0, 9, 0, -3, 7), 0],
];

const GOLD_BELL: Picture = [
  [OCHRE, circle(0, -16, 5)],
  [GOLD, "M-7-12H7C25 3 16 19 0 20C-16 19-25 3-7-12z"],
  [WHITE, "M-7-2Q-14 5-9 13Q-9 5-4-1z", 0],
  [OCHRE, "M-7-12H7l5 6H-12z", 0.6],
  [INK, "M-1 19V10a3 3 0 1 1 2 0v9z", 0],
];

const FEATHERS: Picture = [
  ...fan([GREEN, JADE], 3, -3, 14, -10, 11, 42, 3.8, 13, 0.6),
  [RED, "M-9 2H4L0 10H-6z", 0.6],
  [GOLD, "M-6 10H0V21H-6z", 0.6],
];

const CACAO: Picture = [
  ["#9c4524", "M-19 12C-20-8-2-18 20-12C19 8 2 19-19 12z"],
  ["#c06a34", "M-19 12Q-8-9 20-12Q8 8-19 12z", 0.5],
  ["", "M-19 12 20-12", 0.5],
];

export const TREASURES: readonly Picture[] = [JADE_BEADS, GOLD_BELL, FEATHERS, CACAO];

/** The day sign Flower, seen from the side: a calyx, three petals and two stamens. */
export const flower = (colour: string): Picture => [
  ["", "M-3-4-8-19M3-4 8-19"],
  [GOLD, dots(3.4, -8, -19, 8, -19), 0.8],
  [colour, "M-5 9Q-9 0-15 1C-24-2-17-16-6-7Q-6-14 0-17Q6-14 6-7C17-16 24-2 15 1Q9 0 5 9z"],
  ["", "M-6-7Q-3-2-2 7M6-7Q3-2 2 7", 0.6],
  [JADE, "M-9 4-4 8 0 4 4 8 9 4Q9 14 2 16v5H-2V16Q-9 14-9 4z"],
];

/** The god's name as it is written: a flower and five counters. */
export const NAME: Picture = [
  ...flower(RED),
  ...times(5, (n): Patch[] => {
    const [x, y] = [31 * Math.sin((n - 2) * 0.5), 31 * Math.cos((n - 2) * 0.5) - 1];
    return [
      [BLUE, circle(x, y, 6)],
      [WHITE, circle(x, y, 2.5), 0.6],
    ];
  }).flat(),
];
