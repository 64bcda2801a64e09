const FILES = import.meta.glob<string>("../../weights/*.bin", {
  query: "?url",
  import: "default",
  eager: true,
});

export const weightsUrl = async (name: string): Promise<string | undefined> =>
  FILES[`../../weights/${name}.bin`];
