// The two carved heads, in profile facing right. The origin is the foot of the neck, and a head
// is about 100 across.
import type { Pen } from "../../board/art";
import { fill, saved, shadow, stroke } from "../../board/pen";
import { FAIENCE, GOLD } from "./palette";
import { bevel, dab, ramp } from "./relief";

export interface Beast {
  /** The parts of its silhouette. */
  shapes: readonly string[];
  /** Its material, from the light to the shade. */
  tones: readonly [string, string, string];
  /** The line that keeps it clear of a ground of its own colour. */
  edge: string;
  collar: readonly string[];
  /** The y of its highest point. */
  top: number;
  carve(pen: Pen): void;
}

const HOUND_HEAD =
  "M-12 0C-13-20-27-42-27-68C-27-88-14-100 3-100C15-100 23-96 29-88C33-83 38-82 46-80L69-75C75-74 76-68 73-64C72-58 68-55 62-54C60-50 55-49 49-49C38-49 29-47 22-43C14-36 13-18 12 0Z";
const HOUND_EAR =
  "M1-92C-8-100-24-97-30-84C-36-72-38-54-33-41C-30-32-22-28-16-33C-7-41-2-54-2-66C-2-76 4-84 1-92Z";

const HOUND: Beast = {
  shapes: [HOUND_HEAD, HOUND_EAR],
  tones: ["#fffef8", "#f6ead0", "#b8935a"],
  edge: "#3f2a14",
  collar: FAIENCE,
  top: -100,
  carve(pen) {
    fill(pen, HOUND_HEAD, ramp(pen, ["#fffef8", "#f6ead0"], 0, -100, 0, -20));
    saved(pen, () => {
      pen.clip(new Path2D(HOUND_HEAD));
      dab(pen, "#a67c3e", 0.55, [10, -41, 24, 9, -0.2]);
      dab(pen, "#a67c3e", 0.45, [22, -79, 14, 9, 0.3]);
      dab(pen, "#a67c3e", 0.28, [38, -66, 20, 6, 0.1]);
      dab(pen, "#ffffff", 0.9, [12, -62, 15, 10]);
      dab(pen, "#ffffff", 0.9, [14, -92, 14, 5, 0.3]);
    });
    bevel(pen, HOUND_HEAD, "#9a7034b0", 8, -3, -4);
    stroke(pen, "M62-55C53-58 43-57 35-57Q31-57 29-60", "#5b3f22", 1.8);
    stroke(pen, "M13-86Q22-90 29-83", "#8a6634", 1.3);
    fill(pen, "M11-79Q21-87 30-76Q20-72 11-79Z", "#2a190b");
    dab(pen, "#ffffff", 1, [20, -80, 2.2]);
    fill(pen, "M64-76L69-75C75-74 76-68 73-64C68-63 63-69 64-76Z", "#2a190b");
    saved(pen, () => {
      pen.clip(new Path2D(HOUND_HEAD));
      shadow(pen, "#4a2a0aa0", 6, 1, 3);
      fill(pen, HOUND_EAR, "#b9803a");
    });
    fill(pen, HOUND_EAR, ramp(pen, ["#ecc98a", "#c48a42", "#96602a"], -10, -100, -20, -30));
    bevel(pen, HOUND_EAR, "#5a3210a0", 6, -2, -3);
    stroke(pen, "M-7-87C-12-74-10-58-19-41M-17-87C-24-74-23-60-26-46", "#6b421880", 1.3);
    stroke(pen, "M1-92C4-84-2-76-2-66C-2-54-7-41-16-33", "#4a2e12", 1.6);
  },
};

const JACKAL_HEAD =
  "M-12 0C-13-20-25-38-25-60C-25-69-23-76-21-81C-27-98-25-120-17-141C-5-126 3-107 5-88C14-87 21-84 27-78C38-71 57-67 73-63C78-62 78-56 74-54C71-50 66-49 60-48C46-46 31-45 21-40C13-34 13-17 12 0Z";
const JACKAL_FAR_EAR = "M-3-86C-4-106 1-124 10-139C18-122 21-101 17-82Z";

const JACKAL: Beast = {
  shapes: [JACKAL_FAR_EAR, JACKAL_HEAD],
  tones: ["#7b7478", "#2c2729", "#0d0a0b"],
  edge: "#e6cb8e",
  collar: GOLD,
  top: -141,
  carve(pen) {
    fill(pen, JACKAL_FAR_EAR, ramp(pen, ["#0d0a0b", "#3a3436"], 0, -95, 18, -115));
    fill(pen, JACKAL_HEAD, ramp(pen, ["#383235", "#1c1819"], 0, -110, 0, -20));
    saved(pen, () => {
      pen.clip(new Path2D(JACKAL_HEAD));
      dab(pen, "#000000", 0.8, [8, -38, 24, 9, -0.1]);
      dab(pen, "#000000", 0.7, [22, -71, 14, 8, 0.3]);
      dab(pen, "#9a949c", 0.5, [2, -58, 19, 12]);
      dab(pen, "#b5b0b8", 0.6, [48, -65, 26, 3.5, 0.24]);
      dab(pen, "#b5b0b8", 0.5, [12, -82, 13, 4, 0.3]);
      dab(pen, "#9a949c", 0.4, [-4, -22, 5, 20, -0.15]);
    });
    bevel(pen, JACKAL_HEAD, "#a8a2ac90", 4, 2, 2.5);
    bevel(pen, JACKAL_HEAD, "#000000c0", 7, -3, -3);
    const ear = "M-11-83C-19-95-19-112-15-128C-7-115-2-100-3-88Q-6-83-11-83Z";
    fill(pen, ear, ramp(pen, GOLD, -20, -120, 2, -88));
    bevel(pen, ear, "#3a2000c0", 3, 1, 1);
    stroke(pen, "M70-53C56-54 42-53 30-54", "#a8843c", 1.2);
    stroke(pen, "M4-77C12-80 21-81 28-74M12-72L3-71", GOLD[1], 1.5);
    fill(pen, "M10-72Q20-80 29-68Q18-65 10-72Z", GOLD[0]);
    fill(pen, "M20-75a3.4 3.6 0 1 0 .1 0", "#0d0a0b");
    fill(pen, "M68-64L73-63C78-62 78-56 74-54Q67-56 68-64Z", "#000");
  },
};

export const beastOf = (seat: number): Beast => (seat ? JACKAL : HOUND);
