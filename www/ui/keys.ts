// The keys that our controls use stay with us. All others reach the page's own shortcuts.

const MOVING = /^(Arrow|Page|Home$|End$)/;

function isOurs({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent, root: Node): boolean {
  const control = target as Element;
  // What the page put in our slots is its own.
  if (control.getRootNode() !== root) return false;
  const command = ctrlKey || metaKey;
  if (control.matches("textarea, input:not([type=checkbox], [type=radio], [type=range])")) {
    // AltGr, which types letters, arrives as Control with Alt.
    const types = key.length === 1 && (!command || altKey || /[acvxyz]/i.test(key));
    return types || MOVING.test(key) || /^(Backspace|Delete|Enter|Dead|Process)$/.test(key);
  }
  if (command || altKey) return false;
  if (control.matches("select")) return key.length === 1 || key === "Enter" || MOVING.test(key);
  if (key === " ")
    return control.matches('button, summary, input, [tabindex="0"], .dialog, .dialog *');
  if (key === "Enter") return control.matches("button, summary, a");
  return (
    MOVING.test(key) &&
    control.matches('[type=radio], [type=range], [tabindex="0"], .dialog, .dialog *')
  );
}

/** A key that was ours when it went down stays ours until it is up, wherever focus has gone. */
const held = new Set<string>();

/** For `keydown`, before any control has it. */
export function noteKey(event: KeyboardEvent): void {
  const { key, code, repeat, target } = event;
  const presses = (key === "Enter" || key === " ") && (target as Element).matches("button");
  if (!repeat) held.add(code);
  // A held key presses once, and a held Escape doesn't go on to close the page's own dialog.
  else if (presses || (key === "Escape" && held.has(code))) event.preventDefault();
}

/** For each of the three key events, unless a control has stopped it. */
export function keepKey(event: KeyboardEvent): void {
  const { type, code, repeat, currentTarget } = event;
  const isNew = type === "keydown" && !repeat;
  const ours = (!isNew && held.has(code)) || isOurs(event, (currentTarget as Node).getRootNode());
  if (ours) event.stopPropagation();
  if (!ours || type === "keyup") held.delete(code);
}

/** How far a key scrolls, in heights of what is in view. */
const SCROLLS: Record<string, number> = {
  ArrowDown: 0.15,
  ArrowUp: -0.15,
  PageDown: 0.85,
  PageUp: -0.85,
  " ": 0.85,
  End: 1000,
  Home: -1000,
};

/** A browser scrolls only what is around the focus, and passes on to the page at either end. */
export function scrollByKey(event: KeyboardEvent, scroller: HTMLElement): void {
  const { key, shiftKey, ctrlKey, metaKey, altKey, defaultPrevented } = event;
  const control = event.target as Element;
  const heights = SCROLLS[key];
  const usesKey =
    control.matches('select, textarea, input:not([type=checkbox]), [tabindex="0"]') ||
    (key === " " && control.matches("button, summary, input"));
  if (!heights || ctrlKey || metaKey || altKey || defaultPrevented) return;
  if (control !== scroller && (usesKey || control.getRootNode() !== scroller.getRootNode())) return;
  event.preventDefault();
  scroller.scrollBy(0, scroller.clientHeight * (key === " " && shiftKey ? -heights : heights));
}
