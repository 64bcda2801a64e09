// The four pieces, each 100 wide and 140 tall, facing right.
import type { Pen } from "../../board/art";
import { clamp } from "../../board/motion";
import { pixelScale, saved } from "../../board/pen";
import type { Seat } from "../../core/types";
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
import { BLUE, BROWN, GOLD, GREEN, INK, JADE, OCHRE, RED, SKIN, WHITE } from "./palette";

const FACE: Picture = [
  [SKIN, "M54 30H69Q70 39 73 43Q78 47 79 52Q77 54 74 54l1 3-3 2 2 2q-2 1-1 4Q68 70 54 64z"],
  [INK, "M44 30H70v7Q60 36 57 42V66H44z", 0],
  [WHITE, "M61 45Q66 42 70 45Q66 48 61 45z", 0.6],
  [INK, "M60 44Q66 41 71 44H69a2.3 2.6 0 0 1-4.6 0z", 0],
  ["", "M72 59H67M74 54q-4 0-3-3", 0.6],
  [JADE, circle(56, 53, 4), 0.7],
];

const legs = (suit: string): Picture => [
  [
    suit,
    "M36 98 52 104Q48 114 40 119L36 131H28Q25 122 29 116Q35 110 36 98zM48 100H64Q72 110 67 118L64 131H56Q52 123 56 116z",
  ],
  ...[26, 54].flatMap(
    (x): Picture => [
      [SKIN, `M${x} 129h10q5 4 11 4l1 3h-22z`],
      [WHITE, `M${x} 128h9l-2 7h15v2h-23z`, 0.8],
    ],
  ),
];

const body = (suit: string): Picture => [
  ...legs(suit),
  [suit, "M38 66H64L66 102Q50 109 34 102Q39 86 38 66z"],
  [WHITE, "M35 96H62v6H50l2 19H42l1-19H34z"],
  [RED, "M42 115h9l1 3H42z", 0.5],
];

const arm = (suit: string): Picture => [
  [suit, "M44 73Q33 72 27 83L21 76 13 81Q20 96 29 94L43 85"],
  [SKIN, "M10 71Q16 68 20 71Q24 78 18 82Q9 83 10 71z"],
  ["", "M10 74h6M10 78h6", 0.6],
];

const shield = (colour: string, rim: string): Picture => [
  ...times(
    7,
    (n): Patch => [
      n % 2 ? WHITE : rim,
      plume(57.5 + n * 4.5, 98, 180, 25 - (n - 3) ** 2 * 0.7, 3.4),
      0.6,
    ],
  ),
  [rim, circle(71, 92, 18)],
  [colour, circle(71, 92, 14.5), 0.7],
];

const JAGUAR: Picture = [
  [RED, "M36 100Q24 110 16 106Q12 102 14 96Q10 92 7 97Q4 112 17 114Q28 115 38 106z"],
  ...body(RED),
  ...times(4, (n): Patch => [INK, `M${4.5 + n} ${31 + n * 9}l14-2 .5 5-14 2z`, 0.4]),
  [WHITE, "M7 27Q10 22 14 26L19 88H15z"],
  ...arm(RED),
  ...FACE,
  [RED, "M35 26Q25 12 34 7Q45 4 49 18z"],
  [
    WHITE,
    "M37 21Q31 13 36 11Q41 10 44 17zM78 33q0 7 3 11q4-5 4-11zM67 33v5h5v-5 5h5v-5zM75 69q4-4 4-9q4 4 2 9z",
    0.7,
  ],
  [
    RED,
    "M34 68C23 57 24 34 34 22Q46 10 62 13Q69 13 73 18L84 19C92 21 92 33 85 35C76 36 66 32 58 36C47 42 48 58 56 65Q66 71 81 67Q84 75 72 76Q46 79 34 68z",
  ],
  [
    GOLD,
    "M89 30Q88 36 80 35C70 35 64 33 58 36C47 42 48 58 56 65Q66 71 81 67v4Q64 75 54 68C43 59 43 40 56 32C66 27 76 33 89 30z",
    0.6,
  ],
  [WHITE, "M58 21Q65 17 70 24Q62 27 58 21z", 0.7],
  [
    INK,
    `M82 19Q89 19 90 26Q84 25 82 19z${dots(2.2, 65, 22)}${dots(1.3, 76, 25, 80, 27, 52, 18, 38, 42, 42, 67, 20, 110, 11, 104, 22, 85, 60, 123)}`,
    0,
  ],
  rosettes(46, 27, 35, 33, 32, 48, 39, 58, 33, 84, 35, 116),
  ...shield(RED, GOLD),
  [GOLD, "M57 97h5v-5h4v-5h4v-4h12v13h-7v-5h3v-4h-5v14h9C75 110 60 107 57 97z", 0.5],
];

