// The address's query carries the element's settings, for frames and for kiosks.
import { ATTRIBUTES, type Attribute, COLOURS } from "../app/attribute-table";

/** Only a framing page may put words in the site's mouth. */
const FRAME_SLOTS = ["title", "label"];
const EVENTS = ["start", "change", "gameover", "error"];

export function applyAddress(game: HTMLElement, query: URLSearchParams, framed: boolean): void {
  const isOn = (name: string): boolean => !/^(0|false)$/i.test(query.get(name) ?? "0");
  for (const [name, { type, frameOnly }] of Object.entries<Attribute>(ATTRIBUTES)) {
    const value = query.get(name);
    if (value === null || (frameOnly && !framed)) continue;
    // A kiosk's own file has its switches in the tag, which the address may turn off.
    if (type === "switch") game.toggleAttribute(name, isOn(name));
    else if (value) game.setAttribute(name, value);
  }
  for (const name of COLOURS) {
    // A bare `#` would end the query, so it may be left out.
    const colour = query.get(name)?.replace(/^(?=[\da-f]+$)/i, "#") ?? "";
    const plain = /^#?\w+$/.test(colour) && CSS.supports("color", colour);
    if (plain) game.style.setProperty(`--ancient-game-${name}`, colour);
  }
  if (!framed) return;
  for (const slot of FRAME_SLOTS) {
    const textContent = query.get(slot);
    if (textContent) game.append(Object.assign(document.createElement("p"), { slot, textContent }));
  }
  for (const type of isOn("events") ? EVENTS : []) {
    game.addEventListener(type, (event) => {
      // The fields inside have a `change` of their own.
      if (!(event instanceof CustomEvent)) return;
      parent.postMessage({ source: "ancient-game", type, detail: event.detail }, "*");
    });
  }
}
