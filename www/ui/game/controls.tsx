// The dice at rest, and the one button that plays on.

import type { JSX } from "preact";
import { throwWord } from "../../core/specs";
import type { Match } from "../../play/match";
import { passesRunning } from "../../play/steps";
import { useShell } from "../shell";
import { Tray } from "./dice";

type Props = { match: Match };

/** The one small offer that suits the moment, if any does. */
function Extra({ match }: Props): JSX.Element | null {
  const { table, controller, phase, position, turn, say } = match;
  const { play } = useShell().texts.play;
  const offer = (label: string, press: () => void): JSX.Element => (
    <button type="button" class="extra" onClick={press}>
      {label}
    </button>
  );
  if (table.can("enter") && table.ownSeats.every((seat) => position.seats[seat]?.out)) {
    return offer(play.skip, () => controller.skipToResult());
  }
  if (phase.kind === "throw" && turn !== null) {
    if (passesRunning(table.steps, turn) > 0 && say.needs()) {
      return offer(play.keepThrowing, () => controller.keepThrowing(turn));
    }
  } else if (controller.keepsThrowing)
    return offer(play.stopThrowing, () => controller.stopThrowing());
  return null;
}

/** Focus rests on the group, so that one Enter too many enters no score. */
function RealDice({ match }: Props): JSX.Element {
  const { odds, edge, dice } = match.table.setup;
  const { play, prompts } = useShell().texts.play;
  const enter = (word: string, label: string | number, name?: string): JSX.Element => (
    <button
      key={word}
      type="button"
      class={name ? "primary" : "extra"}
      data-score={word}
      aria-label={name}
      onClick={() => match.controller.send({ type: "throw", word })}
    >
      {label}
    </button>
  );
  return (
    <fieldset
      class="controls scores"
      aria-label={prompts.realDice}
      tabIndex={-1}
      data-lead
      data-guarded
    >
      {odds.map(({ score }) => enter(throwWord(score), score, play.scored({ score })))}
      {edge && enter("te", dice === "die" ? play.onCorner : play.onEdge)}
    </fieldset>
  );
}

export function Controls({ match }: Props): JSX.Element {
  const { play } = useShell().texts.play;
  const { controller, phase, table, chosen, realDice, say } = match;
  if (realDice && phase.kind === "throw") return <RealDice match={match} />;

  // These go by the phase that was on screen: a tap that hurried it must not also throw.
  const throwDice = (): void => {
    if (phase.kind === "throw") controller.send({ type: "throw" });
  };
  const press = (): void => (chosen ? controller.send({ type: "move", ...chosen }) : throwDice());
  const needs = phase.kind === "throw" && say.needs() && table.view.needs.map(({ score }) => score);

  return (
    <div class="controls">
      <Tray match={match} press={throwDice} />
      <Extra match={match} />
      {table.ownSeats.length > 0 && (
        <button
          type="button"
          class="primary main"
          data-throw
          data-needs={needs ? needs.join(" ") : undefined}
          // It keeps the keyboard's place between turns, but hands it to the pieces for a choice.
          disabled={phase.kind === "move" && !chosen}
          aria-disabled={phase.kind !== "throw" && !chosen}
          onClick={press}
        >
          {phase.kind === "move" ? play.move : play.throw}
        </button>
      )}
    </div>
  );
}
