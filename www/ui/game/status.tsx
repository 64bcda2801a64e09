import type { JSX } from "preact";
import { botVersion } from "../../core/bindings";
import type { Match } from "../../play/match";
import { isMove } from "../../play/steps";
import type { Texts } from "../../state/texts";
import { isolated } from "../../text/format";
import type { NarratedTurn } from "../../text/turns";
import { IconButton } from "../icons";
import { useShell } from "../shell";
import { restsAfter } from "./dice";
import { MatchScore, namesAt } from "./match-score";

/** More characters than this are set smaller on a phone, so that the board keeps its size. */
const USUAL_LENGTH = 120;

interface Props {
  match: Match;
  tip?: string;
  onTipRead?(): void;
  occasion?: string;
}

const passed = ({ events }: NarratedTurn): boolean => events.some(({ type }) => type === "passed");

/** A challenge says what it is in full until the player has moved, and briefly from then on. */
function challengeOf({ code, play: { play } }: Texts, { table, say }: Match): string {
  const { challenge, steps } = table;
  if (!challenge) return "";
  const name = isolated(code, challenge.name) || play.friend;
  if (steps.some((step) => isMove(step) && say.isYou(step.seat))) return play.challenged({ name });
  return `${play.challenge({ name })} ${challenge.botVersion === botVersion() ? "" : play.botChanged}`;
}

/** What just happened and why, and whose turn it is. The announcer says the same aloud. */
export function Status({ match, tip, onTipRead, occasion: given }: Props): JSX.Element {
  const shell = useShell();
  const { texts } = shell;
  const { say, prompt } = match;
  const [turns, aside] = [match.turns.value, match.aside.value];
  const [before, last] = [turns.at(-2), turns.at(-1)];
  // A player's own pass stays in view through the bot's reply, however quick that is.
  const lingers = before && before.seat !== last?.seat && say.isYou(before.seat) && passed(before);
  const occasion = given ?? challengeOf(texts, match);
  const recent = [match.recap ?? (lingers && before), last].flatMap((turn) =>
    turn ? say.turn(turn) : [],
  );
  const told = aside ? [aside.text(say)] : last || occasion ? recent : [say.goal];
  // The words must not give the score away while the dice are still in the air.
  const wait = restsAfter(shell, match);
  const suspense = wait ? { animation: `appear 0.18s ${wait}ms backwards` } : undefined;
  const length = [occasion, tip, ...told, prompt].join("").length;
  return (
    <div class={length > USUAL_LENGTH ? "status long" : "status"} data-status>
      {tip && (
        <div class="tip">
          <p key={tip}>{tip}</p>
          <IconButton icon="close" label={texts.play.dismiss} onClick={onTipRead} />
        </div>
      )}
      <MatchScore series={match.table.series} names={namesAt(match, texts.play)} />
      {occasion && <p class="occasion">{occasion}</p>}
      {told.map((text, index) => (
        <p key={index + text} style={index === told.length - 1 ? suspense : undefined}>
          {text}
        </p>
      ))}
      <p key={prompt} class="prompt">
        {prompt}
      </p>
    </div>
  );
}
