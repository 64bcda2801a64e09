// Saving text as a file, and reading one that the visitor chose.
import { decodeText } from "../../core/decode";
import { Problem } from "../../text/problem";

/** WebKit may read a download's blob well after the click. */
const BLOB_MILLISECONDS = 60_000;

const TYPES = { txt: "text/plain", json: "application/json", csv: "text/csv" };

export function saveAs(download: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), BLOB_MILLISECONDS);
}

/** The file is named `name-2026-01-31.extension`. */
export function download(name: string, extension: keyof typeof TYPES, text: string): void {
  const type = TYPES[extension];
  saveAs(`${name}-${new Date().toLocaleDateString("sv")}.${extension}`, new Blob([text], { type }));
}

/** Far more than a browser's storage holds, but no more than a string can. */
const MOST_BYTES = 1 << 28;

/** Throws a problem that names the file. */
export async function textOf(file: File): Promise<string> {
  const refusal = (why: "tooLarge" | "unreadable" | "notText" | "notUtf8"): Problem =>
    new Problem("record", ({ panels }) => panels.record[why]({ file: file.name }));
  if (file.size > MOST_BYTES) throw refusal("tooLarge");
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) throw refusal("unreadable");
  const bytes = new Uint8Array(buffer);
  const text = decodeText(bytes);
  if (text !== null && !text.includes("\0")) return text;
  // A text in another encoding has some ASCII, and no zeros unless it is UTF-16 with no mark.
  const isText = text !== null || (!bytes.includes(0) && bytes.some((byte) => byte < 128));
  throw refusal(isText ? "notUtf8" : "notText");
}
