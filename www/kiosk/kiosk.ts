// A gallery screen's day: it plays by itself, a visitor plays, and their leaving resets it.
import type { App, Part } from "../app/app";
import { games } from "../core/generated/core.js";
import { QUICK_PRESET } from "../games";
import { realClock } from "../play/clock";
import { Demonstration } from "./demonstration";
import styles from "./kiosk.css?inline";
import { Attract, WARNING_SECONDS, Warning } from "./overlays";

/** Lets a finished demonstration's ending be seen. */
const BETWEEN_GAMES_MILLISECONDS = 7000;

type Mood = { kind: "attract" } | { kind: "visited" } | { kind: "warning"; seconds: number };

export class Kiosk {
  mood: Mood = { kind: "attract" };
  demonstration: Demonstration | null = null;
  readonly #app: App;
  #shown = -1;
  #running = new AbortController();
  #idle = new AbortController();

  constructor(app: App) {
    this.#app = app;
    app.screen.adopt(styles);
  }

  get covers(): boolean {
    return this.mood.kind !== "visited";
  }

  get Overlay(): Part | null {
    return { attract: Attract, warning: Warning, visited: null }[this.mood.kind];
  }

  /** The records that a visitor may start from. */
  get offers(): string[] {
    const { start } = this.#app.attributes;
    return start ? [start] : games().map(({ name }) => `${name}:${QUICK_PRESET}`);
  }

  /** Listens and keeps time while the element is on a page. */
  run(): void {
    this.stop();
    this.#running = new AbortController();
    const { element, onPage } = this.#app;
    if (onPage.aborted) return;
    onPage.addEventListener("abort", () => this.stop(), { signal: this.#running.signal });
    const options = { signal: this.#running.signal, capture: true, passive: false };
    const refuse = (event: Event): void => event.preventDefault();
    // A page's zoom can't be put back by script, so it is not offered; larger text is.
    const refuseZoom = (event: WheelEvent | KeyboardEvent): void => {
      const zooms = !("key" in event) || "+-=".includes(event.key);
      if (zooms && (event.ctrlKey || event.metaKey)) refuse(event);
    };
    for (const type of ["contextmenu", "dragstart", "gesturestart"]) {
      element.addEventListener(type, refuse, options);
    }
    for (const type of ["wheel", "keydown"] as const)
      element.addEventListener(type, refuseZoom, options);
    for (const type of ["pointerdown", "keydown", "wheel", "click"]) {
      element.addEventListener(type, () => this.mood.kind === "warning" || this.#wait(), options);
    }
    if (this.mood.kind === "attract") this.#demonstrate();
    else this.stay();
  }

  stop(): void {
    this.#running.abort();
    this.#idle.abort();
  }

  /** Leaves nothing of the last visitor. */
  reset(): void {
    const app = this.#app;
    this.mood = { kind: "attract" };
    app.lobby.own = null;
    app.problems = [...app.attributes.problems];
    app.show(null);
    app.preferences.forget();
    app.track(app.language.follow());
    this.run();
    // With nothing else on the page, a key must work before any touch has given it focus.
    if (app.isSite) app.screen.focus("[data-wake]");
  }

  /** Starts a visitor's game: by default, the one that was playing itself. */
  wake(record = this.offers[this.#shown] ?? ""): void {
    this.#app.lobby.load(record);
    this.stay();
  }

  stay(): void {
    this.mood = { kind: "visited" };
    this.#wait();
    this.#app.update();
  }

  #demonstrate(): void {
    const { lobby } = this.#app;
    this.#shown = (this.#shown + 1) % this.offers.length;
    const table = new Demonstration(this.offers[this.#shown] ?? "");
    this.demonstration = table;
    lobby.show(table, { demonstration: true });
    const signal = AbortSignal.any([lobby.whileShown, this.#running.signal]);
    const next = (): void => {
      if (table.view.state.phase !== "over") return;
      realClock.after(
        BETWEEN_GAMES_MILLISECONDS,
        signal,
        () => table.paused || this.#demonstrate(),
      );
    };
    table.listen(next, signal);
  }

  /** Someone who only chose a language or paused the show has no game to be warned about. */
  #wait(): void {
    this.#idle.abort();
    this.#idle = new AbortController();
    const { idle } = this.#app.attributes;
    const attracting = this.mood.kind === "attract";
    const seconds = attracting ? idle + WARNING_SECONDS : idle;
    realClock.after(seconds * 1000, this.#idle.signal, () =>
      this.#count(attracting ? 0 : WARNING_SECONDS),
    );
  }

  #count(seconds: number): void {
    if (!seconds) {
      this.reset();
      return;
    }
    if (this.mood.kind !== "warning" && this.#app.isSite) this.#app.screen.focus("[data-stay]");
    this.mood = { kind: "warning", seconds };
    this.#app.update();
    realClock.after(1000, this.#idle.signal, () => this.#count(seconds - 1));
  }
}
