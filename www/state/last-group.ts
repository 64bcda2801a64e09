// The group that this browser last hosted or joined, so that it can be offered again.
import type { LocalStore } from "./storage";

const KEY = "group";
/** A server keeps a group for a day after its last use, which may be later than this browser's. */
const OFFERED_MILLISECONDS = 2 * 86_400_000;

interface LastGroup {
  server: string;
  code: string;
  host: boolean;
}

export const rememberGroup = (storage: LocalStore, group: LastGroup): boolean =>
  storage.write(KEY, { ...group, at: Date.now() });

export const lastGroup = (storage: LocalStore, server: string): LastGroup | null =>
  storage.read(KEY, (stored) =>
    stored.server === server && Date.now() - Number(stored.at) < OFFERED_MILLISECONDS
      ? { server, code: String(stored.code), host: stored.host === true }
      : null,
  );

export function forgetGroup(storage: LocalStore, server: string, code: string): void {
  if (lastGroup(storage, server)?.code === code) storage.remove(KEY);
}
