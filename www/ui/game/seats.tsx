// Who is who, and whose turn it is. The board shows the score, so here it is only said.
import type { JSX } from "preact";
import type { Seat } from "../../core/types";
import type { Match } from "../../play/match";
import { percent } from "../../text/format";
import { useShell } from "../shell";
import { Token } from "../token";

export function Seats({ match }: { match: Match }): JSX.Element {
  const { play, code } = useShell().texts;
  const { table, say, position, turn } = match;
  const chances = match.chances.value;

  function role(seat: Seat): string {
    const { level, absent } = table.players[seat] ?? {};
    if (position.seats[seat]?.out) return play.holding.out;
    if (absent) return play.seats[absent];
    if (say.isYou(seat)) return play.seats.you;
    return level ? play.levels[level] : "";
  }

  return (
    <div class="seats">
      <ul data-count={table.players.length}>
        {position.seats.map((holding, seat) => (
          <li
            key={say.side(seat)}
            class={say.isYou(seat) ? "you" : undefined}
            aria-current={seat === turn}
          >
            <Token game={table.setup.game} seat={seat} />
            <b>{say.who(seat)}</b>{" "}
            <small>
              {chances && `${percent(code, chances[seat] ?? 0)} `}
              <span>{role(seat)}</span>
            </small>
            <i
              class="unseen"
              role="img"
              aria-label={say.holding(holding)}
              data-stakes={holding.stakes}
            />
          </li>
        ))}
      </ul>
      {chances && (
        <div class="chances" aria-hidden="true">
          {table.players.map((_, seat) => (
            <i
              key={say.side(seat)}
              style={{
                flexGrow: `${(chances[seat] ?? 0) * 100}`,
                background: `var(--seat-${seat})`,
              }}
            />
          ))}
        </div>
      )}
      {chances && table.setup.rough && <small>{play.rough}</small>}
    </div>
  );
}
