// Stands in for lazy-files.ts where an address holds its whole file, and so waits until wanted.
const FILES = import.meta.glob<string>("../../src/games/*/weights/*.bin", {
  query: "?url",
  import: "default",
});

export const weightsUrl = async (name: string): Promise<string | undefined> =>
  Object.entries(FILES).find(([path]) => path.endsWith(`/${name}.bin`))?.[1]();

export const adviceUrl = async (): Promise<string> =>
  (await import("./generated/advice.wasm?url")).default;

export const savesUrl = async (): Promise<string> =>
  (await import("./generated/saves.wasm?url")).default;
