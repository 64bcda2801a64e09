// Patolli's art: the table, the dice and the small pictures.
import type { GameArt } from "../../board/art";
import { placed } from "../../board/pen";
import { fitted } from "./codex";
import { alongArm, drawCentre, drawPair } from "./cross";
import { drawDice } from "./dice";
import { drawMat, STRAW } from "./mat";
import { WHITE } from "./palette";
import { drawPebble } from "./pieces";
import { drawRitual } from "./pots";
import { arrange } from "./scene";

export const art: GameArt = {
  arrange,
  drawDice,
  drawRitual,
  drawToken: (pen, size, seat) => fitted(pen, size, 1.05, 1.05, () => drawPebble(pen, seat)),
  drawMark(pen, size, mark) {
    fitted(pen, size, 4, 4, () => {
      drawMat(pen, [-1.85, -1.85, 3.7, 3.7]);
      if (mark === "triangle") pen.scale(0.86, 0.86);
      alongArm(pen, 0, () => {
        if (mark === "centre") return drawCentre(pen);
        const tip = mark === "rounded";
        for (const y of tip ? [-0.4] : [-1, 1])
          placed(pen, { x: 0, y }, 1, () => drawPair(pen, undefined, WHITE));
        placed(pen, { x: 0, y: tip ? 0.6 : 0 }, 1, () => drawPair(pen, mark, WHITE));
      });
    });
  },
  ground: () => STRAW,
  loadPrint: async () => (await import("./print")).print,
};
