// Which folder of www/ may import which. Biome refuses import circles.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { filesIn } from "../../tools/build/files.ts";
import { WWW } from "../../tools/folders.ts";

/** Each may import those before it. */
const LAYERS = "core text play board games state ui features app site".split(" ");

const IMPORT = /(?:from |import |import\()"(\.[^"]+)"/g;

/** Why one path in www/ may not import the other, if it may not. */
function faultOf(file: string, imported: string): string | null {
  const [layer, folder] = file.split("/");
  const [otherLayer, otherFolder] = imported.split("/");
  if (!LAYERS.includes(layer)) return null;
  if (layer === otherLayer) {
    return layer === "features" && folder !== otherFolder ? "another feature" : null;
  }
  if (imported.startsWith("core/generated/")) return "the generated bindings";
  if (!LAYERS.includes(otherLayer)) return null;
  if (layer === "board" && otherLayer !== "core") return "more than the core";
  return LAYERS.indexOf(otherLayer) > LAYERS.indexOf(layer) ? "a higher layer" : null;
}

test("every import keeps to the layers", () => {
  const imports = filesIn(WWW)
    .filter((file) => /\.tsx?$/.test(file) && !file.includes("generated/"))
    .flatMap((file) =>
      [...readFileSync(join(WWW, file), "utf8").matchAll(IMPORT)].map(([, path]) => ({
        file,
        imported: posix.join(posix.dirname(file), path),
      })),
    );
  expect(imports.length).toBeGreaterThan(500);
  const faults = imports.flatMap(({ file, imported }) => {
    const fault = faultOf(file, imported);
    return fault ? `${file} imports ${imported}: ${fault}` : [];
  });
  expect(faults).toEqual([]);
});

test.each([
  ["state/route.ts", "ui/shell", "a higher layer"],
  ["board/art.ts", "text/texts", "more than the core"],
  ["features/menu/panel.tsx", "features/rooms/tokens", "another feature"],
  ["app/app.ts", "core/generated/core.js", "the generated bindings"],
])("%s may not import %s", (file, imported, fault) => {
  expect(faultOf(file, imported)).toBe(fault);
});
