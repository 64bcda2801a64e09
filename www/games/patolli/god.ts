// Macuilxochitl, "Five Flower", seated and facing right, in a box of 150 by 200.
import type { Pen } from "../../board/art";
import { placed, saved } from "../../board/pen";
import {
  circle,
  contour,
  dots,
  fan,
  inked,
  type Patch,
  type Picture,
  paint,
  plume,
  rosettes,
  steps,
  times,
} from "./codex";
import { BLUE, BROWN, GOLD, GREEN, GREY, INK, JADE, OCHRE, RED, WHITE } from "./palette";

const FLESH = "#bb3f26";

/** It bears the four dots that stand for the sun's warmth. */
const BANNER: Picture = [
  [BROWN, "M25 78h3l8 86h-3z"],
  [WHITE, "M26 84 3 86 7 134l5-6 4 5 4-6 5 5 5-6z"],
  [RED, "M3 86 26 84l1 6-23 2zM6 117l23-2v5l-23 2z"],
  [GOLD, circle(16, 103, 8.5)],
  [RED, dots(2.2, 13, 100, 19, 100, 13, 106, 19, 106), 0.5],
  ...fan([GREEN, GOLD], 3, 26, 85, -50, 26, 16, 3.6),
];

const SEAT: Picture = [
  [BLUE, "M24 176H92V198H76v-6H69v-6H47v6H40v6H24z"],
  [GOLD, "M22 176H94v6H22z"],
  [RED, steps(22, 182, 6, 2), 0],
  [OCHRE, "M24 164H90q7 6 0 12H24q-7-6 0-12z"],
  rosettes(3.2, 27, 170, 39, 170, 51, 170, 63, 170, 75, 170, 87, 170),
  [WHITE, dots(4, 32, 190, 84, 190), 0.7],
  [RED, dots(1.6, 32, 190, 84, 190), 0.5],
];

const BODY: Picture = [
  ...fan([WHITE, BLUE], 4, 48, 143, -124, 13, 36, 4.4, -8),
  ...fan([RED], 4, 48, 143, -124, 13, 19, 3, 0, 0.7),
  [FLESH, "M56 98H86Q92 120 84 146H47Q44 114 56 98z"],
  [
    FLESH,
    "M60 146Q88 138 106 136Q117 137 116 148Q112 166 110 183Q116 189 125 190q3 2 2 5H98L99 180Q93 168 98 157Q84 165 60 164z",
  ],
  [WHITE, "M98 183h11l-2 12h21v3H96z"],
  [RED, "M110 185l7-5 1 5-8 1z", 0.6],
  ["", "M105 144q6-2 6 4M121 192h5M100 187h5M100 191h5", 0.6],
  [WHITE, "M97 158q9 4 17-1l-1 4q-8 5-17 1z", 0.7],
  [JADE, "M96 166h17l-1 7H97z"],
  ["", "M100 166v7M104.5 166v7M109 166v7", 0.5],
  [GOLD, dots(2.4, 99, 175, 104, 175, 109, 175), 0.7],
  [WHITE, "M46 141Q64 145 85 140Q80 152 85 164H48Q41 154 46 141z"],
  [BLUE, steps(48, 164, 2, 3), 0.6],
  ["", "M46 154H82", 0.6],
  [GOLD, "M46 139Q64 143 86 137v6Q64 150 45 145z"],
  [WHITE, circle(46, 143, 4.5)],
];

const STAFF: Picture = [
  [BLUE, "M132 66h4V188l-2 10-2-10z"],
  [WHITE, "M134 26q8 13 2 28h-4q-6-15 2-28z"],
  [RED, "M134 26q4 7 4 12l-8 3q0-8 4-15z", 0.6],
  [RED, "M134 79C123 74 120 60 128 55l-3-7 5-2 4 6 4-6 5 2-3 7C148 60 145 74 134 79z"],
  [GOLD, "M125 59h18l1 5q-3 4-5 0q-3 4-5 0q-2 4-5 0q-2 4-5 0z", 0.8],
  ...fan([WHITE], 3, 134, 80, 158, 22, 19, 3.4),
  [JADE, circle(134, 81, 3.5)],
];

