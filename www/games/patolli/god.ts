// Macuilxochitl, "Five Flower", seated and facing right, in a box of 150 by 200.
import type { Pen } from "../../board/art";
import { saved } from "../../board/pen";
import {
  circle,
  contour,
  dots,
  type Patch,
  type Picture,
  paint,
  plume,
  rosettes,
  times,
} from "./codex";
import { BLUE, BROWN, GOLD, GREEN, INK, JADE, OCHRE, RED, WHITE } from "./palette";

const BANNER: Picture = [
  [BROWN, "M25 70h3l9 94h-3z"],
  [WHITE, "M26 76 4 79 8 130l5-6 4 5 4-6 5 5 5-6z"],
  [RED, "M4 79 26 76l1 7-22 3zM7 113l22-3 1 6-23 3z"],
  [GOLD, circle(17, 98, 8)],
  [RED, dots(1.8, 14, 95, 20, 95, 14, 101, 20, 101), 0.5],
  ...times(3, (n): Patch => [GOLD, plume(26, 77, -38 + n * 30, 13, 3.4)]),
];

const SEAT: Picture = [
  [BLUE, "M24 176H92V198H76v-6H69v-6H47v6H40v6H24z"],
  [RED, "M24 176H92v5H24z"],
  [OCHRE, "M24 164H92q7 6 0 13H24q-7-7 0-13z"],
  rosettes(27, 170, 39, 170, 51, 170, 63, 170, 75, 170, 87, 170),
  [WHITE, dots(3.5, 32, 189, 84, 189)],
];

const BODY: Picture = [
  [WHITE, "M48 139Q26 136 14 152l9 8Q32 146 48 146z"],
  [RED, "M18 147l-4 5 9 8 4-5z"],
  [RED, "M56 98H86Q90 120 84 146H46Q45 114 56 98z"],
  [RED, "M60 146Q90 132 107 133Q117 136 115 148L109 184H99Q92 166 99 154Q86 164 60 164z"],
  [RED, "M98 183h11Q115 189 124 190q3 1 2 5H97z"],
  [WHITE, "M97 183h11l-3 12h22v3H95z"],
  ["", "M104 142q6-2 6 4", 0.7],
  [JADE, "M96 168h16l-1 7H97z"],
  [GOLD, dots(2.3, 99, 177, 104, 177, 109, 177), 0.7],
  [WHITE, "M45 141Q64 145 84 138Q78 150 82 164H48Q41 154 45 141z"],
  [BLUE, "M76 140l8-2Q78 150 82 164H74Q71 150 76 140z"],
  [RED, "M46 157H73l1 3H47z", 0.5],
  [GOLD, "M45 139Q64 142 85 135v6Q64 149 44 145z"],
];

const STAFF: Picture = [
  [BLUE, "M131 66h4V186l-2 8-2-8z"],
  [WHITE, "M133 28q7 12 2 26h-4q-5-14 2-26z"],
  [RED, "M133 78C123 73 119 60 127 55l-3-7 5-2 4 7 4-7 5 2-3 7C147 60 143 73 133 78z"],
  [GOLD, "M124 59h18l1 5q-3 4-5 0q-3 4-5 0q-2 4-5 0q-2 4-5 0z", 0.8],
  ...times(3, (n): Patch => [WHITE, plume(133, 80, 158 + n * 22, 17, 3.4)]),
  [JADE, circle(133, 80, 3.5)],
];

const ARMS: Picture = [
  [RED, "M82 104Q96 112 106 116L126 108l3 8Q114 127 104 127Q92 125 82 119z"],
  [JADE, "M117 110l6-3 4 11-6 3z"],
  [RED, "M126 108Q129 101 136 104q5 0 4 4v9Q132 121 127 116z"],
  ["", "M140 108h-9M140 111h-7M140 114h-7", 0.6],
  [
    RED,
    "M53 108Q47 126 54 135Q62 141 87 135Q94 138 100 135l8 3q4-1 1-4Q102 126 94 126L87 127Q74 124 65 126q3-6 2-16",
  ],
  ["", "M99 132l8 4M100 129l8 5", 0.6],
  [JADE, "M79 126h7v11h-7z"],
  ...times(7, (n): Patch => [GOLD, circle(50 + n * 6.2, 119 - (n - 3.3) ** 2 * 0.8, 3), 0.8]),
  [WHITE, "M53 97H88Q92 110 78 116Q60 120 48 107z"],
  [JADE, "M54 96H87Q88 108 77 112Q62 115 51 104z"],
  ["", "M53 100Q68 113 86 102M57 103l-2 4M64 106l-1 6M72 107v6M79 105l2 5", 0.6],
];

const HEAD: Picture = [
  ...times(
    10,
    (n): Patch => [n % 2 ? JADE : GREEN, plume(72, 48, -72 + n * 9.5, 64 - n * 2.2, 4.6, -22)],
  ),
  ...times(8, (n): Patch => [WHITE, plume(55 + n * 5.1, 48, -28 + n * 7, 23, 3.8)]),
  ...times(8, (n): Patch => [RED, plume(55 + n * 5.1, 48, -28 + n * 7, 13, 3), 0.7]),
  [
    RED,
    "M64 52H93Q93 61 96 65Q103 70 104 77Q102 80 98 80l1 5-3 2 2 3q-2 2-1 6Q94 103 82 101Q68 98 64 88z",
  ],
  [INK, "M54 52Q45 76 47 98H62L68 78Q66 64 74 59H93V52z"],
  // The white hand: four fingers and a thumb lie back across the cheek.
  ...times(
    4,
    (n): Patch => [WHITE, plume(94, 85 + n * 3, -70 - n * 8, 21 - (n - 1) ** 2, 2.5), 0.6],
  ),
  [WHITE, "M88 83q-3-8 0-9q3 0 5 7l5-1 1 5-3 2 2 3q-2 2-1 6Q93 99 87 96", 0.6],
  ["", "M96 87l-5 1M98 80q-4-1-2-4M81 63Q87 61 92 63", 0.8],
  [WHITE, "M80 68Q87 64 93 68Q87 72 80 68z", 0.7],
  [INK, "M79 68Q87 62 94 68L91 67a2.8 3 0 0 1-5.6 0z", 0],
  [BLUE, "M52 46Q74 41 95 45V55Q74 52 51 57z"],
  [GOLD, dots(2.6, 61, 50, 70, 48.6, 79, 48.4, 88, 49), 0.7],
  ...times(5, (n): Patch => [WHITE, plume(49, 53, n * 72, 10, 5), 0.8]),
  [GOLD, circle(49, 53, 3.4), 0.8],
  [WHITE, "M60 80h6l2 17H58z"],
  [RED, "M59 90h8l1 4H58z", 0.6],
  [WHITE, circle(63, 75, 7.5)],
  [RED, circle(63, 75, 4)],
];

const GOD: Picture = [...BANNER, ...SEAT, ...BODY, ...STAFF, ...ARMS, ...HEAD];

/** A curl before the mouth means speech. It starts at the origin. */
export const CURL =
  "M0 0C12-2 14-22 30-22C46-22 48 2 32 3C22 3 22-9 30-9C28-4 36-3 36-9C36-17 24-15 21-7Q14 5 0 0z";

/** From his middle to his lips. */
export const LIPS = { x: 28, y: -13 };

/** Draws him about the origin. */
export function drawGod(pen: Pen): void {
  saved(pen, () => {
    pen.translate(-75, -100);
    contour(pen, GOD, INK, 1.9);
    paint(pen, GOD, 1.05);
  });
}
