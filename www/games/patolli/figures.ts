// The four players, seated in their cloaks, as the codices show them at the game. Each is
// 100 wide, faces right, and is known by the outline of its headdress as well as by its colour.
import type { Pen } from "../../board/art";
import { saved } from "../../board/pen";
import type { Seat } from "../../core/types";
import { circle, contour, dots, fan, type Picture, paint, rosettes, steps } from "./codex";
import { BLUE, GOLD, GREEN, INK, JADE, RED, SKIN, WHITE, YELLOW } from "./palette";

/** A weight of line up to this marks fine work, which a small figure does without. */
const FINE = 0.6;

const seated = (colour: string, ...woven: Picture): Picture => [
  [SKIN, "M72 114h10q5 5 14 6l1 4H72z"],
  ["", "M84 118l-3 6", FINE],
  [colour, "M38 64C20 74 11 100 12 124H77Q79 112 84 102Q88 92 78 90Q70 86 65 66z"],
  ...woven,
  [WHITE, "M12 115H79l-2 9H12z", 0.7],
  [INK, steps(14, 124, 5, 2.1), 0.01],
  // A pointing hand is how the codices show someone giving his word.
  [
    SKIN,
    "M58 91Q68 93 79 86Q82 80 87 81l9-4q3 1 0 3l-5 3q4 2 2 7Q89 93 84 92Q72 103 56 101z",
    FINE,
  ],
  [JADE, "M73 89l4-2 4 8-4 2z", FINE],
  ["", "M59 85Q53 100 58 115M91 83l-4 2M93 86l-5 2", FINE],
];

const FACE: Picture = [
  [SKIN, "M46 30H70Q70 38 73 42Q79 47 80 53Q78 55 74 55l2 4-3 1 2 3q-3 1-2 5Q67 73 56 66H46z"],
  [INK, "M43 30H70v7Q59 35 56 42V66H43z", 0],
  [WHITE, "M61 45Q66 42 70 45Q66 49 61 45z", FINE],
  [INK, "M59 44Q66 40 71 44H69a2.6 3 0 0 1-5.2 0z", 0],
  ["", "M73 60H67M74 55q-4 0-3-3", FINE],
];

/** The nape, collar and ear spool of those who wear no helmet. */
const BARE_HEAD: Picture = [
  ...FACE,
  [INK, "M40 32Q31 50 33 69H55V32z"],
  [GOLD, dots(2.8, 34, 80, 40, 83, 46, 85, 53, 85, 60, 83), FINE],
  [JADE, "M35 68Q52 75 65 70l1 7Q48 86 30 75z", FINE],
  [GOLD, circle(53, 54, 5.5), 0.7],
  [RED, circle(53, 54, 2), FINE],
];

const EAGLE: Picture = [
  ...seated(RED, [
    "",
    "M25 87q3 9 9 1q4 9 9 0q5 9 9 0M19 96q3 9 9 1q4 9 9 0q5 9 9 0M24 105q3 9 9 1q4 9 9 0q5 9 9 0",
    FINE,
  ]),
  ...fan([WHITE], 6, 52, 44, -106, 18, 47, 7, -10),
  ...fan([RED], 6, 52, 44, -106, 18, 36, 4.5, -4, FINE),
  ...FACE,
  [GOLD, "M54 65Q66 76 85 68Q79 80 54 76z"],
  [
    RED,
    "M31 68C27 54 26 34 38 22Q52 10 73 15L66 35Q50 35 50 48Q50 60 58 68L57 81 51 75 45 83 40 75 29 80z",
  ],
  [GOLD, "M70 14C90 13 102 28 93 48Q91 35 80 35H57Q70 29 70 14z"],
  [GOLD, circle(59, 24, 4.4), FINE],
  [INK, circle(59.5, 24, 2.3), 0],
  [
    "",
    "M51 24Q56 14 67 21M78 16Q81 26 74 32M74 22h.5M37 32q1 7 8 1M32 43q2 8 7 1q3 6 6 0M33 54q3 8 6 0q4 7 7 0M36 65q4 7 6 0q5 6 7 0",
    FINE,
  ],
];

