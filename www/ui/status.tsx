import type { JSX } from "preact";
import { botVersion } from "../core/generated/core.js";
import { LocalTable } from "../play/local-table";
import type { Turn } from "../play/narrator";
import { prompt } from "../play/prompt";
import type { GameProps } from "./game";

/** More characters than this are set smaller on a phone, so that the board keeps its size. */
const USUAL_LENGTH = 140;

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
  const told = turns.map((turn) => say.turn(turn));
  const earlier = turns.length - recent;
  const remark = aside?.(say) ?? (last ? "" : opening({ app, match }));
  const asked = prompt(match, app.t, app.settings.realDice);
  const length = [...told.slice(Math.max(0, earlier)), remark, asked].join("").length;
  return (
    <div class="status">
      <div class={length > USUAL_LENGTH ? "long" : ""}>
        {turns.map((turn, index) => (
          <p key={turn} class={index < earlier ? "earlier" : ""}>
            {told[index]}
          </p>
        ))}
        {remark && <p>{remark}</p>}
        <p class="prompt">{asked}</p>
      </div>
    </div>
  );
}
