// The four pieces, each 100 wide and 140 tall, facing right.
import type { Pen } from "../../board/art";
import { saved } from "../../board/pen";
import type { Seat } from "../../core/types";
import { circle, contour, dots, type Patch, type Picture, paint, plume, times } from "./codex";
import { BLUE, BROWN, GOLD, GREEN, INK, JADE, OCHRE, RED, SKIN, WHITE } from "./palette";

const FACE: Picture = [
  [SKIN, "M46 30H70Q71 40 73 43L80 52Q78 55 74 54L75 57 72 59 74 61Q73 68 65 68H46z"],
  [WHITE, "M60 45Q65 40 70 45Q65 48 60 45z", 0.6],
  [INK, circle(66, 44.3, 2.1), 0],
  ["", "M72 59H67", 0.7],
];

const body = (suit: string): Picture => [
  [suit, "M36 98 52 104Q48 114 40 120L37 131H27L28 117Q34 110 36 98z"],
  [suit, "M48 100H64Q71 110 67 119L65 131H55L55 116z"],
  [SKIN, "M27 130H37L47 134V137H26zM55 130H65L76 134V137H54z"],
  [WHITE, "M26 128h9v9h-10zM54 128h9v9h-10z"],
  [suit, "M38 66H64L66 102Q50 109 34 102Q39 86 38 66z"],
  [WHITE, "M35 96H62v7H50l1 17h-9l1-17H34z"],
];

const arm = (suit: string): Picture => [
  [suit, "M43 72Q34 72 27 82L21 75 13 81Q20 96 29 94L43 85z"],
  [SKIN, "M10 72Q15 67 21 71Q24 78 18 82Q10 82 10 72z"],
];

const shield = (colour: string, rim: string): Picture => [
  ...times(5, (n): Patch => [rim, plume(60 + n * 5.5, 100, 180, 20 - Math.abs(n - 2), 4.5), 0.7]),
  [rim, circle(71, 92, 19)],
  [colour, circle(71, 92, 14), 0.7],
];

const JAGUAR: Picture = [
  [RED, "M36 100Q24 110 16 106Q12 102 14 96Q10 92 7 97Q4 112 17 114Q28 115 38 106z"],
  ...body(RED),
  [INK, "M5 33l13-2 1 7-13 2zM6 43l13-2 1 7-13 2zM7 53l13-2 1 7-13 2z", 0.5],
  [WHITE, "M7 28Q10 23 14 27L19 88H14z"],
  ...arm(RED),
  ...FACE,
  [RED, "M34 24Q26 10 35 6Q46 4 49 16z"],
  [WHITE, "M80 33l2 11 5-12zM72 33l2 6 4-6zM75 68l5-9 2 9z", 0.7],
  [
    RED,
    "M34 67C22 56 22 32 33 21Q48 7 66 13Q72 17 84 18C93 20 94 31 87 34C76 36 66 32 58 36C49 42 50 58 57 64Q66 70 82 66Q85 74 72 76Q46 78 34 67z",
  ],
  [GOLD, "M58 23Q64 16 71 24Q64 28 58 23z", 0.8],
  [
    INK,
    `M84 18Q91 19 92 26Q85 26 84 18z${dots(2.4, 65, 22.5, 56, 70, 28, 88, 61, 113, 34, 117, 46, 78)}${dots(3.6, 48, 24, 36, 33, 45, 41, 32, 48, 42, 57)}M35 17Q33 10 38 10L42 15z`,
    0,
  ],
  ...shield(RED, GOLD),
  [WHITE, "M58 96h7v-6h6v-6h11v12h-7v-4h-2v8H60z", 0.6],
];

