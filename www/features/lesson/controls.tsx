// The dice, and the one button that goes on.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Match } from "../../play/match";
import { lessonTexts as words } from "../../text/generated";
import { Tray } from "../../ui/game/dice";
import { useShell } from "../../ui/shell";
import type { Stage } from "./table";

interface Props {
  match: Match;
  stage: Stage;
  /** Leaves a stage that asks for no action. */
  goOn(): void;
}

/** It stays one button whatever it does, so that it keeps the keyboard's place. */
export function Controls({ match, stage, goOn }: Props): JSX.Element {
  const { texts, announce } = useShell();
  const { controller, phase, chosen, table } = match;
  const lesson = texts.of(words);
  const { play } = texts.play;
  const throwDice = (): void => {
    if (phase.kind === "throw") controller.send({ type: "throw" });
  };

  function offer(): JSX.IntrinsicElements["button"] & Record<`data-${string}`, unknown> {
    if (phase.kind === "throw") return { "data-throw": true, onClick: throwDice };
    if (chosen) return { onClick: () => controller.send({ type: "move", ...chosen }) };
    if (phase.kind === "move") return { disabled: true };
    if (phase.kind !== "watching") return { "aria-disabled": true };
    return {
      onClick: goOn,
      ...(stage.isLast ? { "data-play": table.setup.game } : { "data-next": true }),
    };
  }

  const [action] = stage.actions ?? [];
  const doing = action?.startsWith("m") ? play.move : play.throw;
  const label = stage.isLast ? lesson.play : action ? doing : lesson.next;
  const forced = table.view.choices.length === 1 ? chosen : null;
  const ready = Boolean(forced) || phase.kind === "throw" || phase.kind === "watching";
  // A screen reader doesn't notice the button's new name, and can't see what the line points at.
  useLayoutEffect(() => {
    if (!ready) return;
    announce(`${forced ? `${match.say.choice(forced)}. ` : ""}${lesson.press({ button: label })}`);
  }, [ready, stage.line]);
  return (
    <div class={stage.pointed === "dice" ? "controls lesson at-dice" : "controls lesson"}>
      <Tray match={match} press={throwDice} />
      <button type="button" class="primary main" data-lead {...offer()}>
        {label}
      </button>
    </div>
  );
}
