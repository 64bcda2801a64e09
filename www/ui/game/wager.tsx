// A ruined player's offer to stake their freedom on the match's next game.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Match } from "../../play/match";
import type { Texts } from "../../state/texts";
import { useShell } from "../shell";

/** What the wager once was, and what it is here. */
export const termsOf = (texts: Texts, game: string): string =>
  `${texts.game(game).ruined ?? ""} ${texts.lobby.wager.terms}`;

export function Wager({ match, stake }: { match: Match; stake(): void }): JSX.Element | null {
  const { texts, announce } = useShell();
  const [isAsking, setAsking] = useState(false);
  const { table, say } = match;
  const words = texts.lobby.wager;
  const staker = table.game.staker(table.series);
  if (staker === undefined || !table.ownSeats.includes(staker)) return null;
  const terms = termsOf(texts, table.setup.game);
  const other = table.ownSeats.find((seat) => seat !== staker);

  function toggle(): void {
    if (!isAsking) announce(terms);
    setAsking(!isAsking);
  }

  return (
    <>
      <button type="button" data-wager aria-expanded={isAsking} onClick={toggle}>
        {words.offer}
      </button>
      {isAsking && (
        <div class="wager">
          <p>{terms}</p>
          <button type="button" data-stake onClick={stake}>
            {other === undefined ? words.confirm : words.agreed({ who: say.who(other) })}
          </button>
        </div>
      )}
    </>
  );
}
