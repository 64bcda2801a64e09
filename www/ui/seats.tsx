import type { JSX } from "preact";
import { Picture } from "../board/picture";
import type { Seat } from "../core/types";
import { percent } from "../locales/grammar";
import type { GameProps } from "./game";
import { IconButton } from "./icons";

export function Token({ app, match, seat }: GameProps & { seat: Seat }): JSX.Element {
  const { look } = app;
  const { art } = match;
  return (
    <Picture
      class="token"
      of={[art, seat, look.dark, look.wood]}
      draw={(pen, size) => art?.drawToken(pen, size, seat, look)}
    />
  );
}

export function Seats({ app, match }: GameProps): JSX.Element {
  const { t } = app;
  const { table, say, chances, position, tips } = match;
  const turn = match.controller.playing?.step.seat ?? table.view.state.turn;

  function role(seat: Seat): string {
    const { level, absent } = table.players[seat] ?? {};
    if (position.seats[seat]?.out) return t.holding.out;
    if (absent) return t.seats[absent];
    if (say.isYou(seat)) return t.seats.you;
    return level ? t.levels[level] : "";
  }

  return (
    <div class="seats">
      <ul data-count={table.players.length}>
        {table.players.map((_, seat) => (
          <li key={say.side(seat)} aria-current={seat === turn}>
            <Token app={app} match={match} seat={seat} />
            <span>
              <b>{say.who(seat)}</b>{" "}
              <small>
                {chances && `${percent(app.language.code, chances[seat] ?? 0)} `}
                {role(seat)}
              </small>
            </span>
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
      <div class="tip" hidden={!tips.text || match.phase.kind === "over"}>
        <p>{tips.text}</p>
        <IconButton
          icon="close"
          label={t.play.noTips}
          onClick={() => app.choose({ tips: false })}
        />
      </div>
    </div>
  );
}
