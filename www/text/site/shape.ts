// How a site's file of texts is laid out. The build writes such files, and the browser reads them.

/** A message's arguments, each with the cases that it selects among. */
export type Signature = [name: string, ...cases: string[]][];

/** The keys that a file may have. */
export interface Shape {
  [key: string]: Shape | Signature;
}

export const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
