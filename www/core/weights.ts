import { fetchBytes, LoadError, lazily, once } from "./files";
import { weightsUrl } from "./lazy-files";

export const loadWeights = once(async (name) => {
  // A game may have no weights.
  if (!name) return new Uint8Array();
  const url = await lazily(weightsUrl(name));
  if (!url) throw new LoadError("file", `${name}.bin`);
  return fetchBytes(url);
});
