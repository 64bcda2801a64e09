// How a match stands: a series of games between the same players.
import type { JSX } from "preact";
import { scoreOf } from "../../core/bindings";
import type { Seat } from "../../core/types";
import type { Match } from "../../play/match";
import { separators } from "../../text/format";
import type { PlayTexts } from "../../text/texts";
import { useShell } from "../shell";

interface Props {
  series: string;
  /** What to call the player in each seat. */
  names: readonly string[];
  /** Of the game, if that is to be counted. */
  winner?: Seat | null;
}

/** Sides change from game to game, so a player goes by any other name that they have. */
export function namesAt({ table, say }: Match, play: PlayTexts): string[] {
  const bots = table.players.filter(({ level }) => level).length;
  return table.players.map(({ name, level }, seat) => {
    if (!name && say.isYou(seat)) return play.seats.you;
    return !name && level && bots === 1 ? play.levels[level] : say.who(seat);
  });
}

export function MatchScore({ series, names, winner }: Props): JSX.Element | null {
  const { code, play } = useShell().texts;
  const { wins, seats, wager, isOver } = scoreOf(series, names.length, winner);
  if (!wins.some(Boolean)) return null;
  const players = seats.map((seat) => names[seat]);
  const after = players.length === 2 ? players.pop() : "";
  const outcome = isOver ? "lost" : winner === wager ? "won" : "open";
  return (
    <p class="occasion">
      {play.match.title} {players.join(separators(code).comma)} <b data-match>{wins.join("–")}</b>{" "}
      {after}
      {wager !== null && (
        <>
          <br />
          {play.match.wager({ outcome })}
        </>
      )}
    </p>
  );
}
