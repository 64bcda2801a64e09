// The game screen: the board, and the few controls around it.
import type { JSX } from "preact";
import { isPageSpec } from "../../state/config";
import { type Seated, useShell } from "../shell";
import { Controls } from "./controls";
import { useGuard } from "./guard";
import { useEnding } from "./lazy-ending";
import { MatchBoard } from "./match-board";
import { Seats } from "./seats";
import { Status } from "./status";
import { Toolbar } from "./toolbar";

export function Game(props: Seated): JSX.Element {
  const { match, tips, Strip, silent, pointed, trace } = props;
  const { table, controller, phase } = match;
  const replay = table.isReplay;
  const ending = useEnding(match);
  const parts = { Toolbar, Controls, Ending: ending?.Ending, ...props };
  const over = phase.kind === "over" && !replay && ending;
  const { config, settings } = useShell();
  const highlighted = replay && isPageSpec(config, table.setup.spec) ? config.pointed : undefined;
  const tip = settings.now.tips && !over ? tips.shown : null;
  const [guarded, hurried] = useGuard(phase.kind === "showing");

  const isControl = ({ target }: Event): boolean =>
    Boolean((target as Element).closest("button:not([aria-disabled=true]), input"));
  const isTooSoon = ({ target }: Event): boolean =>
    guarded && Boolean((target as Element).closest("[data-guarded]"));

  /** Every press counts, also one that makes no click, such as half of a double tap. */
  function notePress(event: Event): void {
    if (isTooSoon(event) || (guarded && !isControl(event))) hurried();
  }

  /** Any tap hurries what is being shown, unless it is on a control with a job of its own. */
  function onClickCapture(event: MouseEvent): void {
    if (isTooSoon(event)) event.stopPropagation();
    if (!isControl(event) && phase.kind === "showing") controller.send({ type: "hurry" });
  }

  /** Alt with a letter, as a screen reader keeps the bare letters for itself. */
  function onKeyDownCapture(event: KeyboardEvent): void {
    if (["Enter", " "].includes(event.key)) notePress(event);
    if (!event.altKey || event.ctrlKey || event.metaKey) return;
    const shortcut = `[aria-keyshortcuts="Alt+${event.code.replace("Key", "")}"]`;
    const button = (event.currentTarget as Element).querySelector<HTMLElement>(shortcut);
    if (!button) return;
    event.preventDefault();
    event.stopPropagation();
    button.click();
  }

  const marks = { demonstration: silent, guarded, ended: over };
  const classes = Object.entries(marks).flatMap(([name, on]) => (on ? name : []));
  return (
    <div
      class={["game", ...classes].join(" ")}
      onClickCapture={onClickCapture}
      onPointerDownCapture={notePress}
      onKeyDownCapture={onKeyDownCapture}
    >
      <parts.Toolbar match={match} />
      <Seats match={match} />
      <MatchBoard
        match={match}
        pointed={pointed?.value ?? highlighted ?? tip?.places}
        trace={trace?.value}
        task={props.task}
      />
      {over && parts.Ending ? (
        <parts.Ending match={match} />
      ) : (
        <>
          {parts.Status ? (
            <parts.Status match={match} />
          ) : (
            <Status
              match={match}
              tip={tip?.text}
              onTipRead={() => tips.clear()}
              occasion={props.occasion?.()}
            />
          )}
          <parts.Controls match={match} />
        </>
      )}
      {over && <over.Celebration match={match} />}
      {Strip && <Strip />}
    </div>
  );
}
