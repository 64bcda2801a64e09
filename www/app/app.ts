// The owner of one element's configuration and lifetime. To the screens, it is their `Shell`.
import { computed, type Signal, signal } from "@preact/signals";
import { h, render } from "preact";
import type { Look } from "../board/art";
import { fetchBytes } from "../core/load";
import type { State } from "../core/types";
import { Bot } from "../play/bot";
import type { Match } from "../play/match";
import { NEXT, type Table } from "../play/table";
import type { Config } from "../state/config";
import { followLinks, mirror } from "../state/history";
import type { Library } from "../state/library";
import { screenOf } from "../state/route";
import type { Router } from "../state/router";
import { Problem } from "../text/problem";
import { sheetOf } from "../ui/sheets";
import type { Shell } from "../ui/shell";
import { Announcer } from "./announcer";
import { type Attributes, needsRestart, readAttributes } from "./attributes";
import { configOf } from "./config";
import type { Running } from "./contract";
import { Device } from "./device";
import { GameEvents } from "./events";
import { followRooms, loadKiosk, loadScreen } from "./features";
import { Presenter } from "./presenter";
import { resume, usualScreen } from "./resume";
import { claimSavePlace } from "./save-place";
import { Saves } from "./saves";
import type { Services } from "./services";
import { siteAddresses } from "./site-address";
import { type Overlay, STYLES, View } from "./view";

export interface Mounting {
  element: HTMLElement;
  root: ShadowRoot;
  /** The address of the element's own file. */
  script: string;
  /** Every game element on the page, loaded or not, in the order of their arrival. */
  onPage: Iterable<Element>;
}

/** All that is replaced when the page asks for another game. */
interface Start {
  config: Signal<Config>;
  saves: Saves;
  router: Router;
  presenter: Presenter;
  kiosk: Signal<Overlay | null>;
}

export class App implements Running, Shell {
  readonly storage: Shell["storage"];
  readonly settings: Shell["settings"];
  readonly texts: Shell["texts"];
  readonly problems: Shell["problems"];
  readonly bot = new Bot();
  readonly #mounting: Mounting;
  readonly #services: Services;
  readonly #events: GameEvents;
  readonly #device = new Device();
  readonly #announcer = new Announcer();
  readonly #look = computed(() => this.#device.lookFor(this.settings.now));
  readonly #loading = new Set<Promise<unknown>>();
  readonly #start: Signal<Start>;
  #attributes: Attributes;
  /** There is one while the element is on a page. Every timer, listener and socket ends with it. */
  #running: AbortController | null = null;

  constructor(mounting: Mounting, services: Services, attributes: Attributes) {
    this.#mounting = mounting;
    this.#services = services;
    this.storage = services.storage;
    this.settings = services.settings;
    this.texts = services.texts;
    this.problems = services.problems;
    this.#events = new GameEvents(mounting.element);
    this.#attributes = attributes;
    services.followPage(attributes.settings);
    this.problems.replace([], attributes.problems);
    this.#start = signal(this.#newStart({ restart: false }));
    this.#begin();
  }

  // What the element asks of it.

