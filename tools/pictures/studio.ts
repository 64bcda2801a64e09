// Draws the site's pictures with the games' own art, each on a canvas named after its file.
import heading from "@fontsource/alegreya/files/alegreya-latin-500-normal.woff2?url";
import type { Look, Pen, Point, Size } from "../../www/board/art";
import { stillFrame } from "../../www/board/choreography";
import { placed } from "../../www/board/pen";
import { games, Session } from "../../www/core/generated/core.js";
import { loadCore } from "../../www/core/load";
import { gameEntry, loadArt } from "../../www/games";
import english from "../../www/text/generated/play/en";

const PAPER = "#efe7d7";
const INK = "#2b2118";
const FAIENCE = "#11657c";
const LOOK: Look = { dark: false, finish: "ivory", font: "Georgia, serif" };

const canvases: HTMLCanvasElement[] = [];

function sheet(file: string, size: Size, colour: string): Pen {
  const canvas = Object.assign(document.createElement("canvas"), size, { id: file });
  const pen = canvas.getContext("2d") as Pen;
  pen.fillStyle = colour;
  pen.fillRect(0, 0, size.width, size.height);
  canvases.push(canvas);
  return pen;
}

async function drawBoard(
  pen: Pen,
  game: string,
  at: Point,
  size: Size,
  dark = false,
): Promise<void> {
  const sample = new Session(gameEntry(game).sample, "0");
  const scene = (await loadArt(game)).arrange(sample.setup(), size, { ...LOOK, dark });
  placed(pen, at, 1, () => scene.still(pen));
  placed(pen, at, 1, () => scene.draw(pen, stillFrame(sample.view().state, null)));
}

/** The hound keeps to the middle, which is all that a round mask leaves. */
async function icon(side: number): Promise<void> {
  const pen = sheet(`icons/${side}.png`, { width: side, height: side }, FAIENCE);
  const art = await loadArt("hounds");
  const size = { width: side * 0.66, height: side * 0.66 };
  placed(pen, { x: side * 0.17, y: side * 0.17 }, 1, () => art.drawToken(pen, size, 0, LOOK));
}

async function preview(): Promise<void> {
  const pen = sheet("preview.png", { width: 1200, height: 630 }, PAPER);
  await drawBoard(pen, "hounds", { x: 60, y: 110 }, { width: 520, height: 500 });
  await drawBoard(pen, "patolli", { x: 620, y: 110 }, { width: 520, height: 500 });
  document.fonts.add(await new FontFace("Heading", `url("${heading}")`).load());
  Object.assign(pen, { font: "72px Heading", fillStyle: INK, textAlign: "center" });
  pen.fillText(english.play.title, 600, 84);
}

/** Laid out at the size that the live board will most often have, and on no ground. */
async function firstScreen(game: string, name: string, size: Size, density: number): Promise<void> {
  const pixels = { width: size.width * density, height: size.height * density };
  for (const dark of [false, true]) {
    const pen = sheet(
      `pictures/first-screen/${name}${dark ? "-night" : ""}.avif`,
      pixels,
      "transparent",
    );
    pen.scale(density, density);
    await drawBoard(pen, game, { x: 0, y: 0 }, size, dark);
  }
}

await loadCore();
await Promise.all([icon(192), icon(512), preview()]);
for (const { name } of games()) {
  const size = { width: 640, height: 480 };
  await drawBoard(sheet(`pictures/${name}.avif`, size, PAPER), name, { x: 0, y: 0 }, size);
  await firstScreen(name, name, { width: 144, height: 168 }, 2);
  await firstScreen(name, `${name}-wide`, { width: 576, height: 432 }, 1.25);
}
document.body.append(...canvases);
