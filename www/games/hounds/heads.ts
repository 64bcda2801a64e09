// The two carved heads, in profile facing right. The origin is the foot of the neck, and a head
// is about 100 across.
import type { Pen } from "../../board/art";
import { disc, fill, saved, shadow, stroke } from "../../board/pen";
import { times } from "./curve";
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

type Touch = [colour: string, alpha: number, oval: Parameters<typeof dab>[3]];

/** Hollows and swellings, as soft touches of shade and light within a shape. */
function model(pen: Pen, shape: string, touches: Touch[]): void {
  saved(pen, () => {
    pen.clip(new Path2D(shape));
    for (const touch of touches) dab(pen, ...touch);
  });
}

const HOUND_HEAD =
  "M-12 0C-13-20-26-40-26-66C-26-86-14-98 2-98C13-98 21-95 28-88C33-84 40-82 48-80L70-74C75-73 76-68 73-64C72-60 68-57 63-56.5C61-53.5 57-53 52-52.5C41-51.5 31-49 22-44.5C13-39 13-18 12 0Z";
const HOUND_EAR =
  "M-1-92C-7-99-20-97-26-86C-32-75-33-58-30-45C-28-37-25-31-21-28C-11-35-4-48-4-62C-4-73 3-83-1-92Z";

const HOUND: Beast = {
  shapes: [HOUND_HEAD, HOUND_EAR],
  tones: ["#fffef8", "#f6ead0", "#b8935a"],
  edge: "#4a3016",
  collar: FAIENCE,
  top: -98,
  carve(pen) {
    fill(pen, HOUND_HEAD, "#f8eed8");
    model(pen, HOUND_HEAD, [
      ["#96692c", 0.6, [9, -42, 24, 8, -0.15]],
      ["#96692c", 0.55, [23, -78, 15, 8, 0.4]],
      ["#96692c", 0.35, [36, -64, 24, 6, 0.05]],
      ["#96692c", 0.3, [25, -55, 5, 10, 0.6]],
      ["#96692c", 0.25, [5, -24, 4, 18, 0.1]],
      ["#ffffff", 0.9, [11, -59, 15, 11]],
      ["#ffffff", 1, [12, -91, 16, 5, 0.3]],
      ["#ffffff", 1, [50, -75, 22, 4, 0.25]],
      ["#ffffff", 0.8, [-5, -22, 5, 16, -0.15]],
    ]);
    saved(pen, () => {
      pen.clip(new Path2D(HOUND_HEAD));
      shadow(pen, "#4a2a0ab0", 6, 1, 2);
      fill(pen, HOUND_EAR, "#b9803a");
    });
    bevel(pen, HOUND_HEAD, "#8f6428c0", 7, -2, -3);
    stroke(pen, "M63-56.5C54-59 44-58 33-56.5", "#5b3f22", 1.1);
    stroke(pen, "M7-84C15-88 24-88 30-80", "#8a663490", 1);
    fill(pen, "M4-79L13-80Q23-86 31-74Q20-72 13-78Z", "#3a2410");
    fill(pen, "M15-79Q23-83 28-75.5Q20-74 15-79Z", "#f0dcae");
    fill(pen, disc(22.5, -78.3, 3.3), "#2a190b");
    fill(pen, "M66-75L70-74C75-73 76-68 73-64Q66-66 66-75Z", "#4a3016");
    fill(pen, HOUND_EAR, ramp(pen, ["#dcb574", "#ac7434", "#7c4a1c"], -10, -100, -20, -30));
    dab(pen, "#fff0c8", 0.5, [-16, -80, 7, 15, 0.35]);
    bevel(pen, HOUND_EAR, "#4a2808b0", 5, -1, -2);
    const locks = times(5, (lock) => {
      const x = -8 - 4.6 * lock;
      return `M${-5 - 3.6 * lock} ${lock * lock * 0.3 - 89}C${x} -72 ${x + 3 - lock} -54 ${-15 - 2.6 * lock} ${-40 + 3 * Math.sin(lock)}`;
    });
    stroke(pen, locks.join(""), "#5b361260", 0.8);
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
  top: -141,
  carve(pen) {
    fill(pen, JACKAL_FAR_EAR, ramp(pen, ["#0d0a0b", "#3a3436"], 0, -95, 18, -115));
    fill(pen, JACKAL_HEAD, ramp(pen, ["#383235", "#1c1819"], 0, -110, 0, -20));
    model(pen, JACKAL_HEAD, [
      ["#000000", 0.8, [8, -38, 24, 9, -0.1]],
      ["#000000", 0.7, [22, -71, 14, 8, 0.3]],
      ["#9a949c", 0.4, [3, -57, 21, 13, -0.2]],
      ["#b5b0b8", 0.6, [47, -66.5, 26, 3.5, 0.24]],
      ["#b5b0b8", 0.5, [12, -82, 13, 4, 0.3]],
      ["#9a949c", 0.4, [-4, -22, 5, 20, -0.15]],
    ]);
    bevel(pen, JACKAL_HEAD, "#a8a2ac90", 4, 2, 2.5);
    bevel(pen, JACKAL_HEAD, "#000000c0", 7, -3, -3);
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

export const beastOf = (seat: number): Beast => (seat ? JACKAL : HOUND);
