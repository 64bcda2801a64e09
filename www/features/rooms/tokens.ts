// The secret that holds a seat. It goes only to the room's own server, or in a link that says so.
//
// Each has a key of its own and is never dropped: any page of the origin may list its game, and
// an invitation leads back to a seat whose game was deleted.
import type { Room } from "../../state/route";
import type { LocalStore } from "../../state/storage";
import type { Shell } from "../../ui/shell";

/** Releases 1 and 2 kept the latest tokens in one list, under this key. */
const LIST_KEY = "seats";

/** The tokens that storage refused, by key. They last as long as the page. */
const unsaved = new Map<string, string>();

export const tokenKey = ({ server, id }: Room): string => `seat:${server}${id}`;

function checkedToken({ token }: Record<string, unknown>): string {
  if (typeof token !== "string") throw new TypeError("not a token");
  return token;
}

function listedToken(storage: LocalStore, { server, id }: Room): string | null {
  const list = storage.read(LIST_KEY, ({ tokens }) => new Map(tokens as [string, string][]));
  return list?.get(server + id) ?? null;
}

/** 160 random bits. Made here and kept before a seat is asked for, it can't be lost with a reply. */
export const newToken = (): string =>
  [...crypto.getRandomValues(new Uint8Array(32))].map((byte) => (byte % 32).toString(32)).join("");

export const tokenFor = (storage: LocalStore, room: Room): string | null =>
  unsaved.get(tokenKey(room)) ??
  storage.read(tokenKey(room), checkedToken) ??
  listedToken(storage, room);

export const isTokenUnsaved = (room: Room): boolean => unsaved.has(tokenKey(room));

export function keepToken({ library }: Pick<Shell, "library">, room: Room, token: string): void {
  const key = tokenKey(room);
  if (library.store(key, { token })) unsaved.delete(key);
  else unsaved.set(key, token);
}
