// One element's life: its attributes, its settings, and what it is showing.
import type { ComponentType } from "preact";
import type { Look } from "../board/art";
import { lazily } from "../core/load";
import type { State } from "../core/types";
import type { ErrorDetail, Running } from "../element";
import type { Kiosk } from "../kiosk/kiosk";
import { type Pages, supported, type Words } from "../locales";
import { Bot } from "../play/bot";
import { Screen } from "../ui/screen";
import { type Attributes, readAttributes } from "./attributes";
import { browserLanguage, Language, pageLanguage } from "./language";
import { Lobby } from "./lobby";
import { Preferences, type Settings } from "./preferences";
import { Problem, problemOf } from "./problem";
import { originOf } from "./saves";
import { localShelf, noShelf, type Shelf } from "./storage";

/** What lazily loaded parts of the screen are given. */
export interface PartProps {
  app: App;
  t: Words;
  p: Pages;
}

export type Part = ComponentType<PartProps>;

export class App implements Running {
  readonly element: HTMLElement;
  /** The address of the element's own script. */
  readonly script: string;
  /** The project's own page, rather than an embed. */
  readonly isSite: boolean;
  readonly screen: Screen;
  readonly lobby: Lobby;
  readonly bot = new Bot();
  readonly language = new Language(() => supported(this.settings.lang) ?? browserLanguage());
  attributes!: Attributes;
  preferences!: Preferences;
  shelf!: Shelf;
  panel: Part | null = null;
  kiosk: Kiosk | null = null;
  problems: Problem[] = [];
  /** Ends when the element leaves the page, and with it every timer, listener and socket. */
  onPage: AbortSignal = AbortSignal.abort();
  #leave = (): void => {};
  #loading = new Set<Promise<unknown>>();
  readonly #darkScheme = matchMedia("(prefers-color-scheme: dark)");
  readonly #stillness = matchMedia("(prefers-reduced-motion: reduce)");

  constructor(element: HTMLElement, root: ShadowRoot, script: string) {
    this.element = element;
    this.script = script;
    this.isSite = element.hasAttribute("data-site");
    this.screen = new Screen(this, root);
    this.lobby = new Lobby(this);
    this.#openShelf(element.getAttribute("mode")?.trim().toLowerCase() === "kiosk");
    this.#followPage({});
  }

  get t(): Words {
    return this.language.words;
  }

  get settings(): Settings {
    return this.preferences.now;
  }

  get isKiosk(): boolean {
    return this.attributes.mode === "kiosk";
  }

  get offersRooms(): boolean {
    return this.attributes.server !== null && this.attributes.mode === "play";
  }

  /** The folder of the built site, if the element was loaded from one. */
  get siteFolder(): string | null {
    return import.meta.env.INLINE ? null : new URL("./", this.script).href;
  }

  get reducedMotion(): boolean {
    return this.#stillness.matches;
  }

  get look(): Look {
    const { theme, wood } = this.settings;
    const dark = theme === "auto" ? this.#darkScheme.matches : theme === "dark";
    return { dark, wood, font: "Georgia, serif" };
  }

  get record(): string {
    return this.lobby.table?.game.record ?? "";
  }

  get state(): State | null {
    return this.lobby.table?.game.view().state ?? null;
  }

