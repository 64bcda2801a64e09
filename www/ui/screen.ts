// Keeps the shadow root in step with the app, and the keyboard's place within it.
import { h, render } from "preact";
import type { App } from "../app/app";
import { dressPage } from "../site/page";
import base from "./base.css?inline";
import game from "./game.css?inline";
import home from "./home.css?inline";
import { Root } from "./root";
import { sheetOf } from "./sheets";

/** Where focus goes when the control that had it is gone, best first. */
const FOCUS_ORDER = [
  "[role$=dialog]",
  "[data-throw]:enabled",
  "[data-piece]",
  "[data-lead]",
  "button:enabled",
];

export class Screen {
  readonly root: ShadowRoot;
  readonly #app: App;
  #queued = false;
  #focusNext: string | null = null;
  /** Whether a panel is open, and what had focus before it was. */
  #panel: { opener: Element | null } | null = null;

  constructor(app: App, root: ShadowRoot) {
    this.#app = app;
    this.root = root;
    for (const css of [base, home, game]) this.adopt(css);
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
    const opened = this.#followPanel(before);
    const now = this.root.activeElement;
    const lost = (before || opened) && (!now || now.matches(":disabled, [inert] *"));
    const wanted = [this.#focusNext ?? [], lost ? FOCUS_ORDER : []].flat();
    this.#focusNext = null;
    for (const selector of wanted) {
      const element = this.root.querySelector<HTMLElement>(`${selector}:not([inert] *)`);
      element?.focus({ preventScroll: true });
      if (element) break;
    }
  }

  /** Gives focus back when a panel closes. Returns true if one has opened and may take it. */
  #followPanel(focused: Element | null): boolean {
    const was = this.#panel;
    this.#panel = this.#app.panel && (was ?? { opener: focused });
    if (was && !this.#panel && focused && was.opener instanceof HTMLElement) {
      was.opener.focus({ preventScroll: true });
    }
    // Safari gives a pressed button no focus; an embed that opens a panel unasked must take none.
    const asked = this.#app.isSite || navigator.userActivation?.isActive;
    return Boolean(!was && this.#panel && asked);
  }
}
