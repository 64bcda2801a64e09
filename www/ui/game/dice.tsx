// The dice: thrown on the table, and left where they can be counted.
import type { JSX } from "preact";
import { AT_REST, SETTLED } from "../../board/art";
import { clamp } from "../../board/motion";
import { Picture } from "../../board/picture";
import { artOf } from "../../games";
import { realClock } from "../../play/clock";
import type { Playing } from "../../play/controller";
import type { Match } from "../../play/match";
import { passesRunning } from "../../play/steps";
import { type Shell, useShell } from "../shell";

type Props = { match: Match };

export const progressOf = (shell: Shell, { started, milliseconds }: Playing): number =>
  shell.reducedMotion || !milliseconds ? 1 : clamp((realClock.now() - started) / milliseconds);

/** The throw's own beat, while it is on show. */
export function tumblingIn({ controller: { playing }, thrown }: Match): Playing | null {
  return playing && playing.beat === thrown.value?.beats[0] ? playing : null;
}

/** The milliseconds from the start of the throw on show until its dice lie still. */
export const restsAfter = (shell: Shell, match: Match): number =>
  shell.reducedMotion ? 0 : (tumblingIn(match)?.milliseconds ?? 0) * AT_REST;

/** Throws that wait for one exact score are many, and get no ceremony. */
export const isLarge = (match: Match): boolean =>
  Boolean(tumblingIn(match)) && passesRunning(match.table.steps, match.turn ?? 0) < 2;

/** The last throw with its score. */
export function ThrownDice({ match, ...rest }: Props & JSX.IntrinsicElements["div"]): JSX.Element {
  const shell = useShell();
  const { table, say } = match;
  const { dice, game } = table.setup;
  const [thrown, tumbling] = [match.thrown.value, tumblingIn(match)];
  const score = thrown?.faces.length ? thrown.word.slice(1) : "";
  const style = {
    "--rest": `${restsAfter(shell, match)}ms`,
    "--side": `var(--seat-${thrown?.seat})`,
  };
  return (
    <div role="img" aria-label={`${say.game.dice[dice]} ${score}`} style={style} {...rest}>
      <Picture
        of={[game, thrown, tumbling, dice]}
        draw={(pen, size) => {
          const progress = tumbling ? progressOf(shell, tumbling) : 1;
          const faces = thrown ? (score ? thrown.faces : "edge") : null;
          const variation = thrown ? table.steps.lastIndexOf(thrown) : 0;
          artOf(game)?.drawDice(pen, size, { dice, faces, progress, variation });
          return progress < SETTLED;
        }}
      />
      {score && <b key={thrown}>{score}</b>}
      {tumbling && say.game.ritual && <i>{say.game.ritual.cry}</i>}
    </div>
  );
}

/** Where the dice lie between throws. The Throw button does for keys what a tap on it does. */
export function Tray({ match, press }: Props & { press(): void }): JSX.Element {
  return (
    <ThrownDice match={match} class={`dice tray${isLarge(match) ? " away" : ""}`} onClick={press} />
  );
}
