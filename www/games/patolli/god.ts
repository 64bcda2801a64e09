// Macuilxochitl, "Five Flower", seated and facing right, in a box of 150 by 200.
import type { Pen } from "../../board/art";
import { saved } from "../../board/pen";
import { circle, contour, dots, type Patch, type Picture, paint, plume, times } from "./codex";
import { BLUE, BROWN, GOLD, GREEN, INK, JADE, OCHRE, RED, WHITE } from "./palette";

const BANNER: Picture = [
  [BROWN, "M24 40h3l9 110h-3z"],
  ...times(3, (n): Patch => [GREEN, plume(25, 44, -36 + n * 22, 26, 4, -6)]),
  [WHITE, "M25 46 3 50 7 98 29 94z"],
  [RED, "M3 50 25 46l1 8L4 58zM6 90l22-4 1 8L7 98z"],
  [GOLD, circle(16, 72, 8)],
  [RED, dots(1.8, 13, 69, 19, 69, 13, 75, 19, 75), 0.5],
  [GOLD, circle(25, 43, 4)],
];

const SEAT: Picture = [
  [RED, "M24 176H92V198H76v-6H69v-6H47v6H40v6H24z"],
  [OCHRE, "M24 164H92q7 6 0 13H24q-7-7 0-13z"],
  [INK, dots(2, 27, 169, 36, 173, 45, 169, 54, 173, 63, 169, 72, 173, 81, 169), 0],
  [WHITE, dots(3, 32, 186, 84, 186)],
];

const BODY: Picture = [
  [WHITE, "M46 146Q30 146 22 162l12 4Q38 156 48 156z"],
  [RED, "M56 98H86Q92 120 84 146H46Q44 114 56 98z"],
  [RED, "M60 144Q90 130 108 132Q118 136 116 148L110 184H98Q94 166 98 154Q84 166 60 165z"],
  [RED, "M98 184H110Q116 190 127 191l1 4H97z"],
  [WHITE, "M96 184h12l-2 11h23v4H95z"],
  [GOLD, "M97 172h16l-1 7H97z"],
  [WHITE, "M45 140Q64 144 84 137Q78 150 82 164H48Q41 154 45 140z"],
  [BLUE, "M77 139l7-2Q78 150 82 164H74Q72 150 77 139z"],
  [GOLD, "M45 138Q64 141 85 134v6Q64 148 44 144z"],
];

const STAFF: Picture = [
  [BLUE, "M130 66h5V186l-2 8-3-8z"],
  ...times(3, (n): Patch => [GREEN, plume(133, 46, -22 + n * 22, 24, 4)]),
  [RED, "M133 72C118 62 120 48 126 46H140C146 48 148 62 133 72z"],
  [GOLD, "M123 52Q118 42 127 42Q133 36 139 42Q148 42 143 52Q133 48 123 52z"],
  [WHITE, "M126 74h13l2 7H124z"],
];

const ARMS: Picture = [
  [RED, "M82 104Q98 114 106 116L126 106l4 9Q114 128 104 128Q92 126 82 120z"],
  [JADE, "M117 109l6-3 5 12-6 3z"],
  [RED, "M126 104Q134 100 140 105V117Q132 120 127 115z"],
  ["", "M140 109h-8M140 113h-8", 0.7],
  [RED, "M52 108Q46 126 54 134Q64 140 88 134Q98 138 106 131Q104 124 88 125L66 124 68 110z"],
  [JADE, "M80 124h6v12h-6z"],
  [GOLD, "M53 97H88Q92 108 84 116Q64 124 49 108z"],
  [JADE, "M55 96H87Q88 106 80 110Q64 114 53 103z"],
];

const HEAD: Picture = [
  ...times(7, (n): Patch => [n % 2 ? JADE : GREEN, plume(70, 48, -62 + n * 14, 46, 5, -12)]),
  ...times(7, (n): Patch => [WHITE, plume(56 + n * 5.5, 48, -32 + n * 9, 24, 5)]),
  ...times(7, (n): Patch => [RED, plume(56 + n * 5.5, 48, -32 + n * 9, 13, 4), 0.7]),
  [INK, "M54 52Q44 76 46 98H66V52z"],
  [
    RED,
    "M64 52H93Q93 60 96 64Q102 70 105 77Q103 80 98 80L100 85 96 87 99 90Q96 92 97 96Q94 103 82 101Q68 98 64 88z",
  ],
  [
    WHITE,
    "M98 80l2 5-4 2 3 3Q96 92 97 96Q92 101 86 98L77 96q-2-3 1-3l6 0-10-3q-2-3 1-4l9 2-9-5q-1-3 2-3l9 4-6-6q0-3 3-2l8 6 0-5q3-2 4 1z",
    0.7,
  ],
  ["", "M96 87l-6 1M80 61Q86 58 92 61", 0.9],
  [WHITE, "M80 67Q86 61 93 67Q86 71 80 67z", 0.8],
  [INK, circle(88, 66, 2.6), 0],
  [BLUE, "M52 46Q74 40 95 45L95 56Q74 52 51 58z"],
  [GOLD, dots(3, 59, 50.5, 69, 48.5, 79, 48, 89, 49), 0.7],
  [WHITE, "M60 80h7l2 16H58z"],
  [WHITE, circle(63, 74, 8)],
  [RED, circle(63, 74, 4)],
];

const GOD: Picture = [...BANNER, ...SEAT, ...BODY, ...STAFF, ...ARMS, ...HEAD];

/** A curl before the mouth means speech. It starts at the origin. */
export const SPEECH: Picture = [
  [
    BLUE,
    "M0 0C12-2 14-22 30-22C46-22 48 2 32 3C22 3 22-9 30-9C28-4 36-3 36-9C36-17 24-15 21-7Q14 5 0 0z",
  ],
];

/** From his middle to his lips. */
export const LIPS = { x: 28, y: -13 };

/** Draws him about the origin. */
export function drawGod(pen: Pen): void {
  saved(pen, () => {
    pen.translate(-75, -100);
    contour(pen, GOD, INK, 2.2);
    paint(pen, GOD, 1.2);
  });
}
