// One row of "Your games", drawn from its entry alone.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isGame } from "../games";
import { type Entry, isFinished } from "../state/entry";
import type { Screen } from "../state/route";
import type { Texts } from "../state/texts";
import { dayTitle, isolated, separators, withDigits } from "../text/format";
import styles from "./saved-game.css?inline";
import { useShell } from "./shell";

const DAY = 86_400_000;

/** A room's finished game needs no server, unless something waits there. */
function screenFor(entry: Entry): Screen {
  const { id, room, record, players } = entry;
  if (!room) return { kind: entry.byLink ? "by-link" : "game", id };
  return isFinished(entry) && !entry.waits
    ? { kind: "replay", record, players }
    : { kind: "room", room };
}

/** Making a formatter is slow, and a list may hold hundreds. */
const formats = new Map<string, [Intl.RelativeTimeFormat, Intl.DateTimeFormat]>();

function dayOf(lang: string, time: number): string {
  const [relative, date] = formats.get(lang) ?? [
    new Intl.RelativeTimeFormat(withDigits(lang), { numeric: "auto" }),
    new Intl.DateTimeFormat(withDigits(lang), { dateStyle: "medium" }),
  ];
  formats.set(lang, [relative, date]);
  const midnight = (at: number): number => new Date(at).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(time) - midnight(Date.now())) / DAY);
  return days > -7 && days <= 0 ? relative.format(days, "day") : date.format(time);
}

/** The game has gone as far as it can here, and its link has not left yet. */
const isUnsent = ({ byLink, turn, you }: Entry): boolean => Boolean(byLink?.unsent) && turn !== you;

/** A friend can't go on until this player has been. */
export const isOwed = (entry: Entry): boolean =>
  entry.kind !== "local" &&
  (isUnsent(entry) || Boolean(entry.waits) || (!isFinished(entry) && entry.turn === entry.you));

/** What the game is, who plays it, and how it stands. */
export function summaryOf(texts: Texts, entry: Entry): [string, string, string] {
  const { levels, seats } = texts.t;
  const { library } = texts.lobby;
  const { players, turn, winner, you } = entry;
  if (!isGame(entry.game)) return [entry.room ? library.live : entry.game, "", ""];
  const { name, sides } = texts.game(entry.game);
  const who = (seat: number): string =>
    isolated(texts.code, players[seat]?.name) || sides[seat] || "";
  const names = players.map(({ name, level, absent }, seat) => {
    if (absent === "open") return seats.open;
    return level ? levels[level] : !name && seat === you ? seats.you : who(seat);
  });
  const title = [
    name,
    texts.rules(entry.game, entry.preset, entry.record),
    entry.room && library.live,
    entry.byLink && library.byLink,
  ];
  const key = (seat: number): "you" | "other" => (seat === you ? "you" : "other");
  const standing = isUnsent(entry)
    ? library.unsent
    : entry.waits
      ? library.waits({ what: entry.waits })
      : turn !== null
        ? library.turn({ whose: key(turn), who: who(turn) })
        : winner !== null
          ? library.won({
              whose: you === null || you === winner ? key(winner) : "rival",
              who: who(winner),
            })
          : library.left;
  const about = entry.day ? dayTitle(texts, entry.day) : names.join(separators(texts.code).comma);
  return [title.filter(Boolean).join(" · "), about, standing];
}

/** For a list of games: has its rooms asked how they stand, while it is on screen. */
export function useRoomNews(): void {
  const { library, followRooms } = useShell();
  const hasRooms = library.entries.some(({ room, closed }) => room && !closed);
  useEffect(() => {
    const listed = new AbortController();
    if (hasRooms) followRooms(listed.signal);
    return () => listed.abort();
  }, [hasRooms]);
}

export function SavedGame({ entry }: { entry: Entry }): JSX.Element {
  const { texts, navigator, adopt } = useShell();
  const [title, players, standing] = summaryOf(texts, entry);
  const waiting =
    isUnsent(entry) ||
    entry.waits ||
    (!isFinished(entry) && (entry.you ?? entry.turn) === entry.turn);
  adopt(styles);
  return (
    <button
      type="button"
      class={waiting ? "saved waiting" : "saved"}
      data-saved={entry.id}
      onClick={() => navigator.show(screenFor(entry))}
    >
      <strong>{title}</strong> <em>{standing}</em> <span>{players}</span>{" "}
      <small>{dayOf(texts.code, entry.changed)}</small>
    </button>
  );
}