/** He wears the turquoise diadem, and the cloak of dotted lozenges. */
const LORD: Picture = [
  ...seated(
    BLUE,
    ["", "M22 86 48 115l8-9M15 104l10 11L49 87l7 8M15 104 31 86", FINE],
    [WHITE, dots(2, 26, 103, 47, 102, 36, 111, 37, 92, 69, 108), 0.3],
  ),
  [WHITE, "M38 33Q24 20 17 28Q17 37 34 37L16 48l7 7L38 39z"],
  [INK, "M38 34Q40 18 60 19v15z"],
  ...BARE_HEAD,
  [BLUE, "M36 29Q50 28 56 19L73 0Q80 18 75 38Q54 35 35 41z"],
  [GOLD, "M59 29 71 13Q73 22 71 31z", 0.7],
  [WHITE, dots(1.8, 41, 34, 47, 33, 53, 31), 0.3],
];

const QUETZAL: Picture = [
  ...seated(GREEN, [JADE, dots(2.8, 26, 93, 40, 95, 20, 106, 34, 106, 48, 106, 69, 108), FINE]),
  ...fan([GREEN], 9, 56, 40, -72, 15, 44, 7, -16, 0.7),
  ...fan([JADE], 9, 56, 40, -72, 15, 38, 2, -10, 0.01),
  ...fan([WHITE], 7, 55, 44, -54, 17, 26, 3.6, 0, FINE),
  ...BARE_HEAD,
  [GOLD, "M36 31Q54 25 73 28v10Q54 35 35 41z"],
  [GREEN, dots(2.2, 43, 34, 51, 32.5, 59, 32, 67, 32.5), 0.3],
];

const spots = (...at: number[]): Picture => [[INK, dots(2.6, ...at), 0], rosettes(4.8, ...at)];

const JAGUAR: Picture = [
  ...seated(YELLOW, ...spots(28, 87, 45, 89, 21, 104, 36, 102, 49, 107, 69, 108)),
  ...FACE,
  [YELLOW, "M33 32Q20 26 21 14Q36 10 46 19z"],
  [INK, "M30 25Q26 22 25 17Q33 16 37 19z", 0],
  [WHITE, "M78 33q-1 8 4 13q4-6 4-13zM77 70q4-4 4-10q5 4 3 10z", 0.7],
  [
    YELLOW,
    "M31 70C21 57 22 34 34 22Q46 11 62 13Q69 13 74 18L85 21C93 24 92 34 85 35C76 36 66 32 58 36C47 42 48 58 56 66Q66 73 84 68Q86 77 72 79Q46 81 31 70z",
  ],
  [
    RED,
    "M89 31Q88 36 80 35C70 35 64 33 58 36C47 42 48 58 56 66Q66 73 84 68v4Q64 77 54 69C43 59 43 40 56 32C66 28 76 33 89 31z",
    FINE,
  ],
  [WHITE, "M56 23Q63 18 70 25Q61 29 56 23z", FINE],
  [INK, `M83 20Q90 22 91 28Q84 27 83 20z${circle(63, 23.5, 2.4)}`, 0],
  ["", "M53 22Q60 14 70 21M74 26h.1M78 28h.1M79 24h.1M50 74h.1M60 75h.1M41 44h.1", FINE],
  ...spots(45, 25, 34, 37, 31, 52, 39, 65),
];

export const FIGURE_HEIGHT = 126;

/** Draws a seat's figure seated on the origin. A `small` one is bolder and plainer. */
export function drawFigure(pen: Pen, seat: Seat, small = false): void {
  const picture = ([EAGLE, LORD, QUETZAL, JAGUAR][seat] ?? []).filter(
    ([, , weight]) => !(small && weight && weight <= FINE),
  );
  saved(pen, () => {
    pen.translate(-53, -125);
    contour(pen, picture, INK, small ? 5 : 3.4);
    paint(pen, picture, small ? 1.8 : 1.3);
  });
}
