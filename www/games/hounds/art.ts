// Hounds and Jackals, after the ivory set in the Metropolitan Museum.
import type { GameArt } from "../../board/art";
import { drawDice } from "../patolli/dice";
import { drawMark } from "./closeups";
import { drawBust } from "./pegs";
import { arrange } from "./scene";
import { drawSticks } from "./sticks";

export const art: GameArt = {
  arrange,
  drawDice: (pen, size, frame, look) =>
    (frame.dice === "die" ? drawDice : drawSticks)(pen, size, frame, look),
  drawToken: (pen, size, seat) => drawBust(pen, size, seat),
  drawMark,
  hasWood: true,
  loadPrint: async () => (await import("./print")).print,
};
