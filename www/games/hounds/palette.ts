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
  snake: readonly [string, string, string];
}

export const IVORY: Finish = {
  ground: ["#faf0d8", "#efdfba", "#dfc796"],
  grain: "#9a7135",
  ink: "#5b3f22",
  glint: "#fffaea",
  pit: ["#120a04", "#170d06", "#2c1a0c", "#8a6636"],
  leaf: ["#4f7560", "#8aab88", "#cdd3a2"],
  bark: "#d8b67a",
  snake: ["#cf7a4e", "#a8482a", "#7c2c18"],
};

const WOOD: Finish = {
  ground: ["#d9a866", "#c68f50", "#ab733b"],
  grain: "#5c2c0c",
  ink: "#3a1f0c",
  glint: "#f3d29a",
  pit: ["#0f0703", "#22120a", "#7a4c22"],
  leaf: ["#b99a62", "#efe0b8", "#fbf3dc"],
  bark: "#e6cd9a",
  snake: ["#b04a2a", "#8a2a16", "#5e180c"],
};

export const finishOf = (look: Look): Finish => (look.wood ? WOOD : IVORY);

export const GOLD = ["#fbe9a6", "#dcab3e", "#9c6b1a"] as const;
export const FAIENCE = ["#6fd0cf", "#219aa8", "#11657c"] as const;
export const EBONY = ["#54402f", "#2b1e16", "#17100c"] as const;
/** Kept for what the player may do, so that it is never mistaken for the board's own marks. */
export const LAPIS = "#1554c0";
export const CARNELIAN = "#b92f1c";
export const CHALK = "#fffaf0";
