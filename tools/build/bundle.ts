// Questions about what a build wrote.
import type { Rolldown } from "vite";

export const ELEMENT_FILE = "ancient-game.js";

export const contentsOf = (file: Rolldown.OutputChunk | Rolldown.OutputAsset): Buffer =>
  Buffer.from(file.type === "chunk" ? file.code : file.source);

export const chunksOf = (bundle: Rolldown.OutputBundle): Rolldown.OutputChunk[] =>
  Object.values(bundle).filter((file) => file.type === "chunk");

/** A file, and all that it imports before it can run. */
export function withImports(
  bundle: Record<string, Rolldown.RenderedChunk | Rolldown.OutputAsset>,
  name: string,
): string[] {
  const names = new Set([name]);
  for (const next of names) {
    const file = bundle[next];
    if (file?.type === "chunk") for (const imported of file.imports) names.add(imported);
  }
  return [...names];
}
