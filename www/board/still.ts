import type { Look, Pen, Scene, Size } from "./art";

/** The part of a table that never changes, in a pool of light. */
export function drawStill(pen: Pen, scene: Scene, { width, height }: Size, { dark }: Look): void {
  scene.still(pen);
  // As a CSS gradient, the light would be blended anew in every frame.
  const light = pen.createRadialGradient(0.5, 0.5, 0, 0.5, 0.5, 0.5);
  light.addColorStop(0, dark ? "#ffdca826" : "#fffdf6a8");
  light.addColorStop(1, dark ? "#ffdca800" : "#fffdf600");
  pen.scale(width, height);
  pen.globalCompositeOperation = "destination-over";
  pen.fillStyle = light;
  pen.fillRect(0, 0, 1, 1);
}
