// Stakes, each about 40 across, and the flower sign, all around the origin.
import { circle, dots, fan, type Picture, times } from "./codex";
import { BLUE, GOLD, GREEN, JADE, OCHRE, RED, WHITE } from "./palette";

export const JADE_BEAD: Picture = [
  ["#2f9a70", circle(0, 0, 16)],
  ["#c4eed8", "M-12 2A12 12 0 0 1 4-12Q-7-8-12 2z", 0],
  [JADE, "M12-1A12 12 0 0 1-2 12Q8 9 12-1z", 0],
];

/** Cast in the shape of a pear, with a loop, a wirework shoulder and a slit. */
export const GOLD_BELL: Picture = [
  [OCHRE, circle(0, -17, 4.5)],
  [GOLD, "M-6-14H6Q8-6 14 1C19 10 8 18 0 19C-8 18-19 10-14 1Q-8-6-6-14z"],
  [WHITE, "M-9 3Q-12 9-6 13Q-8 8-6 3z", 0],
  ["", "M-7-9H7M-10-4H10M0 8V19", 0.6],
];

const FEATHERS: Picture = [
  ...fan([GREEN, BLUE], 3, -3, 14, -12, 14, 39, 4.2, 12, 0.6),
  ...fan([RED], 3, -3, 14, -18, 20, 19, 3, 0, 0.5),
  [GOLD, "M-7 10H1L-1 21H-5z", 0.6],
];

export const CACAO: Picture = [
  ["#9c4524", "M-19 12C-20-8-2-18 20-12C19 8 2 19-19 12z"],
  ["#c06a34", "M-19 12Q-8-9 20-12Q8 8-19 12z", 0.5],
  ["", "M-19 12 20-12", 0.5],
];

export const TREASURES: readonly Picture[] = [JADE_BEAD, GOLD_BELL, FEATHERS, CACAO];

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
  ...times(5, (n): Picture => {
    const [x, y] = [31 * Math.sin((n - 2) * 0.5), 31 * Math.cos((n - 2) * 0.5) - 1];
    return [
      [BLUE, circle(x, y, 6)],
      [WHITE, circle(x, y, 2.5), 0.6],
    ];
  }).flat(),
];