const EAGLE: Picture = [
  ...body(BLUE),
  ...times(5, (n): Patch => [n % 2 ? WHITE : BLUE, plume(40, 80, 205 + n * 21, 40 - n, 8, 3)]),
  [BLUE, "M45 72Q26 66 22 78Q26 94 42 92z"],
  ...times(5, (n): Patch => [WHITE, plume(48, 38, -105 + n * 27, 38, 8, -5)]),
  ...FACE,
  [GOLD, "M54 62Q66 71 84 65Q78 78 54 74z"],
  [
    BLUE,
    "M32 68C26 54 24 32 37 21Q52 9 70 16L66 35Q52 35 51 48Q51 60 59 66L57 78 50 73 45 79 40 72 31 76z",
  ],
  [GOLD, "M68 15C88 13 100 26 93 46Q90 35 80 35H60Q69 28 68 15z"],
  [WHITE, circle(56, 25, 5.5), 0.8],
  [INK, dots(2.7, 57, 25) + dots(1.4, 75, 22), 0],
  ["", "M48 19 64 21M34 40q3 7 8 1M32 51q4 7 9 1M37 61q4 6 9 0", 0.7],
  ...shield(BLUE, WHITE),
  [WHITE, dots(3.3, 71, 92, 65, 86, 77, 86, 65, 98, 77, 98), 0.5],
];

const QUETZAL: Picture = [
  ...times(
    6,
    (n): Patch => [n % 2 ? JADE : GREEN, plume(54, 34, -78 + n * 20, 48 - n * 3, 7, -20 + n * 2)],
  ),
  ...body(SKIN).slice(0, 4),
  [INK, "M42 30Q34 50 36 66H56V30z"],
  ...FACE.map(
    (patch, n): Patch =>
      n ? patch : [SKIN, patch[1].replace("M46", "M52").replace("H46", "Q54 66 52 56")],
  ),
  [GREEN, "M42 66Q56 74 66 69Q73 94 70 122H22Q26 84 42 66z"],
  [WHITE, "M23 112H71L70 123H22z"],
  ["", "M28 123v-6h6v6M42 123v-6h6v6M56 123v-6h6v6", 0.7],
  [GOLD, "M40 65Q54 72 67 68L69 76Q52 84 35 74z"],
  [GOLD, "M39 30Q54 28 62 22L73 8Q77 24 73 37Q54 35 38 40z"],
  [JADE, circle(51, 52, 6)],
  [RED, dots(2.2, 51, 52, 67, 28), 0.5],
  [BROWN, "M85 70h4l-3 34h-4z"],
  ...times(3, (n): Patch => [n % 2 ? GOLD : RED, plume(87, 78, -30 + n * 30, 17, 6)]),
  [SKIN, "M54 84Q62 92 79 88Q88 83 91 90Q91 98 80 96Q60 104 50 93z"],
  [JADE, "M73 88l5-1 1 10-5 1z", 0.7],
];

const COYOTE: Picture = [
  [OCHRE, "M37 97Q14 96 9 124Q30 124 38 106z"],
  ...body(OCHRE),
  [BROWN, "M13 34h4v102h-4z"],
  [INK, "M15 12Q24 28 15 38Q6 28 15 12z"],
  ...arm(OCHRE),
  ...FACE,
  [OCHRE, "M46 20 53 0Q62 8 62 20z"],
  [WHITE, "M74 34l3 7 3-7 3 6 3-6 3 7 3-8zM74 68l4-6 2 6 4-6 2 6z", 0.7],
  [
    OCHRE,
    "M30 70 24 60 28 57 23 47 28 44Q27 30 34 23Q32 8 37 1Q47 7 50 16Q62 14 69 20L96 26Q99 32 93 35Q70 34 58 37C49 42 50 58 57 64Q66 70 90 66Q88 73 72 76Q46 79 30 70z",
  ],
  [WHITE, "M56 25Q62 20 68 27Q61 29 56 25z", 0.7],
  [INK, `${dots(2, 62, 25) + dots(3.6, 95, 28)}M38 21 39 9 45 19z`, 0],
  ["", "M42 34l-6 5M44 43l-8 5M43 53l-7 4M47 63l-7 3", 0.7],
  ...shield(WHITE, OCHRE),
  [INK, "M58 87H84l1 4H57zM57 95H85l-2 4H59z", 0],
];

export const FIGURE_HEIGHT = 140;

/** Draws a seat's figure with its feet at the origin. `rim` sets it off from its ground. */
export function drawFigure(pen: Pen, seat: Seat, rim = ""): void {
  const picture = [JAGUAR, EAGLE, QUETZAL, COYOTE][seat] ?? [];
  saved(pen, () => {
    pen.translate(-50, -137);
    if (rim) contour(pen, picture, rim, 11);
    contour(pen, picture, INK, 3.8);
    paint(pen, picture, 1.8);
  });
}
