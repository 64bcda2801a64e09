// Stands in for weights.ts where an address holds its whole file, and so must wait until wanted.
const FILES = import.meta.glob<string>("../../weights/*.bin", { query: "?url", import: "default" });

export const weightsUrl = async (name: string): Promise<string | undefined> =>
  FILES[`../../weights/${name}.bin`]?.();
