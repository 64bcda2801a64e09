// The addresses of the files that the first move does without.
import wasm from "./generated/advice.wasm?url";
import saves from "./generated/saves.wasm?url";

const FILES = import.meta.glob<string>("../../src/games/*/weights/*.bin", {
  query: "?url",
  import: "default",
  eager: true,
});

export const weightsUrl = async (name: string): Promise<string | undefined> =>
  Object.entries(FILES).find(([path]) => path.endsWith(`/${name}.bin`))?.[1];

export const adviceUrl = async (): Promise<string> => wasm;

export const savesUrl = async (): Promise<string> => saves;