const ARM: Picture = [
  [FLESH, "M56 110Q58 122 68 126Q80 135 92 134Q108 131 126 121l-3-8Q104 119 92 122Q84 114 74 106z"],
  [GOLD, "M80 112l6 5-8 15-7-4z", 0.8],
  [JADE, "M113 115l8-3 5 11-8 4z"],
  ["", "M117 114l5 11", 0.6],
  [FLESH, "M123 113Q126 106 135 105q4 1 2 4h3q3 7 0 14Q130 125 126 120z"],
  [WHITE, dots(1.3, 139, 110.6, 139.6, 114, 139.4, 117.5, 138.6, 121), 0.3],
  ["", "M137 109h-6M141 112h-8M141 116h-8M141 119h-8", 0.6],
  ...times(7, (n): Patch => [GOLD, circle(51 + n * 6.2, 117 - (n - 3.3) ** 2 * 0.7, 2.8), 0.8]),
  [WHITE, "M53 97H88Q92 109 78 114Q60 118 48 107z"],
  [JADE, "M54 96H87Q88 107 77 111Q62 114 51 104z"],
  ["", "M53 100Q68 112 86 102M57 103l-2 4M64 106l-1 5M72 106v6M79 105l2 4", 0.6],
];

const HEAD: Picture = [
  ...times(11, (n): Picture => {
    const feather = (width: number): string => plume(72, 48, -80 + n * 9.5, 66 - n * 2, width, -24);
    return [
      [n % 2 ? JADE : GREEN, feather(5.4), 0.8],
      ["", feather(0), 0.35],
    ];
  }).flat(),
  ...fan([WHITE], 9, 74, 78, -30, 7, 56, 4.4, 0, 0.8),
  ...fan([RED], 9, 74, 78, -30, 7, 45, 3.6, 0, 0.6),
  [
    FLESH,
    "M60 52H93Q93 61 96 65Q103 70 105 77Q103 80 99 80l1 5-3 2 2 3q-2 2-1 6Q95 104 82 102Q66 99 60 88z",
  ],
  [INK, "M53 52Q44 76 45 98H58L64 76Q63 64 72 59H93V52z"],
  // The white hand that he wears across the mouth.
  [
    WHITE,
    "M99 80H94Q92 73 87 74Q85 76 89 81L77 78Q73 80 76 82.4L85 85 73 84.6Q70 87 73 89L85 89.4 75 91.4Q72 94.5 76 95.5L86 93.5 80 97.5Q79 101 83 100.5L92 101Q97 100 98 96q-1-4 1-6l-2-3 3-2z",
    0.3,
  ],
  ["", "M97 87l-5 1M99 80q-4-1-2-4M80 63Q87 60 92 63", 0.8],
  [WHITE, "M79 68Q87 64 93 68Q87 73 79 68z", 0.7],
  [INK, "M78 68Q87 62 94 68L91 67a2.8 3 0 0 1-5.6 0z", 0],
  [BLUE, "M51 46Q74 41 96 45V55Q74 52 50 57z"],
  [WHITE, dots(3, 63, 50, 72, 48.6, 81, 48.4, 90, 49), 0.6],
  [RED, dots(1.3, 63, 50, 72, 48.6, 81, 48.4, 90, 49), 0],
  ...fan([WHITE], 5, 48, 53, 0, 72, 11, 5.5, 0, 0.8),
  [GOLD, circle(48, 53, 3.6), 0.8],
  [WHITE, "M57 80h6l2 19H55z"],
  [RED, "M56 91h8l1 4H55z", 0.6],
  [WHITE, circle(60, 75, 7.5)],
  [RED, circle(60, 75, 4)],
];

/** A curl before the mouth means speech. It starts at the origin. */
export const CURL =
  "M0 0C12-2 14-22 30-22C46-22 48 2 32 3C22 3 22-9 30-9C28-4 36-3 36-9C36-17 24-15 21-7Q14 5 0 0z";

/** From his middle to his lips. */
export const LIPS = { x: 28, y: -13 };

const GOD: Picture = [...BANNER, ...SEAT, ...BODY, ...STAFF, ...ARM, ...HEAD];

/** Draws him about the origin. */
export function drawGod(pen: Pen): void {
  saved(pen, () => {
    pen.translate(-75, -100);
    contour(pen, GOD, INK, 1.7);
    paint(pen, GOD, 0.95);
  });
}

const BRAZIER: Picture = [
  ...fan([GOLD, RED], 5, 0, -48, -36, 18, 32, 5),
  [WHITE, "M-24-56H24L11-28 22 0H-22l11-28z"],
  [BLUE, "M-27-58H27v8H-27zM-24-7H24V0H-24z"],
  [INK, dots(2.4, -12, -44, 0, -44, 12, -44, -10, -14, 0, -14, 10, -14), 0],
  [RED, "M-14-33H14v10H-14z"],
];

/** The incense that players burnt for him, standing on the origin, at his scale. */
export function drawIncense(pen: Pen): void {
  for (const flip of [1, -1]) {
    placed(pen, { x: 0, y: -72 }, 1, () => {
      pen.scale(flip, 1);
      pen.rotate(-0.75 - flip * 0.1);
      inked(pen, CURL, GREY, 1.3);
    });
  }
  paint(pen, BRAZIER, 1.3);
}
