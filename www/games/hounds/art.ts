// Hounds and Jackals, after the ivory set in the Metropolitan Museum.
import type { GameArt } from "../../board/art";
import { drawMark } from "./closeups";
import { drawIvoryDie } from "./die";
import { clothOf, finishOf } from "./palette";
import { drawBust } from "./pegs";
import { arrange } from "./scene";
import { drawSticks } from "./sticks";

export const art: GameArt = {
  arrange,
  drawDice: (pen, size, frame) =>
    (frame.dice === "die" ? drawIvoryDie : drawSticks)(pen, size, frame),
  drawToken: (pen, size, seat, look) => drawBust(pen, size, seat, finishOf(look)),
  drawMark,
  ground: clothOf,
  loadPrint: async () => (await import("./print")).print,
};
