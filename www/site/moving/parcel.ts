// All that a visitor keeps on the site, small enough for an address. It is for after `loadSaves`.
import { inlineBytes } from "../../core/files";
import { importGamesFile, writeGamesFile } from "../../state/games-file";
import type { Library } from "../../state/library";

const VERSION = 1;

/** What a file of games leaves out. */
const CARRIED_KEYS = /^(settings$|seats$|seat:)/;

export interface Parcel {
  version: number;
  /** The folder of the site that packed it. */
  from: string;
  /** The link that the visitor was following. */
  fragment: string;
  /** A file of games, unless that was too large. */
  games: string | null;
  values: [key: string, value: object][];
}

export function parcelOf(library: Library, from: string, fragment: string): Parcel {
  const { storage } = library;
  const keys = storage.keys("").filter((key) => CARRIED_KEYS.test(key));
  const values = keys.flatMap(
    (key) => storage.peek<Parcel["values"]>(key, (value) => [[key, value]]) ?? [],
  );
  return { version: VERSION, from, fragment, games: writeGamesFile(library), values };
}

/** Takes nothing away from what is there. Returns whether every game was taken. */
export async function unpackInto(library: Library, site: string, parcel: Parcel): Promise<boolean> {
  const { storage } = library;
  // A room server that served the site has moved with it.
  const moved = (text: string): string => text.replaceAll(parcel.from, site);
  const values: Parcel["values"] = JSON.parse(moved(JSON.stringify(parcel.values)));
  for (const [key, value] of values) {
    if (CARRIED_KEYS.test(key) && !storage.peek(key, Boolean)) storage.write(key, value);
  }
  if (parcel.games === null) return true;
  const taken = await importGamesFile(library, moved(parcel.games), () => {});
  return typeof taken !== "string" && !taken.noRoom && !taken.newerGames;
}

export async function encode(parcel: Parcel): Promise<string> {
  const stream = new Blob([JSON.stringify(parcel)]).stream();
  const zipped = await new Response(
    stream.pipeThrough(new CompressionStream("gzip")),
  ).arrayBuffer();
  return btoa(Array.from(new Uint8Array(zipped), (byte) => String.fromCharCode(byte)).join(""));
}

export async function decode(text: string): Promise<Parcel> {
  const stream = new Blob([inlineBytes(text)]).stream();
  const parcel = await new Response(stream.pipeThrough(new DecompressionStream("gzip"))).json();
  if (parcel.version !== VERSION) throw new RangeError("The parcel is of a later release.");
  return parcel;
}
