// Taps and drags on the board. A swipe that starts away from a movable piece is left to the page.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Choice } from "../core/types";
import type { Match } from "../play/match";
import { aimAt } from "./aim";
import type { Point, Scene } from "./art";
import { distance } from "./motion";

const DRAG_AFTER = 8;

export interface Drag {
  choice: Choice;
  at: Point;
}

/** Measured at each event, as the page may have moved or scaled the game since the last. */
function pointOf({ currentTarget, clientX, clientY }: MouseEvent): Point {
  const board = currentTarget as HTMLElement;
  const box = board.getBoundingClientRect();
  return {
    x: ((clientX - box.left) * board.offsetWidth) / box.width,
    y: ((clientY - box.top) * board.offsetHeight) / box.height,
  };
}

export function usePointer(
  scene: Scene | null,
  match: Match,
): [Drag | null, JSX.IntrinsicElements["div"]] {
  const [drag, setDrag] = useState<Drag | null>(null);
  const held = useRef<(Drag & { dragging: boolean }) | null>(null);
  const dropped = useRef(false);
  const { controller } = match;

  function letGo(): void {
    held.current = null;
    setDrag(null);
  }

  const handlers = (scene: Scene): JSX.IntrinsicElements["div"] => ({
    onPointerDown(event) {
      const at = pointOf(event);
      const aim = event.isPrimary && event.button === 0 ? aimAt(scene, match, at) : null;
      held.current = aim?.kind === "piece" ? { choice: aim.choice, at, dragging: false } : null;
      dropped.current = false;
    },
    onPointerMove(event) {
      const hold = held.current;
      const at = pointOf(event);
      if (!hold || !event.buttons || (!hold.dragging && distance(at, hold.at) < DRAG_AFTER)) return;
      if (!hold.dragging) {
        hold.dragging = true;
        event.currentTarget.setPointerCapture(event.pointerId);
        controller.send({ type: "choose", from: hold.choice.from });
      }
      setDrag({ choice: hold.choice, at });
    },
    onTouchMove(event) {
      if (held.current && event.cancelable) event.preventDefault();
    },
    onPointerUp(event) {
      const hold = held.current;
      letGo();
      if (!hold?.dragging) return;
      dropped.current = true;
      const at = pointOf(event);
      const away = distance(at, scene.place(match.table.view.state.turn ?? 0, hold.choice.to));
      if (away < Math.min(Math.max(30, scene.unit * 1.2), distance(at, hold.at))) {
        controller.send({ type: "move", from: hold.choice.from });
      }
    },
    onPointerCancel: letGo,
    onClick(event) {
      // Keys and screen readers press the buttons themselves.
      if (!event.detail || dropped.current) return;
      const aim = aimAt(scene, match, pointOf(event));
      if (aim?.kind === "mark") match.explain(aim.mark);
      else if (aim?.kind === "target") controller.send({ type: "move", from: aim.choice.from });
      else controller.send({ type: "choose", from: aim?.choice.from ?? null });
    },
  });

  return [match.phase.kind === "move" ? drag : null, scene ? handlers(scene) : {}];
}
