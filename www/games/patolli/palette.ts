// The flat colours of the codices.
import type { Seat } from "../../core/types";

export const INK = "#20140e";
export const WHITE = "#fcf5e2";
export const PAPER = "#ecdcb6";
export const RED = "#b93a28";
export const BLUE = "#2f98a6";
export const GREEN = "#2f7d45";
export const JADE = "#7ab88c";
export const OCHRE = "#dc9a26";
export const GOLD = "#efc24a";
export const BROWN = "#86492a";
export const SKIN = "#cf9462";
export const SHADE = "#2a140666";
/** Lime over the reeds, thin enough for the weave to show. */
export const WASH = "#fff8e4b8";

export const colourOf = (seat: Seat): string => [RED, BLUE, GREEN, OCHRE][seat] ?? INK;
