// One saved game for each element on each page.
import { Session } from "../core/generated/core.js";
import { type Challenge, LocalTable } from "../play/local-table";
import { LEVELS, type Player } from "../play/table";
import type { Room } from "../rooms/protocol";
import type { Attributes } from "./attributes";
import type { Shelf } from "./storage";

interface SavedGame {
  record: string;
  seed: string;
  /** Throws taken back by undo, which must come again. */
  undone: number[];
  players: readonly Player[];
  challenge?: Challenge;
}

export interface Save {
  table: LocalTable | null;
  /** The room that the visitor was last in. */
  room: Room | null;
  /** Whether the page's `seats` has changed since. */
  reseat: boolean;
}

/** Elements without an id take the lowest number that no other on the page holds. */
const numbers = new Map<number, WeakRef<Element>>();

function identity(element: Element): string {
  if (element.id) return `#${element.id}`;
  for (const [number, holder] of numbers) if (holder.deref() === element) return `${number}`;
  let free = 0;
  while (numbers.get(free)?.deref()?.isConnected) free++;
  numbers.set(free, new WeakRef(element));
  return `${free}`;
}

/** A save only resumes while these are what they were. */
export const originOf = ({ game, start, seed }: Attributes): string =>
  JSON.stringify([game, start, seed ?? null]);

const isRoom = (room: unknown): room is Room =>
  typeof (room as Room | null)?.id === "string" && URL.canParse((room as Room).server);

function restore({ record, seed, undone, players, challenge }: SavedGame): LocalTable {
  const game = new Session(record, seed);
  game.undone = undone;
  const table = new LocalTable(game, players, challenge);
  const seated = ({ name, level }: Player): boolean =>
    typeof name === "string" && (level === null || LEVELS.includes(level));
  if (players.length !== table.setup.seats || !players.every(seated)) throw new Error("players");
  if (challenge) new Session(challenge.record, seed).free();
  return table;
}

export class Saves {
  readonly #element: Element;
  readonly #isSite: boolean;

  constructor(element: Element, isSite: boolean) {
    this.#element = element;
    this.#isSite = isSite;
    // Claimed now, so that the numbers follow the order of the page.
    identity(element);
  }

  read(shelf: Shelf, attributes: Attributes): Save | null {
    return shelf.read(this.#key(attributes), ({ origin, seats, game, room }) =>
      origin === originOf(attributes)
        ? {
            table: game ? restore(game as SavedGame) : null,
            room: isRoom(room) ? room : null,
            reseat: JSON.stringify(seats) !== JSON.stringify(attributes.seats),
          }
        : null,
    );
  }

  write(shelf: Shelf, attributes: Attributes, table: LocalTable | null, room: Room | null): void {
    const game: SavedGame | null = table && {
      record: table.game.record,
      seed: table.game.seed,
      undone: [...table.game.undone],
      players: table.players,
      challenge: table.challenge,
    };
    const { seats } = attributes;
    shelf.write(this.#key(attributes), { origin: originOf(attributes), seats, game, room });
  }

  /** The site serves many frames from one path, so there the settings tell them apart. */
  #key(attributes: Attributes): string {
    const page = location.pathname.replace(/index\.html$/, "");
    return `save:${page}:${this.#isSite ? originOf(attributes) : identity(this.#element)}`;
  }
}
