// Pictures in and out: an editor's logo, and a diagram for print.
import type { FinishName, Frame, Look } from "../../board/art";
import type { Setup } from "../../core/types";
import { loadArt } from "../../games";

/** Enough for a gallery's screen, and little enough to paste. */
const LIMITS = {
  logo: { width: 480, height: 160, type: "image/png" },
  history: { width: 1000, height: 800, type: "image/jpeg" },
};
/** A diagram is laid out as on screen, and drawn finely enough for 20 cm at 300 dots to the inch. */
const PRINT = { side: 480, density: 5 };

function canvasOf(width: number, height: number, white: boolean): CanvasRenderingContext2D {
  const size = { width: Math.ceil(width), height: Math.ceil(height) };
  const pen = Object.assign(document.createElement("canvas"), size).getContext("2d");
  if (!pen) throw new Error("This browser gives no canvas.");
  pen.fillStyle = white ? "#fff" : "#0000";
  pen.fillRect(0, 0, size.width, size.height);
  return pen;
}

/** It is drawn anew, so nothing of the file but its pixels is kept. Rejects if it is no picture. */
export async function dataAddressOf(file: File, use: keyof typeof LIMITS): Promise<string> {
  const { width, height, type } = LIMITS[use];
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const most = file.type === "image/svg+xml" ? Number.POSITIVE_INFINITY : 1;
    const [wide, tall] = [image.naturalWidth || width, image.naturalHeight || height];
    const scale = Math.min(most, width / wide, height / tall);
    const pen = canvasOf(wide * scale, tall * scale, type === "image/jpeg");
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, pen.canvas.width, pen.canvas.height);
    return pen.canvas.toDataURL(type, 0.82);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export const lookOf = (finish: FinishName): Look => ({
  dark: false,
  finish,
  font: "Georgia, serif",
});

export async function diagramPicture(
  setup: Setup,
  frame: Frame,
  finish: FinishName,
): Promise<Blob> {
  const { side, density } = PRINT;
  const art = await loadArt(setup.game);
  const scene = art.arrange(setup, { width: side, height: side }, lookOf(finish));
  const paper = canvasOf(side * density, side * density, true);
  // Each layer has a clear canvas, as on screen.
  for (const draw of [scene.still, (pen: typeof paper) => scene.draw(pen, frame)]) {
    const layer = canvasOf(side * density, side * density, false);
    layer.scale(density, density);
    draw(layer);
    paper.drawImage(layer.canvas, 0, 0);
  }
  return new Promise((resolve, reject) =>
    paper.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("No picture.")))),
  );
}
