// The two carved heads, in profile facing right. The origin is the foot of the neck, and a head
// is about 100 across.
import type { Pen } from "../../board/art";
import { disc, fill, saved, stroke } from "../../board/pen";
import { CARNELIAN, type Finish, GOLD } from "./palette";
import { bevel, dab, ramp } from "./relief";

export interface Beast {
  /** The parts of its silhouette. */
  shapes: readonly string[];
  /** Its material, from the light to the shade. */
  tones: readonly [string, string, string];
  /** The line that keeps it clear of a ground of its own colour. */
  edge: string;
  collar: readonly [string, string, string];
  /** The rings that bind the collar. */
  band: readonly string[];
  /** The y of its highest point. */
  top: number;
  carve(pen: Pen): void;
}

type Touch = [colour: string, alpha: number, oval: Parameters<typeof dab>[3]];

/** Hollows and swellings, as soft touches of shade and light within a shape. */
function model(pen: Pen, shape: string, touches: Touch[]): void {
  saved(pen, () => {
    pen.clip(new Path2D(shape));
    for (const touch of touches) dab(pen, ...touch);
  });
}

/** The colour that age leaves in the hollows of ivory. */
const STAIN = "#8a5f26";

const HOUND_HEAD =
  "M-12 0C-12-22-27-44-26-70C-25-90-11-102 6-101C17-101 24-97 31-93C44-87 62-85 77-82C81-81 81-77 79-74C77-70 73-68 68-68C66-65.5 62-64.5 57-64.5C44-64 32-61 21-57C6-52 9-22 12 0Z";
const HOUND_EAR =
  "M2-93C-3-100-15-100-21-92C-26-84-23-72-19-63Q-15-54-8-47C-2-55 1-64 0-73C-1-82 4-87 2-93Z";

const HOUND: Beast = {
  shapes: [HOUND_HEAD, HOUND_EAR],
  tones: ["#ffffff", "#f6ecd6", "#a9844c"],
  edge: "#3d2812",
  collar: ["#d9704c", CARNELIAN, "#6c1a0e"],
  band: GOLD,
  top: -102,
  carve(pen) {
    fill(pen, HOUND_HEAD, "#f5ead2");
    model(pen, HOUND_HEAD, [
      [STAIN, 0.75, [9, -53, 22, 8, -0.3]],
      [STAIN, 0.65, [24, -85, 15, 7, 0.3]],
      [STAIN, 0.45, [38, -75, 20, 5, -0.15]],
      [STAIN, 0.35, [-1, -32, 3.5, 22, -0.15]],
      ["#4a2a0c", 0.85, [-8, -66, 15, 27]],
      ["#ffffff", 1, [15, -70, 13, 9]],
      ["#ffffff", 1, [54, -82, 24, 3.5, 0.18]],
      ["#ffffff", 1, [14, -96, 16, 4, 0.25]],
      ["#ffffff", 0.9, [-11, -32, 4, 16, -0.35]],
    ]);
    bevel(pen, HOUND_HEAD, `${STAIN}d0`, 6, -1, -3);
    stroke(pen, "M9-91C16-94 25-93 33-85M30-76C29-67 20-60 9-61", `${STAIN}90`, 0.9);
    stroke(pen, "M68-68C58-70.5 48-68 39-69.5", "#503820", 1.1);
    fill(pen, "M5-86.5L13-86Q23-92 33-81Q21-78 13-84L5-84Z", "#3d2812");
    fill(pen, "M16-85Q23-89 29-82Q21-80.5 16-85Z", "#f5ead2");
    fill(pen, disc(23, -84.8, 3.2), "#2a190b");
    fill(pen, "M73-83L77-82C81-81 81-77 79-74Q72-76 73-83Z", "#5b3f22");
    fill(pen, HOUND_EAR, ramp(pen, ["#fffaf0", "#e6cd9c", "#b98f4e"], -12, -98, -8, -48));
    bevel(pen, HOUND_EAR, `${STAIN}d0`, 5, -1, -2);
    stroke(pen, HOUND_EAR, "#503820", 1.2);
    stroke(pen, "M-2-93C-12-88-12-72-8-56", `${STAIN}b0`, 1);
  },
};

const JACKAL_HEAD =
  "M-12 0C-13-20-25-38-25-60C-25-69-23-76-21-81C-27-98-25-120-17-141C-5-126 3-107 5-89C14-88 21-85 27-79C37-72 55-69 71-65C76-64 77-58 73-55C71-51 67-49.5 62-49C60-47 56-46.5 52-46C41-45 30-43 22-39C13-34 13-17 12 0Z";
