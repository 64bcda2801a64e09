// Everything that is fetched comes through here, so that every failure can name its file.

export class LoadError extends Error {
  /** `file`: missing, refused or damaged. `wasm`: the page or the browser forbids WebAssembly. */
  readonly code: "file" | "wasm";
  readonly what: string;

  constructor(code: "file" | "wasm", what: string) {
    super(what);
    this.code = code;
    this.what = what;
  }
}

/** Remembers a success, and tries again after a failure. */
export function once<T>(load: (key: string) => Promise<T>): (key?: string) => Promise<T> {
  const loads = new Map<string, Promise<T>>();
  return (key = "") => {
    const loading = loads.get(key) ?? load(key);
    loads.set(key, loading);
    loading.catch(() => loads.delete(key));
    return loading;
  };
}

/** Takes a bare dynamic import, and makes its failure a `LoadError`. */
export const lazily = <T>(loading: Promise<T>): Promise<T> =>
  loading.catch((error: Error) => {
    throw error instanceof LoadError
      ? error
      : new LoadError("file", `JavaScript (${error.message})`);
  });

/** The contents of a `data:` address, which a strict policy would not let us fetch. */
export function inlineBytes(url: string): Uint8Array<ArrayBuffer> {
  const text = atob(url.slice(url.indexOf(",") + 1));
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

const underWay = new Map<string, Promise<Response | null>>();

/** Takes over a request that the element made before this file had arrived. */
export function adoptRequest(url: string, response: Promise<Response | null>): void {
  underWay.set(url, response);
}

export async function fetchBytes(
  url: string,
  init?: RequestInit,
): Promise<Uint8Array<ArrayBuffer>> {
  if (import.meta.env.INLINE && url.startsWith("data:")) return inlineBytes(url);
  const request = underWay.get(url) ?? fetch(url, init).catch(() => null);
  underWay.delete(url);
  const response = await request;
  const bytes = response?.ok && (await response.arrayBuffer().catch(() => null));
  if (!bytes) throw new LoadError("file", response ? `${url} (${response.status})` : url);
  return new Uint8Array(bytes);
}
