// Who sits where when a game is offered to friends.
import type { Seat } from "../core/types";
import { PERSON, type Player } from "./players";
import type { Table } from "./table";

/** Bots stay if a friend has a seat too. If none has, the bots that nobody chose make way. */
function withFriends(players: readonly Player[], you: Seat): Player[] {
  const others = players.filter((_, seat) => seat !== you);
  const hasFriend = others.some(({ level }) => !level);
  const unchosen = others.filter(({ level }) => level === "fair");
  const freed = hasFriend ? [] : unchosen.length ? unchosen : others.slice(0, 1);
  const isFreed = (player: Player, seat: Seat): boolean =>
    seat === you ? Boolean(player.level) : freed.includes(player);
  return players.map((one, seat) =>
    isFreed(one, seat) ? PERSON : { name: one.name, level: one.level },
  );
}

/**
 * The players of a game of `count` seats, and the inviter's own seat: as `chosen` in Set up, or
 * else as at `table`. `name` is the inviter's usual one.
 */
export function seatsForFriends(
  count: number,
  name: string,
  chosen?: readonly Player[],
  table?: Pick<Table, "players" | "ownSeats">,
): [players: Player[], you: Seat] {
  const here = !chosen && table?.ownSeats.length && table.players.length === count ? table : null;
  const seated = chosen ?? here?.players ?? [];
  const all = Array.from({ length: count }, (_, seat) => ({ ...(seated[seat] ?? PERSON) }));
  const first = all.findIndex(({ level }) => !level);
  const you = here?.ownSeats[0] ?? Math.max(first, 0);
  const players = withFriends(all, you);
  return [players.with(you, { name: players[you]?.name || name, level: null }), you];
}