const JACKAL_FAR_EAR = "M-3-86C-4-106 1-124 10-139C18-122 21-101 17-82Z";

const JACKAL: Beast = {
  shapes: [JACKAL_FAR_EAR, JACKAL_HEAD],
  tones: ["#7b7478", "#2c2729", "#0d0a0b"],
  edge: "#e6cb8e",
  collar: GOLD,
  band: GOLD,
  top: -141,
  carve(pen) {
    fill(pen, JACKAL_FAR_EAR, ramp(pen, ["#0d0a0b", "#3a3436"], 0, -95, 18, -115));
    fill(pen, JACKAL_HEAD, ramp(pen, ["#484044", "#221d1f"], 0, -110, 0, -20));
    // Keep the two bevels apart: back to back, Chromium on a GPU can wipe what lies outside them.
    bevel(pen, JACKAL_HEAD, "#000000c0", 7, -3, -3);
    model(pen, JACKAL_HEAD, [
      ["#000000", 0.8, [8, -38, 24, 9, -0.1]],
      ["#000000", 0.7, [22, -71, 14, 8, 0.3]],
      ["#9a949c", 0.4, [3, -57, 21, 13, -0.2]],
      ["#b5b0b8", 0.6, [47, -66.5, 26, 3.5, 0.24]],
      ["#b5b0b8", 0.5, [12, -82, 13, 4, 0.3]],
      ["#9a949c", 0.4, [-4, -22, 5, 20, -0.15]],
    ]);
    bevel(pen, JACKAL_HEAD, "#a8a2ac90", 4, 2, 2.5);
    const ear = "M-11-83C-19-95-19-112-15-128C-7-115-2-100-3-88Q-6-83-11-83Z";
    fill(pen, ear, ramp(pen, GOLD, -20, -120, 2, -88));
    bevel(pen, ear, "#3a2000c0", 3, 1, 1);
    stroke(pen, "M62-49.5C52-52 42-52 31-52", "#a8843c", 0.9);
    stroke(pen, "M4-77C12-80 21-81 28-74M12-72L3-71", GOLD[1], 1.5);
    fill(pen, "M10-72Q20-80 29-68Q18-65 10-72Z", GOLD[0]);
    fill(pen, disc(20, -71.4, 3.4), "#0d0a0b");
    fill(pen, "M67-66L71-65C76-64 77-58 73-55Q66-57 67-66Z", "#000");
  },
};

const IVORY_JACKAL: Beast = {
  ...JACKAL,
  tones: ["#fbf0d6", "#dfc48f", "#96713a"],
  edge: HOUND.edge,
  collar: ["#fbf0d6", "#dfc48f", "#96713a"],
  band: [STAIN, STAIN],
  carve(pen) {
    fill(pen, JACKAL_FAR_EAR, "#b8965c");
    fill(pen, JACKAL_HEAD, "#dfc48f");
    model(pen, JACKAL_HEAD, [
      [STAIN, 0.8, [8, -38, 24, 9, -0.1]],
      [STAIN, 0.7, [22, -71, 14, 8, 0.3]],
      [STAIN, 0.9, [-11, -102, 6, 24, -0.15]],
      ["#fff8e4", 0.8, [3, -57, 21, 13, -0.2]],
      ["#fff8e4", 0.9, [47, -66.5, 26, 3.5, 0.24]],
    ]);
    bevel(pen, JACKAL_HEAD, `${STAIN}d0`, 6, -1, -3);
    stroke(
      pen,
      "M62-49.5C52-52 42-52 31-52M4-77C12-80 21-81 28-74M5-89Q3-107-5-122",
      "#503820",
      1.1,
    );
    fill(
      pen,
      "M10-72Q20-80 29-68Q18-65 10-72ZM67-66L71-65C76-64 77-58 73-55Q66-57 67-66Z",
      "#3d2812",
    );
  },
};

const PAINTED = [HOUND, JACKAL] as const;
const BARE = [{ ...HOUND, collar: HOUND.tones, band: [STAIN, STAIN] }, IVORY_JACKAL] as const;

export const beastOf = (seat: number, finish?: Finish): Beast =>
  (finish?.bare ? BARE : PAINTED)[seat ? 1 : 0];
