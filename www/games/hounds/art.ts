// Hounds and Jackals, after the ivory set in the Metropolitan Museum.
import type { GameArt } from "../../board/art";
import { drawMark } from "./closeups";
import { drawBust } from "./pegs";
import { arrange } from "./scene";
import { drawSticks } from "./sticks";

export const art: GameArt = {
  arrange,
  drawDice: drawSticks,
  drawToken: (pen, size, seat) => drawBust(pen, size, seat),
  drawMark,
  hasWood: true,
  loadPrint: async () => (await import("./print")).print,
};
