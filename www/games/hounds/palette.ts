import type { Look } from "../../board/art";

/** The colours of the board's face and of what is cut into it. */
export interface Finish {
  /** From the lit corner to the shaded one. */
  ground: readonly [string, string, string];
  grain: string;
  /** The pigment in the engraved lines, and the light on their lower edge. */
  ink: string;
  glint: string;
  /** From a hole's depth to its lit wall. */
  pit: readonly string[];
  /** From a frond's foot to its tip. */
  leaf: readonly string[];
  bark: string;
  snake: string;
  /** What the last move leaves. */
  trace: string;
  /** As the real set is: bare lines for the snakes, no gold or glaze, and every peg of ivory. */
  bare?: true;
}

export const IVORY: Finish = {
  ground: ["#f8f1e1", "#ebdfc6", "#d6c4a2"],
  grain: "#8f6c3c",
  ink: "#503820",
  glint: "#fffcf2",
  pit: ["#120a04", "#170d06", "#2c1a0c", "#8a6636"],
  leaf: ["#3f6a62", "#6f9683", "#b9c4a0"],
  bark: "#c9a56c",
  snake: "#a8623e",
  trace: "#1f7f8c",
};

const WOOD: Finish = {
  ground: ["#d2a46c", "#bb884f", "#9c6838"],
  grain: "#54280c",
  ink: "#331b0a",
  glint: "#f0d2a0",
  pit: ["#0f0703", "#22120a", "#7a4c22"],
  leaf: ["#28504e", "#5a8f84", "#b4cdb0"],
  bark: "#8c5c30",
  snake: "#8a2e18",
  trace: "#fff6dc",
};

export const INCISED: Finish = {
  ...IVORY,
  ground: ["#f3e8d0", "#e6d6b4", "#cfb88e"],
  leaf: ["#dcc9a2", "#e8dabb", "#f1e6cd"],
  bark: "#e6d6b4",
  snake: "#e6d6b4",
  bare: true,
};

const FINISHES = { ivory: IVORY, incised: INCISED, wood: WOOD };

export const finishOf = ({ finish }: Look): Finish => FINISHES[finish];

/** The cloth that the board stands on, as in a display case. */
export const clothOf = ({ dark }: Look): string => (dark ? "#22302f" : "#3f5b59");

export const GOLD = ["#fbe9a6", "#dcab3e", "#9c6b1a"] as const;
export const FAIENCE = ["#7ccbc4", "#2b929c", "#0f4f63"] as const;
export const EBONY = ["#54402f", "#2b1e16", "#17100c"] as const;
export const CARNELIAN = "#b92f1c";
export const CHALK = "#fffaf0";
