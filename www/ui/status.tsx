import type { JSX } from "preact";
import { botVersion } from "../core/generated/core.js";
import { LocalTable } from "../play/local-table";
import type { Turn } from "../play/narrator";
import { prompt } from "../play/prompt";
import type { GameProps } from "./game";

const passed = ({ events }: Turn): boolean => events.some(({ type }) => type === "passed");

/** What to say before the first throw. */
function opening({ app: { t }, match: { table, say } }: GameProps): string {
  const challenge = table instanceof LocalTable ? table.challenge : undefined;
  if (!challenge) return say.goal;
  const changed = challenge.botVersion === botVersion() ? "" : t.play.botChanged;
  return `${t.play.challenge(challenge.name)} ${changed}`;
}

/** What just happened and why, and whose turn it is. The announcer says the same aloud. */
export function Status({ app, match }: GameProps): JSX.Element {
  const { turns, say, aside } = match;
  const [before, last] = [turns.at(-2), turns.at(-1)];
  // A player's own pass stays in view through the bot's reply, however quick that is.
  const lingers = before && before.seat !== last?.seat && say.isYou(before.seat) && passed(before);
  const recent = aside ? 0 : lingers ? 2 : 1;
  return (
    <div class="status">
      <div>
        {turns.map((turn, index) => (
          <p key={turn} class={index < turns.length - recent ? "earlier" : ""}>
            {say.turn(turn)}
          </p>
        ))}
        {(aside || !last) && <p>{aside?.(say) ?? opening({ app, match })}</p>}
        <p class="prompt">{prompt(match, app.t, app.settings.realDice)}</p>
      </div>
    </div>
  );
}
