// The flat colours of the codices.
import type { Seat } from "../../core/types";

export const INK = "#20140e";
export const WHITE = "#fcf5e2";
export const PAPER = "#ecdcb6";
export const RED = "#bf3526";
export const BLUE = "#2a9db0";
export const GREEN = "#2f7d45";
export const JADE = "#6dbb8a";
export const OCHRE = "#dc9a26";
export const GOLD = "#f6cb45";
export const BROWN = "#86492a";
export const SKIN = "#d9a070";
export const SHADE = "#2a140666";
/** Lime over the reeds, thin enough for the weave to show. */
export const WASH = "#fff8e4b8";

export const colourOf = (seat: Seat): string => [RED, BLUE, GREEN, OCHRE][seat] ?? INK;
