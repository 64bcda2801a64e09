// Fetches and opens a site's file of texts.
import { decodeText } from "../../core/decode";
import { inlineBytes, LoadError } from "../../core/load";
import { Problem } from "../problem";

/** The game waits for the file, but a server that never answers must not hold it for ever. */
const TIMEOUT_MILLISECONDS = 8000;

async function bytesAt(url: URL): Promise<Uint8Array> {
  // A strict policy would refuse to fetch what is already here.
  if (/^data:[^,]*;base64,/.test(url.href)) return inlineBytes(url.href);
  if (url.protocol === "data:")
    return new TextEncoder().encode(decodeURIComponent(url.href.replace(/^[^,]*,/, "")));
  const signal = AbortSignal.timeout(TIMEOUT_MILLISECONDS);
  const response = await fetch(url, { signal }).catch(() => null);
  const bytes = response?.ok && (await response.arrayBuffer().catch(() => null));
  if (bytes) return new Uint8Array(bytes);
  throw new LoadError("file", response ? `${url} (${response.status})` : url.href);
}

const notTexts = (file: string, detail = ""): Problem =>
  new Problem("attribute", ({ play }) => `${play.problems.notTexts({ file })} ${detail}`.trim());

/** Throws a `Problem` that names the `file`, unless its bytes are a JSON object. */
export function parseTextsFile(bytes: Uint8Array, file: string): object {
  const text = decodeText(bytes);
  if (text === null) throw new Problem("attribute", ({ play }) => play.problems.notUtf8({ file }));
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    throw notTexts(file, (error as Error).message);
  }
  if (typeof parsed !== "object" || !parsed || Array.isArray(parsed)) throw notTexts(file);
  return parsed;
}

/** Throws if the file is missing, or is not a JSON object. */
export async function fetchTextsFile(address: string, base: string): Promise<object> {
  const url = URL.canParse(address, base) && new URL(address, base);
  if (!url || !/^(https?|data):$/.test(url.protocol))
    throw new Problem("attribute", ({ play }) => play.problems.address({ text: address }));
  const file = url.protocol === "data:" ? "data:…" : url.href;
  const bytes = await bytesAt(url).catch((error) => {
    throw error instanceof LoadError ? error : notTexts(file, error.message);
  });
  return parseTextsFile(bytes, file);
}
