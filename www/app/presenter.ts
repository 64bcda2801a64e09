// Follows the route: opens what it names, and plays that while the element is on a page.
import { batch, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { openUnseeded, type Session } from "../core/bindings";
import { artOf, loadArt } from "../games";
import { within } from "../play/clock";
import { playersFor } from "../play/players";
import type { Table } from "../play/table";
import { type Panel, type Route, type Screen, sameScreen } from "../state/route";
import type { Contents, Seated, Shell } from "../ui/shell";
import type { GameEvents } from "./events";
import { type LazyPanel, loadPanel, loadScreen, loadToday } from "./features";
import { prefetchOnceBegun, prepareHints } from "./prefetch";
import type { Saves } from "./saves";
import { seat } from "./seat";

/** One arrival at a screen. */
interface Opening {
  route: Route;
  /** The screen to stay on, if this one fails to load. */
  before: Screen | undefined;
  /** Ends when the route leaves the screen. */
  signal: AbortSignal;
}

export class Presenter {
  /** What is drawn. It stays, stopped, until the next screen has arrived. */
  readonly shown = signal<(Seated | { Page: ComponentType }) & { screen: Screen }>();
  readonly panel = signal<{ View: LazyPanel; panel: Panel } | null>(null);
  /** The route's table, which is there before its art is. */
  table: Table | null = null;
  readonly #shell: Shell;
  readonly #saves: Saves;
  readonly #events: GameEvents;
  #route: Route | null = null;
  #unsubscribe: (() => void) | undefined;
  /** The page's own replay, which a script may read before its controls have arrived. */
  #replay: Session | null = null;
  #opened = new AbortController();
  #onPage = AbortSignal.abort();
  /** Plays what is on screen. It is called afresh whenever the element returns to a page. */
  #play: ((signal: AbortSignal) => void) | null = null;
  #playing = new AbortController();

  constructor(shell: Shell, saves: Saves, events: GameEvents) {
    this.#shell = shell;
    this.#saves = saves;
    this.#events = events;
  }

  /** The game that the page is told of. */
  get game(): Session | null {
    return this.table?.game ?? this.#replay;
  }

  /** Opens the first route, and follows it from then on. */
  start(): void {
    const { router, config } = this.#shell;
    this.#unsubscribe = router.subscribe((route) => this.#follow(route));
    const marked = this.#saves.bookmark.read();
    const reseated = JSON.stringify(marked?.seats) !== JSON.stringify(config.seats);
    if (marked && reseated && sameScreen(marked.screen, router.route.screen)) this.reseat();
  }

  run(onPage: AbortSignal): void {
    this.#onPage = onPage;
    this.#setPlay(this.#play);
  }

  end(): void {
    this.#unsubscribe?.();
    this.#route = null;
    this.#close();
  }

  /** The page's `seats` have changed. */
  reseat(): void {
    const { table } = this;
    if (this.#route?.screen.kind !== "game" || !table || table.day) return;
    table.seat(playersFor(table.setup.seats, this.#shell.config.seats));
    if (this.#saves.bookmark.read()) this.#mark();
  }

  #follow(route: Route): void {
    const before = this.#route;
    this.#route = route;
    const moved = !before || !sameScreen(before.screen, route.screen);
    if (before && (moved || route.panel)) this.#shell.problems.moveOn();
    if (!route.panel || moved) this.panel.value = null;
    if (moved) {
      this.#close();
      this.#open({ route, before: before?.screen, signal: this.#opened.signal });
      // Merely opening a page stores nothing.
      if (before) this.#mark();
    }
    if (route.panel && (moved || route.panel !== before.panel)) this.#openPanel(route, route.panel);
  }

  #close(): void {
    this.#opened.abort();
    this.#opened = new AbortController();
    this.table = null;
    this.#replay = null;
    this.#setPlay(null);
  }

  #open(opening: Opening): void {
    const { config, texts } = this.#shell;
    const { screen } = opening.route;
    if (screen.kind === "game") {
      this.#openGame(opening, screen);
      return;
    }
    if (screen.kind === "replay" && config.mode === "replay") {
      this.#replay = openUnseeded(screen.record);
      if (screen.at !== undefined) this.#replay.undo(screen.at);
    }
    const needsPanelTexts = screen.kind !== "home" && screen.kind !== "diagram";
    const loading = Promise.all([loadScreen(screen.kind), needsPanelTexts && texts.loadPanels()]);
    this.#whenLoaded(opening, loading, ([open]) =>
      open(this.#shell, screen, (contents) => this.#show(opening, contents)),
    );
  }

  #openGame(opening: Opening, screen: Screen & { kind: "game" }): void {
    const table = this.#saves.openGame(screen);
    if (!table) this.#shell.router.startAfresh();
    else if (!table.day) this.#show(opening, { table });
    else {
      const loading = loadToday().then(({ dayExtras }) =>
        dayExtras(this.#shell, table, opening.signal),
      );
      this.#whenLoaded(opening, loading, (extras) => this.#show(opening, { table, ...extras }));
    }
  }

  #show(opening: Opening, contents: Contents): void {
    const { screen } = opening.route;
    if (opening.signal.aborted) return;
    this.table = contents.table ?? null;
    if ("Page" in contents) {
      if (contents.table) this.#events.watch(screen, contents.table, false, opening.signal);
      this.shown.value = { ...contents, screen };
      this.#setPlay(null);
      return;
    }
    const { table, silent = false } = contents;
    const { game } = table.setup;
    const { match, tips } = seat(this.#shell, table, silent, () => this.#playing.signal);
    const unsaved = screen.kind === "game" && !this.#saves.library.get(screen.id);
    if (!silent) this.#events.watch(screen, table, unsaved || !table.steps.length, opening.signal);
    const listener = { saved: () => this.#saved(), track: this.#shell.track };
    this.#saves.autosave(screen, table, listener, opening.signal);
    prefetchOnceBegun(this.#shell, table, opening.signal);

    const play = (signal: AbortSignal): void => {
      table.attend(signal);
      if (!artOf(game)) return;
      tips.clear();
      batch(() => {
        this.shown.value = { ...contents, match, tips, screen };
        match.run(signal);
      });
      if (!silent) prepareHints(this.#shell, match, signal);
    };
    this.#setPlay(play);
    if (!artOf(game)) this.#whenLoaded(opening, loadArt(game), () => this.#setPlay(play));
  }

  #openPanel(route: Route, panel: Panel): void {
    const { router, texts, track } = this.#shell;
    const isWanted = (): boolean => this.#route?.panel === panel;
    const opened = Promise.all([loadPanel(panel, this.#shell), texts.loadPanels()]).then(
      ([View]) => {
        if (isWanted()) this.panel.value = { View, panel };
      },
      (error) => {
        if (!isWanted()) return;
        router.back();
        throw error;
      },
    );
    track(opened, () => router.navigate(route));
  }

  /** After a failure the visitor stays where they were, and is offered the way forward again. */
  #whenLoaded<T>(opening: Opening, loading: Promise<T>, then: (loaded: T) => unknown): void {
    const { router, track } = this.#shell;
    const { route, before, signal } = opening;
    const done = loading.then(
      (loaded) => signal.aborted || then(loaded),
      (error) => {
        if (signal.aborted) return;
        if (before && before.kind !== "link") router.show(before);
        else this.#route = null;
        throw error;
      },
    );
    track(done, () => router.navigate({ ...route }));
  }

  #setPlay(play: ((signal: AbortSignal) => void) | null): void {
    this.#playing.abort();
    this.#playing = within(this.#onPage);
    this.#play = play;
    if (!this.#onPage.aborted) play?.(this.#playing.signal);
  }

  /** Once a game is stored its route drops its start, which would bring it back after a deletion. */
  #saved(): void {
    const { router, library } = this.#shell;
    const { screen, panel } = router.route;
    if (
      screen.kind === "game" &&
      screen.start &&
      !screen.start.day &&
      !panel &&
      library.isSaved(screen.id)
    )
      router.show({ kind: "game", id: screen.id });
    this.#mark();
  }

  #mark(): void {
    const { router, config } = this.#shell;
    this.#saves.mark(router.route.screen, this.table, config);
  }
}
