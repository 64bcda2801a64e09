// Many gallery screens act as a mouse, and a browser scrolls by dragging only for a touch.

const DRAG_AFTER_PIXELS = 8;

/** These have their own use for a drag. */
const DRAGGED = "select, [type=range], .board:has([data-piece])";

const scrolls = (element: Element): boolean =>
  (element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth) &&
  /auto|scroll/.test(getComputedStyle(element).overflow);

export function scrollByDragging(element: HTMLElement, signal: AbortSignal): void {
  /** What scrolls under the press, each with how far it had scrolled. */
  let held: [scroller: Element, left: number, top: number][] = [];
  let start = { x: 0, y: 0 };
  let dragged = false;

  function press(event: PointerEvent): void {
    const path = event.composedPath().filter((node) => node instanceof Element);
    const inside = path.slice(0, path.indexOf(element));
    const free = event.pointerType === "mouse" && !inside.some((one) => one.matches(DRAGGED));
    held = free ? inside.filter(scrolls).map((one) => [one, one.scrollLeft, one.scrollTop]) : [];
    start = event;
    dragged = false;
  }

  function move({ x, y, buttons }: PointerEvent): void {
    if (!buttons || !held.length) return;
    dragged ||= Math.hypot(x - start.x, y - start.y) > DRAG_AFTER_PIXELS;
    if (!dragged) return;
    for (const [scroller, left, top] of held) {
      scroller.scrollTo(left + start.x - x, top + start.y - y);
    }
  }

  /** The button that a drag began on has moved with it, and would take its end for a press. */
  function click(event: MouseEvent): void {
    if (!dragged || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
  }

  const options = { signal, capture: true };
  element.addEventListener("pointerdown", press, options);
  element.addEventListener("pointermove", move, options);
  element.addEventListener("click", click, options);
}
