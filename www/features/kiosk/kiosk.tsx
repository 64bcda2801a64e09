// A gallery screen's day: it plays by itself, a visitor plays, and their leaving resets it.
import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { GAME_NAMES, QUICK_PRESET } from "../../games";
import { realClock, within } from "../../play/clock";
import { newGame } from "../../state/route";
import type { Shell } from "../../ui/shell";
import { scrollByDragging } from "./drag-scroll";
import styles from "./kiosk.css?inline";
import { Attract, WARNING_SECONDS, Warning } from "./overlays";

export { open } from "./demonstration";

/** Lets a finished demonstration's ending be seen. */
const BETWEEN_GAMES_MILLISECONDS = 7000;

/** A tap's click has come by then, so closing an overlay can't hand it to what is underneath. */
const CLICK_MILLISECONDS = 350;

/** Whether an event passes through such an element inside the game. */
function passes(event: Event, selector: string): boolean {
  const path = event.composedPath();
  return path
    .slice(0, path.indexOf(event.currentTarget as Element))
    .some((node) => node instanceof Element && node.matches(selector));
}

/** A page's zoom can't be put back by script, so it is not offered; larger text is. */
function refuseWaysOut(element: HTMLElement, signal: AbortSignal): void {
  const options = { signal, capture: true, passive: false };
  const refuse = (event: Event): void => event.preventDefault();
  const refuseZoom = (event: WheelEvent | KeyboardEvent): void => {
    const zooms = !("key" in event) || "+-=".includes(event.key);
    if (zooms && (event.ctrlKey || event.metaKey)) refuse(event);
  };
  // The page's own words may hold links, which its scripts may follow too.
  const refuseLink = (event: Event): void => {
    if (!passes(event, "a, area, [slot] form, form[slot]")) return;
    refuse(event);
    event.stopPropagation();
  };
  for (const type of ["contextmenu", "dragstart", "gesturestart"]) {
    element.addEventListener(type, refuse, options);
  }
  for (const type of ["click", "auxclick"]) element.addEventListener(type, refuseLink, options);
  for (const type of ["wheel", "keydown"] as const)
    element.addEventListener(type, refuseZoom, options);
}

export class Kiosk {
  readonly #shell: Shell;
  /** The seconds left of the warning; 0 while there is none. */
  readonly #countdown = signal(0);
  #round = -1;
  #running = AbortSignal.abort();
  #idle = new AbortController();

  constructor(shell: Shell) {
    this.#shell = shell;
    shell.adopt(styles);
    this.#demonstrate();
  }

  get overlay(): JSX.Element | null {
    const seconds = this.#countdown.value;
    if (this.#attracting)
      return <Attract offers={this.#offers} wake={this.#wake} learn={this.#learn} />;
    return seconds ? (
      <Warning seconds={seconds} stay={this.#wait} reset={this.#startAfresh} />
    ) : null;
  }

  /** Listens and keeps time until the signal ends it. */
  run(element: HTMLElement, signal: AbortSignal): void {
    if (signal.aborted) return;
    this.#running = signal;
    refuseWaysOut(element, signal);
    scrollByDragging(element, signal);
    const options = { signal, capture: true, passive: true };
    for (const type of ["pointerdown", "touchmove", "keydown", "wheel", "click"]) {
      element.addEventListener(type, this.#touched, options);
    }
    for (const type of ["pointerup", "pointercancel", "wheel"]) {
      element.addEventListener(type, this.#lifted, options);
    }
    const idle = computed(() => this.#shell.config.idle);
    signal.addEventListener("abort", idle.subscribe(this.#wait));
    let pause = within(signal);
    const ended = computed(() => {
      const table = this.#attracting ? this.#shell.match?.table : null;
      return table?.view.state.phase === "over" && !table.paused;
    });
    const stop = ended.subscribe((over) => {
      pause.abort();
      pause = within(signal);
      if (over)
        realClock.after(BETWEEN_GAMES_MILLISECONDS, pause.signal, () => this.#demonstrate());
    });
    signal.addEventListener("abort", stop);
  }

  get #attracting(): boolean {
    return this.#shell.router.route.screen.kind === "attract";
  }

  /** The records that a visitor may start from. */
  get #offers(): string[] {
    const { start } = this.#shell.config;
    return start ? [start] : GAME_NAMES.map((name) => `${name}:${QUICK_PRESET}`);
  }

  get #offered(): string {
    return this.#offers[this.#round % this.#offers.length] ?? "";
  }

  #demonstrate(): void {
    const round = ++this.#round;
    this.#shell.router.show({ kind: "attract", record: this.#offered, round });
  }

  readonly #wake = (record = this.#offered, people?: number): void => {
    const { config, router } = this.#shell;
    const bot = config.seats.find(Boolean) ?? "fair";
    const seats = people ? [...Array<null>(people).fill(null), bot] : config.seats;
    router.show(newGame({ ...config, seats }, record));
    this.#wait();
  };

  readonly #learn = (game: string): void => {
    this.#shell.router.show({ kind: "lesson", game });
    this.#wait();
  };

  /** The warning stays until the touch ends, but counts from the top again. */
  readonly #touched = (): void => {
    if (!this.#countdown.value) this.#wait();
    else this.#count(WARNING_SECONDS);
  };

  /** A touch that slides, a second finger, or one on the page's title, makes no click on an overlay. */
  readonly #lifted = (event: Event): void => {
    const wakes = this.#attracting && event.type !== "wheel" && !passes(event, "button");
    if (!wakes && !this.#countdown.value) return;
    realClock.after(CLICK_MILLISECONDS, this.#running, () => {
      if (this.#countdown.value) this.#wait();
      else if (wakes && this.#attracting) this.#wake();
    });
  };

  readonly #startAfresh = (): void => {
    this.#reset();
    this.#wait();
  };

  /** Someone who only chose a language or paused the show has no game to be warned about. */
  readonly #wait = (): void => {
    this.#countdown.value = 0;
    this.#idle.abort();
    this.#idle = within(this.#running);
    const warning = this.#attracting ? 0 : WARNING_SECONDS;
    const seconds = this.#shell.config.idle + WARNING_SECONDS - warning;
    realClock.after(seconds * 1000, this.#idle.signal, () => this.#count(warning));
  };

  #count(seconds: number): void {
    this.#countdown.value = seconds;
    this.#idle.abort();
    this.#idle = within(this.#running);
    if (seconds) realClock.after(1000, this.#idle.signal, () => this.#count(seconds - 1));
    else this.#reset();
  }

  /** Leaves nothing of the last visitor. */
  #reset(): void {
    const { library, settings, problems, match } = this.#shell;
    if (!this.#attracting || match?.table.paused) this.#demonstrate();
    library.remove(library.games);
    library.progress.value = null;
    problems.moveOn();
    settings.reset();
  }
}