  async settled(): Promise<void> {
    while (this.#loading.size) await Promise.all(this.#loading);
    await this.screen.drawn();
  }

  connect(): void {
    if (!this.onPage.aborted) return;
    const life = new AbortController();
    this.onPage = life.signal;
    this.#leave = () => life.abort();
    const { signal } = life;
    for (const media of [this.#darkScheme, this.#stillness]) {
      media.addEventListener("change", this.update, { signal });
    }
    // Zooming, or moving to another screen, changes the canvases' pixel ratio.
    addEventListener("resize", this.update, { signal });
    if (this.isSite) addEventListener("hashchange", () => this.lobby.followLink(), { signal });
    this.#followPage(this.attributes.settings);
    this.track(this.language.follow());
    this.lobby.run();
    this.kiosk?.run();
  }

  disconnect(): void {
    this.#leave();
    this.bot.stop();
    this.screen.clear();
  }

  readAttributes(): void {
    const before = this.attributes as Attributes | undefined;
    const now = readAttributes(this.element);
    this.attributes = now;
    if (before && before.mode !== now.mode) this.#openShelf(this.isKiosk);
    this.#followPage(now.settings);
    this.track(this.language.follow());
    const known = before?.problems.map(this.word) ?? [];
    const current = now.problems.map(this.word);
    this.problems = this.problems.filter(
      (problem) => problem.code !== "attribute" || current.includes(this.word(problem)),
    );
    for (const problem of now.problems) if (!known.includes(this.word(problem))) this.fail(problem);

    if (!before || before.mode !== now.mode || originOf(before) !== originOf(now)) this.#restart();
    else if (before.seats.join() !== now.seats.join() || before.seats.length !== now.seats.length) {
      this.lobby.reseat();
    }
    this.kiosk?.run();
  }

  load(record: string): void {
    try {
      this.lobby.load(record);
    } catch (error) {
      this.fail(error);
    }
  }

  throwDice(): void {
    this.lobby.throwDice();
  }

  act(word: string): void {
    this.lobby.act(word);
  }

  readonly update = (): void => this.screen.update();

  choose(change: Partial<Settings>): void {
    this.preferences.choose(change);
    if (change.lang) this.track(this.language.follow());
    this.lobby.match?.assess();
    this.update();
  }

  /** Work that `ready` waits for. A failure is shown rather than thrown. */
  track(work: Promise<unknown>): void {
    const tracked = work.catch(this.fail).finally(() => {
      this.#loading.delete(tracked);
      this.update();
    });
    this.#loading.add(tracked);
  }

  /** Loads a part of the product that most games never need, with its texts, and uses it. */
  use<T>(loading: Promise<T>, then: (module: T) => unknown): void {
    const all = Promise.all([lazily(loading), this.language.withPages()]);
    this.track(all.then(([module]) => then(module)));
  }

  open(loading: Promise<{ default: Part }>): void {
    this.use(loading, (module) => this.show(module.default));
  }

  show(panel: Part | null): void {
    this.panel = panel;
    this.update();
  }

  readonly word = (problem: Problem): string => problem.say(this.t, this.language.pages);

  readonly fail = (error: unknown): void => {
    const problem = problemOf(error);
    const detail: ErrorDetail = { code: problem.code, message: this.word(problem) };
    const others = this.problems.filter((other) => this.word(other) !== detail.message);
    this.problems = [...others, problem].slice(-4);
    this.update();
    // It doesn't bubble, as the page would take it for an uncaught script error.
    this.element.dispatchEvent(new CustomEvent("error", { detail }));
  };

  #openShelf(kiosk: boolean): void {
    const unreadable = (key: string): void => {
      if (key.startsWith("save")) this.fail(new Problem("save", (t) => t.problems.save));
    };
    this.shelf = kiosk ? noShelf : localShelf(unreadable);
    this.preferences = new Preferences(this.shelf);
  }

  #followPage(settings: Partial<Settings>): void {
    const lang = this.isSite ? supported(this.element.lang) : pageLanguage(this.element);
    this.preferences.followPage({ ...settings, ...(lang && { lang }) });
  }

  #restart(): void {
    this.panel = null;
    this.kiosk?.stop();
    this.kiosk = null;
    this.lobby.begin();
    if (!this.isKiosk) return;
    this.use(import("../kiosk/kiosk"), ({ Kiosk }) => {
      if (!this.isKiosk || this.kiosk) return;
      this.kiosk = new Kiosk(this);
      this.kiosk.reset();
    });
  }
}
