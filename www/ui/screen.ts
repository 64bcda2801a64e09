// Keeps the shadow root in step with the app, and the keyboard's place within it.
import { h, render } from "preact";
import type { App } from "../app/app";
import { dressPage } from "../site/page";
import base from "./base.css?inline";
import game from "./game.css?inline";
import { Root } from "./root";

/** Where focus goes when the control that had it is gone, best first. */
const FOCUS_ORDER = [
  "[role$=dialog]",
  "[data-throw]:enabled",
  "[data-piece]",
  "[data-lead]",
  "button:enabled",
];

const sheets = new Map<string, CSSStyleSheet>();

/** Adopted sheets, unlike style elements, are allowed under a strict content security policy. */
function sheetOf(css: string): CSSStyleSheet {
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  return sheet;
}

export class Screen {
  readonly root: ShadowRoot;
  readonly #app: App;
  #queued = false;
  #focusNext: string | null = null;

  constructor(app: App, root: ShadowRoot) {
    this.#app = app;
    this.root = root;
    this.adopt(base);
    this.adopt(game);
  }

  adopt(css: string): void {
    const sheet = sheetOf(css);
    const { root } = this;
    if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
  }

  update(): void {
    if (this.#queued) return;
    this.#queued = true;
    queueMicrotask(() => {
      this.#queued = false;
      if (!this.#app.onPage.aborted) this.#render();
    });
  }

  /** Resolves when what was asked for, and what that asked for in turn, has been rendered. */
  drawn(): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve));
  }

  /** Moves focus once the next render has made the element. */
  focus(selector: string): void {
    this.#focusNext = selector;
    this.update();
  }

  clear(): void {
    render(null, this.root);
  }

  #render(): void {
    const before = this.root.activeElement;
    const app = this.#app;
    render(h(Root, { app }), this.root);
    if (app.isSite) dressPage(app.language.code, app.t.title, app.look.dark);
    const now = this.root.activeElement;
    const lost = before && (!now || now.matches(":disabled, [inert] *"));
    const wanted = [this.#focusNext ?? [], lost ? FOCUS_ORDER : []].flat();
    this.#focusNext = null;
    for (const selector of wanted) {
      const element = this.root.querySelector<HTMLElement>(`${selector}:not([inert] *)`);
      element?.focus({ preventScroll: true });
      if (element) break;
    }
  }
}
