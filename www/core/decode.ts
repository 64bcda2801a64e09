/** The byte-order marks with which Windows saves text as UTF-16. */
const MARKED: Readonly<Record<string, string>> = { "255,254": "utf-16le", "254,255": "utf-16be" };

/** The text of any file that we open, or `null` if it is in neither UTF-8 nor marked UTF-16. */
export function decodeText(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder(MARKED[bytes.subarray(0, 2).join()], { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}