  connect(): void {
    if (this.#running) return;
    this.#services.followPage(this.#attributes.settings);
    for (const css of STYLES) this.adopt(css);
    this.#run();
    const [start, device, announcements] = [this.#start, this.#device, this.#announcer.said];
    const { root } = this.#mounting;
    render(h(View, { shell: this, root, start, device, announcements }), root);
  }

  disconnect(): void {
    this.#running?.abort();
    this.#running = null;
    this.bot.stop();
    render(null, this.#mounting.root);
  }

  readAttributes(record?: string): void {
    const { element, script } = this.#mounting;
    const before = this.#attributes;
    const now = readAttributes(element, before.scripted);
    this.#attributes = now;
    if (before.mode !== now.mode) this.settings.reset();
    this.#services.followPage(now.settings);
    this.problems.replace(before.problems, now.problems);
    if (needsRestart(before, now)) this.#restart();
    else {
      const { config, presenter } = this.#start.value;
      config.value = configOf(element, now, script, config.value.page);
      if (JSON.stringify(before.seats) !== JSON.stringify(now.seats)) presenter.reseat();
    }
    if (record && record !== now.scripted?.record) this.load(record);
  }

  async settled(): Promise<void> {
    do {
      await Promise.all(this.#loading);
      // What was asked for is rendered by then, and may have asked for more.
      await new Promise((resolve) => setTimeout(resolve));
    } while (this.#loading.size);
  }

  get record(): string {
    return this.#presenter.game?.record ?? "";
  }

  get state(): State | null {
    return this.#presenter.game?.view().state ?? null;
  }

  load(record: string): void {
    try {
      if (this.#inRoom) throw new Problem("room", ({ play }) => play.problems.inRoom);
      this.router.show(screenOf(this.config, record));
    } catch (error) {
      this.problems.report(error);
    }
  }

  throwDice(): void {
    const { table } = this.#presenter;
    if (table && this.#inRoom) {
      const { phase, turn } = table.view.state;
      const due = phase !== "move" && turn !== null && table.driver(turn) === "here";
      if (!due) throw new Error("It is not this player's throw.");
      table.request(NEXT);
    } else this.#scriptableTable().request(NEXT);
  }

  act(word: string): void {
    this.#scriptableTable().request({ type: "enter", word });
  }

  // What the screens ask of it.

  get config(): Config {
    return this.#start.value.config.value;
  }

  get library(): Library {
    return this.#start.value.saves.library;
  }

  get router(): Router {
    return this.#start.value.router;
  }

  get match(): Match | null {
    const shown = this.#presenter.shown.value;
    return shown && "match" in shown ? shown.match : null;
  }

  get look(): Look {
    return this.#look.value;
  }

  get reducedMotion(): boolean {
    return this.#device.reducedMotion;
  }

  readonly announce = (text: string): void => {
    if (this.#running) this.#announcer.say(text, this.#running.signal);
  };

  readonly track = (work: Promise<unknown>, retry?: () => void): void => {
    const tracked = work
      .catch((error) => this.problems.report(error, retry))
      .finally(() => this.#loading.delete(tracked));
    this.#loading.add(tracked);
  };

  readonly followRooms = (signal: AbortSignal): void => void followRooms(this, signal);

  readonly prefetch: Shell["prefetch"] = (kind) =>
    Promise.all([loadScreen(kind), this.texts.loadPanels()]);

  readonly adopt = (css: string): void => {
    const sheet = sheetOf(css);
    const { adoptedStyleSheets } = this.#mounting.root;
    if (!adoptedStyleSheets.includes(sheet)) adoptedStyleSheets.push(sheet);
  };

  /** A reload alone could take the element's file, and so the old release, from the cache. */
  readonly reload = (): void => {
    const renewed = fetchBytes(this.#mounting.script, { cache: "reload" });
    this.track(renewed.then(() => location.reload()));
  };

  // Its life: a start is made, begun, and run whenever the element is on a page.

  #newStart({ restart }: { restart: boolean }): Start {
    const { element, script, onPage } = this.#mounting;
    const { page, slot } = claimSavePlace(element, this.#attributes, this.storage, [...onPage]);
    const config = signal(configOf(element, this.#attributes, script, page));
    const saves = new Saves(this.#services, config.value, slot, element);
    const router = resume(config.value, saves, () => usualScreen(config.value), restart);
    const presenter = new Presenter(this, saves, this.#events);
    return { config, saves, router, presenter, kiosk: signal(null) };
  }

  #begin(): void {
    if (this.config.mode === "kiosk") this.track(this.#beginKiosk(), () => this.#restart());
    else this.#presenter.start();
    this.#events.begin(this.record);
  }

  async #beginKiosk(): Promise<void> {
    const start = this.#start.value;
    const [{ Kiosk }] = await Promise.all([loadKiosk(), this.texts.loadPanels()]);
    if (this.#start.value !== start) return;
    start.kiosk.value = new Kiosk(this);
    start.presenter.start();
    if (this.#running) start.kiosk.value.run(this.#mounting.element, this.#running.signal);
  }

  #run(): void {
    this.#running = new AbortController();
    const { signal } = this.#running;
    const { config, saves, router, presenter, kiosk } = this.#start.value;
    const { history, ownsPage, linksOut } = config.value;
    saves.follow(router, config.value, signal);
    if (history)
      mirror(router, window, siteAddresses(config.value, this.texts), this.track, signal);
    else if (ownsPage && linksOut) followLinks(router, window, signal);
    presenter.run(signal);
    kiosk.value?.run(this.#mounting.element, signal);
  }

  #restart(): void {
    this.#running?.abort();
    this.#presenter.end();
    this.#start.value = this.#newStart({ restart: true });
    this.#begin();
    if (this.#running) this.#run();
  }

  get #presenter(): Presenter {
    return this.#start.value.presenter;
  }

  get #inRoom(): boolean {
    return this.router.route.screen.kind === "room";
  }

  #scriptableTable(): Table {
    const { table, game } = this.#presenter;
    if (table?.can("enter")) return table;
    if (this.#inRoom) throw new Error(this.texts.play.problems.inRoom);
    throw new Error(
      game ? "A replay, or a game by link, can't be played on." : "No game has been started.",
    );
  }
}
