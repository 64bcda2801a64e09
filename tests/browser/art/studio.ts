// Runs in the page: draws one picture through the art's contract, with nothing of the shell.
import numerals from "@fontsource/alegreya/files/alegreya-latin-700-normal.woff2?url";
import { dirtyRegion, frameOf, stillFrame } from "../../../www/board/choreography";
import init, { Session } from "../../../www/core/generated/core.js";
import wasm from "../../../www/core/generated/core.wasm?url";

const ART = import.meta.glob("../../../www/games/*/art.ts", { eager: true, import: "art" });
const DENSITY = 2;

// A font of our own, so that the machine's make no difference.
const face = new FontFace("Numerals", `url("${numerals}")`, { weight: "bold" });
document.fonts.add(face);
// From bytes, or every stack trace would quote the whole `data:` address.
const bytes = fetch(wasm).then((response) => response.arrayBuffer());
const loaded = Promise.all([face.load(), init({ module_or_path: bytes })]);

function drawBoard(pen, art, game, size, look, { chosen, marks }) {
  const { state, choices } = game.view();
  const scene = art.arrange(game.setup(), size, look);
  scene.still(pen);
  scene.draw(pen, {
    ...stillFrame(state, state.turn),
    choices,
    chosen: choices[chosen] ?? null,
    ...marks,
  });
}

/** The last throw at rest and in the air, side by side. */
function drawDice(pen, art, game, { width, height }, _look, { stages = [1, 0.2] }) {
  const { faces } = game.history().findLast((step) => step.faces.length);
  for (const progress of stages) {
    const frame = { dice: game.setup().dice, faces, progress, variation: 3 };
    art.drawDice(pen, { width: width / stages.length, height }, frame);
    pen.translate(width / stages.length, 0);
  }
}

/** Each seat's piece and each kind of mark, in a row, large enough for their fine work to count. */
function drawCloseUps(pen, art, game, { height }, look) {
  const { seats, board } = game.setup();
  const size = { width: height, height };
  const pictures = [
    ...Array.from({ length: seats }, (_, seat) => () => art.drawToken(pen, size, seat, look)),
    ...[...new Set(board.marks.map(({ kind }) => kind))].map(
      (kind) => () => art.drawMark(pen, size, kind, look),
    ),
  ];
  for (const picture of pictures) {
    picture();
    pen.translate(height, 0);
  }
}

const SUBJECTS = { board: drawBoard, dice: drawDice, closeUps: drawCloseUps };

/** A PNG, in base 64. */
export async function draw({
  record,
  size,
  dark = false,
  finish = "ivory",
  of = "board",
  ...more
}) {
  await loaded;
  const game = new Session(record, "0");
  const art = ART[`../../../www/games/${game.setup().game}/art.ts`];
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: size.width * DENSITY, height: size.height * DENSITY });
  const pen = canvas.getContext("2d");
  pen.scale(DENSITY, DENSITY);
  SUBJECTS[of](pen, art, game, size, { dark, finish, font: "Numerals" }, more);
  return canvas.toDataURL().split(",")[1];
}

/** For each event of a seeded game, the pixels that change outside its dirty region. */
export async function strays({ record, size, actions }) {
  await loaded;
  const game = new Session(record, "3");
  const scene = ART[`../../../www/games/${game.setup().game}/art.ts`].arrange(game.setup(), size, {
    finish: "ivory",
  });
  const pen = new OffscreenCanvas(size.width, size.height).getContext("2d", {
    willReadFrequently: true,
  });
  const outside = (beat, [left, top, width, height], progress) => {
    pen.clearRect(0, 0, size.width, size.height);
    scene.draw(pen, frameOf(scene, beat, 0, progress));
    pen.clearRect(Math.round(left), Math.round(top), Math.round(width), Math.round(height));
    return new Uint32Array(pen.getImageData(0, 0, size.width, size.height).data.buffer);
  };
  const found = {};
  for (let done = 0; done < actions && game.view().state.phase !== "over"; done++) {
    const { phase, moves } = game.view().state;
    const { beats } =
      phase === "move" ? game.act(`m${moves[done % moves.length]}`) : game.throwDice();
    for (const beat of beats) {
      const box = dirtyRegion(scene, beat) || [0, 0, 0, 0];
      const counts = found[beat.event.type] ?? [];
      if (!Array.isArray(box) || counts.length >= 8) continue;
      const first = outside(beat, box, 0);
      const changed = [0.3, 0.6, 1].map(
        (progress) =>
          outside(beat, box, progress).filter((pixel, at) => pixel !== first[at]).length,
      );
      found[beat.event.type] = [...counts, Math.max(...changed)];
    }
  }
  return found;
}
