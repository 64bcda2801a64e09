// One row of "Your games", drawn from its summary alone.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { scoreOf } from "../core/bindings";
import { isFinished, mayGoOn } from "../core/saves";
import type { SavedGame } from "../core/types";
import { isGame } from "../games";
import type { Screen } from "../state/route";
import type { Texts } from "../state/texts";
import { dayTitle, isolated, separators, withDigits } from "../text/format";
import styles from "./saved-game.css?inline";
import { useShell } from "./shell";

const DAY = 86_400_000;

/** A finished game opens in its room, where the next is offered, while there is one to reach. */
function screenFor(saved: SavedGame, unreachable: readonly string[]): Screen {
  const { id, record, players } = saved;
  if (saved.kind !== "room") return { kind: saved.kind === "link" ? "by-link" : "game", id };
  const isGone = !mayGoOn(saved) || unreachable.includes(saved.room.server);
  return isFinished(saved) && isGone
    ? { kind: "replay", record, players, analysed: true, you: saved.you ?? undefined }
    : { kind: "room", room: saved.room };
}

/** Making a formatter is slow, and a list may hold hundreds. */
const formats = new Map<
  string,
  [Intl.RelativeTimeFormat, Intl.DateTimeFormat, Intl.DateTimeFormat]
>();

function whenOf(lang: string, time: number): string {
  const [relative, date, clock] = formats.get(lang) ?? [
    new Intl.RelativeTimeFormat(withDigits(lang), { numeric: "auto" }),
    new Intl.DateTimeFormat(withDigits(lang), { dateStyle: "short" }),
    new Intl.DateTimeFormat(withDigits(lang), { timeStyle: "short" }),
  ];
  formats.set(lang, [relative, date, clock]);
  const midnight = (at: number): number => new Date(at).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(time) - midnight(Date.now())) / DAY);
  const day = days > -7 && days <= 0 ? relative.format(days, "day") : date.format(time);
  return day + separators(lang).comma + clock.format(time);
}

function standingOf(texts: Texts, saved: SavedGame, who: (seat: number) => string): string {
  const words = texts.lobby.library;
  const { standing, turn, winner, you } = saved;
  if (standing === "ending" || standing === "rematch") return words.waits({ what: standing });
  if (standing !== "playing" && standing !== "won") return words[standing];
  if (turn !== null) return words.turn({ whose: turn === you ? "you" : "other", who: who(turn) });
  const whose = you === null ? "other" : winner === you ? "you" : "rival";
  return words.won({ whose, who: who(winner ?? 0) });
}

/** What the game is, who plays it, and how it stands. */
export function summaryOf(texts: Texts, saved: SavedGame): [string, string, string] {
  const { levels, seats } = texts.play;
  const { library } = texts.lobby;
  const { kind, players, you } = saved;
  if (!isGame(saved.game)) return [kind === "room" ? library.live : saved.game, "", ""];
  const { name, sides } = texts.game(saved.game);
  const who = (seat: number): string =>
    isolated(texts.code, players[seat]?.name) || sides[seat] || "";
  const names = players.map(({ name, level, absent }, seat) => {
    if (absent === "open") return seats.open;
    // A bot with a name stands in for that player.
    if (level) return name ? `${who(seat)} (${levels[level]})` : levels[level];
    return !name && seat === you ? seats.you : who(seat);
  });
  const title = [
    name,
    texts.rules(saved),
    kind === "room" && library.live,
    kind === "link" && library.byLink,
    kind === "local" && saved.challenge && library.challenge,
    saved.series && scoreOf(saved.series, players.length, saved.winner).wins.join("–"),
  ];
  const about =
    kind === "day" ? dayTitle(texts, saved.day) : names.join(separators(texts.code).comma);
  return [title.filter(Boolean).join(" · "), about, standingOf(texts, saved, who)];
}

/** For a list of games: has its rooms asked how they stand, while it is on screen. */
export function useRoomNews(): void {
  const { library, followRooms } = useShell();
  const hasRooms = library.games.some((game) => game.kind === "room" && !game.closed);
  useEffect(() => {
    const listed = new AbortController();
    if (hasRooms) followRooms(listed.signal);
    return () => listed.abort();
  }, [hasRooms]);
}

export function SavedGameRow({ saved }: { saved: SavedGame }): JSX.Element {
  const { texts, library, router, adopt } = useShell();
  const [title, players, known] = summaryOf(texts, saved);
  const isStale =
    saved.kind === "room" &&
    !isFinished(saved) &&
    library.unreachable.value.includes(saved.room.server);
  const standing = isStale ? texts.lobby.library.unreachable : known;
  const isOwnTurn = saved.standing === "playing" && (saved.you ?? saved.turn) === saved.turn;
  const waiting = !isStale && (saved.owed || isOwnTurn);
  adopt(styles);
  return (
    <button
      type="button"
      class={waiting ? "saved waiting" : "saved"}
      data-saved={saved.id}
      onClick={() => router.show(screenFor(saved, library.unreachable.value))}
    >
      <strong>{title}</strong> <em>{standing}</em> <span>{players}</span>{" "}
      <small>{texts.lobby.library.step({ count: saved.length })}</small>{" "}
      <time>{whenOf(texts.code, saved.changed)}</time>
    </button>
  );
}
