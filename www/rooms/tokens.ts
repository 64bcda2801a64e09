// The secret that holds a seat. It stays in this browser, and goes only to the room's own server.
import type { Shelf } from "../app/storage";
import type { Room } from "./protocol";

const KEY = "seats";
const MOST_KEPT = 200;

type Tokens = [room: string, token: string][];

/** Serves where storage is denied, for as long as the page is open. */
const inMemory = new WeakMap<Shelf, Map<string, string>>();

const nameOf = ({ server, id }: Room): string => server + id;

const stored = (shelf: Shelf): Map<string, string> =>
  shelf.read(KEY, ({ tokens }) => new Map(tokens as Tokens)) ?? new Map();

export const tokenFor = (shelf: Shelf, room: Room): string | null =>
  inMemory.get(shelf)?.get(nameOf(room)) ?? stored(shelf).get(nameOf(room)) ?? null;

export function keepToken(shelf: Shelf, room: Room, token: string): void {
  inMemory.set(shelf, new Map(inMemory.get(shelf)).set(nameOf(room), token));
  shelf.write(KEY, { tokens: [...stored(shelf).set(nameOf(room), token)].slice(-MOST_KEPT) });
}