const EAGLE: Picture = [
  ...body(BLUE),
  ...times(6, (n): Patch => [WHITE, plume(40, 80, 200 + n * 17, 38, 6, 6)]),
  ...times(5, (n): Patch => [BLUE, plume(42, 80, 208 + n * 18, 25, 5.5)]),
  ...times(7, (n): Patch => [n % 2 ? BLUE : WHITE, plume(50, 40, -100 + n * 20, 39, 7.5, -9)]),
  ...FACE,
  [GOLD, "M54 63Q66 73 84 66Q78 78 54 74z"],
  [
    BLUE,
    "M32 68C28 54 26 34 38 23Q52 11 72 17L66 35Q50 35 50 48Q50 60 58 67L57 78 51 73 46 80 41 73 32 77z",
  ],
  [GOLD, "M70 16C88 15 98 28 91 45Q89 35 80 35H57Q70 29 70 16z"],
  [GOLD, "M53 22 65 25Q62 31 57 29Q53 27 53 22z", 0.7],
  [INK, dots(2.3, 59, 25.5) + dots(1.2, 74, 23), 0],
  [
    "",
    "M50 21 67 25M77 18Q80 27 73 32M38 32q1 7 8 1M33 43q2 8 7 1q3 6 6 0M34 54q3 8 6 0q4 7 7 0M37 64q4 7 6 0q5 6 7 0",
    0.7,
  ],
  ...shield(BLUE, GOLD),
  [WHITE, dots(3.3, 71, 92, 65, 86, 77, 86, 65, 98, 77, 98), 0.5],
];

const QUETZAL: Picture = [
  ...times(
    8,
    (n): Patch => [n % 2 ? JADE : GREEN, plume(54, 34, -84 + n * 14, 47 - n * 2, 5.5, -20)],
  ),
  ...times(4, (n): Patch => [RED, plume(54, 34, -70 + n * 25, 17, 4), 0.7]),
  ...legs(SKIN),
  [INK, "M42 32Q35 50 37 66H56V32z"],
  ...FACE,
  [GREEN, "M42 66H65Q72 94 69 120H22Q26 84 42 66z"],
  [JADE, dots(2, 35, 90, 46, 90, 30, 103, 41, 103, 52, 103, 63, 103), 0.5],
  [WHITE, "M23 111H70V122H22z"],
  [RED, "M23 119h4v-3h3v-3h4v3h3v3h5v-3h3v-3h4v3h3v3h5v-3h3v-3h4v3h3v3h3v3H22z", 0],
  [GOLD, dots(2.6, 38, 78, 44, 81, 50, 82, 56, 82, 62, 81, 68, 78), 0.6],
  [JADE, "M40 65Q54 72 66 68L68 76Q52 84 35 74z"],
  ["", "M38 70Q53 78 67 72", 0.6],
  [GOLD, "M39 31Q54 29 61 23L71 8Q75 24 72 37Q54 35 38 40z"],
  [BLUE, "M44 34Q58 32 64 26L69 19V33Q56 32 44 36z", 0.5],
  [GREEN, "M85 70h3l-2 34h-3z"],
  ...times(5, (n): Patch => [n % 2 ? GOLD : RED, plume(87, 78, -40 + n * 20, 16, 3.5), 0.7]),
  [SKIN, "M57 86Q66 92 79 88Q88 83 90 89Q91 98 79 95Q64 102 54 95z"],
  [GOLD, "M73 89l4-1 1 8-4 1z", 0.7],
];

const COYOTE: Picture = [
  [OCHRE, "M37 97Q18 96 20 122Q32 118 38 106z"],
  ...body(OCHRE),
  [BROWN, "M14 34h3v102h-3z"],
  [WHITE, "M15 8Q24 26 15 36Q7 26 15 8z"],
  [RED, "M15 8Q20 17 20 22L11 24Q11 16 15 8zM12 36h7l2 10H10z", 0.7],
  ...arm(OCHRE),
  ...FACE,
  [OCHRE, "M46 20Q48 8 53 2Q61 9 61 20z"],
  [WHITE, "M72 34l3 5 3-5 2 5 3-5 4 9 2-9zM74 70l4-5 2 5 5-8 1 7z", 0.7],
  [
    OCHRE,
    "M29 72 30 66 24 61 28 56 23 49 28 45 25 38Q30 32 35 23Q32 9 36 2Q46 7 50 17Q62 14 69 21L95 27Q97 33 92 35Q70 33 58 36C47 42 48 58 56 65Q66 72 89 67Q87 74 72 76Q46 79 29 72z",
  ],
  [
    WHITE,
    "M95 31l-3 4Q70 33 58 36C47 42 48 58 56 65Q66 72 89 67l-3 4Q64 75 54 68C43 59 43 40 56 32Q70 29 95 31zM55 22Q63 20 67 27Q58 28 55 22z",
    0.6,
  ],
  [INK, `${dots(2, 61, 24) + dots(2.8, 94, 28)}M39 22 38 9 45 19z`, 0],
  [
    "",
    "M45 27l-6 4M41 36l-8 4M41 41l-6 4M39 49l-7 3M40 55l-7 4M43 62l-7 3M46 68l-7 2M32 82l-2 5M37 79l-2 5M36 114l-3 6M29 104l-4 7",
    0.6,
  ],
  ...shield(OCHRE, GOLD),
  [WHITE, "M57 89 71 79 85 89v5L71 85 57 94zM59 100l12-9 12 9-4 4-8-7-8 7z", 0.5],
];

export const FIGURE_HEIGHT = 140;

/** Draws a seat's figure with its feet at the origin. `rim` sets it off from its ground. */
export function drawFigure(pen: Pen, seat: Seat, rim = ""): void {
  const picture = [JAGUAR, EAGLE, QUETZAL, COYOTE][seat] ?? [];
  saved(pen, () => {
    pen.translate(-50, -137);
    // A small figure needs a firmer outline to keep its shape.
    const line = clamp(2.4 / pixelScale(pen), 2.8, 6);
    if (rim) contour(pen, picture, rim, line + 4);
    contour(pen, picture, INK, line);
    paint(pen, picture, 1.3);
  });
}
