// Real buttons over the movable pieces and the chosen one's target.
import type { JSX } from "preact";
import type { App } from "../app/app";
import type { Choice } from "../core/types";
import type { Match } from "../play/match";
import { chosenIn, spotOf } from "./aim";
import type { Point, Scene } from "./art";

const SMALLEST_BUTTON = 24;
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const NUDGES = 30;

/** Holes can be closer than buttons may be small, so neighbours' buttons make room. */
function spread(spots: Point[], side: number): Point[] {
  const points = spots.map((spot) => ({ ...spot }));
  for (let nudge = 0; nudge < NUDGES; nudge++) {
    for (const [index, a] of points.entries()) {
      for (const b of points.slice(index + 1)) {
        const axis = Math.abs(a.x - b.x) > Math.abs(a.y - b.y) ? "x" : "y";
        const gap = b[axis] - a[axis];
        const push = (Math.max(0, side + 0.5 - Math.abs(gap)) * (gap < 0 ? -1 : 1)) / 2;
        a[axis] -= push;
        b[axis] += push;
      }
    }
  }
  return points;
}

/**
 * Keys, screen readers and voice control mean the button, and click on nothing or on its very
 * middle. Any other click is a finger's, and goes to whatever is drawn nearest.
 */
const pressing = (act: () => void) => (event: MouseEvent) => {
  const { x, y, width, height } = (event.currentTarget as Element).getBoundingClientRect();
  const off = Math.hypot(x + width / 2 - event.clientX, y + height / 2 - event.clientY);
  if (event.detail && off > 1.5) return;
  event.stopPropagation();
  act();
};

export function MoveButtons({
  app,
  match,
  scene,
}: {
  app: App;
  match: Match;
  scene: Scene;
}): JSX.Element {
  const { choices, state } = match.table.view;
  const { controller, say } = match;
  const seat = state.turn ?? 0;
  const chosen = chosenIn(match);
  const side = Math.max(SMALLEST_BUTTON, Math.floor(scene.unit * 0.7));
  const spots = choices.map(({ from }) => spotOf(scene, match, seat, from));
  const styles = spread(chosen ? [...spots, scene.place(seat, chosen.to)] : spots, side).map(
    ({ x, y }) => ({ left: `${x}px`, top: `${y}px`, width: `${side}px`, height: `${side}px` }),
  );

  function choose({ from }: Choice, focus: string): void {
    controller.send({ type: "choose", from });
    app.screen.focus(focus);
  }

  function onKeyDown(event: KeyboardEvent, from: Choice): void {
    const next = choices.at((choices.indexOf(from) + (ARROWS[event.key] ?? 0)) % choices.length);
    if (!next || !(event.key in ARROWS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    choose(next, `[data-piece="${next.from}"]`);
  }

  return (
    <>
      {choices.map((choice, index) => (
        <button
          key={choice.from}
          type="button"
          data-piece={choice.from}
          style={styles[index]}
          aria-label={say.choice(choice)}
          aria-pressed={choice === chosen}
          onClick={pressing(() => choose(choice, "[data-target]"))}
          onKeyDown={(event) => onKeyDown(event, choice)}
        />
      ))}
      {chosen && (
        <button
          key="target"
          type="button"
          data-target={chosen.to}
          style={styles.at(-1)}
          aria-label={app.t.play.confirm(say.choice(chosen))}
          onClick={pressing(() => controller.send({ type: "move", from: chosen.from }))}
          onKeyDown={(event) => onKeyDown(event, chosen)}
        />
      )}
    </>
  );
}
