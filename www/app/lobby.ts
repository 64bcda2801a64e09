// Which game is on screen, and which one is kept.
import { Session } from "../core/generated/core.js";
import type { GameDetail } from "../element";
import { type Challenge, LocalTable } from "../play/local-table";
import { Match } from "../play/match";
import { ReplayTable } from "../play/replay-table";
import { NEXT, type Player, type Table } from "../play/table";
import type { Room } from "../rooms/protocol";
import type { App, Part } from "./app";
import { playersFor } from "./attributes";
import { Problem } from "./problem";
import { Saves } from "./saves";

export interface Showing {
  /** A row of its own controls, for a room or a detour. */
  strip?: Part;
  /** A game that plays itself for show: it makes no sound and tells nobody. */
  demonstration?: boolean;
  room?: Room;
  /** The site's address holds the link to it, until something else is shown. */
  linked?: boolean;
  /** Stands in for New game, where going is a matter to be settled first. */
  leave?(app: App): void;
}

export class Lobby {
  /** What is on screen; `null` for the first screen. */
  match: Match | null = null;
  /** The visitor's own game. It is saved, and waits while they watch a replay or visit a room. */
  own: LocalTable | null = null;
  showing: Showing = {};
  /** Ends when something else is put on screen. */
  #shown = new AbortController();
  #told: string | null = null;
  readonly #app: App;
  readonly #saves: Saves;

  constructor(app: App) {
    this.#app = app;
    this.#saves = new Saves(app.element, app.isSite);
  }

  get table(): Table | undefined {
    return this.match?.table;
  }

  get whileShown(): AbortSignal {
    return AbortSignal.any([this.#shown.signal, this.#app.onPage]);
  }

  /** Opens what the attributes ask for, or the game that was saved under them. */
  begin(): void {
    const { attributes, shelf } = this.#app;
    const { mode } = attributes;
    const save = mode === "play" ? this.#saves.read(shelf, attributes) : null;
    this.own = save?.table ?? null;
    if (mode === "kiosk") {
      this.show(null);
      return;
    }
    this.showOwn();
    if (save?.reseat) this.reseat();
    if (this.#app.isSite && location.hash.length > 1) this.followLink();
    else if (save?.room && (this.#app.isSite || save.room.server === attributes.server)) {
      this.enterRoom(save.room);
    }
  }

  /** The visitor's own game, or else what the page starts with. */
  showOwn(): void {
    const { start } = this.#app.attributes;
    if (this.own || !start) this.show(this.own);
    else this.#open(start);
  }

  followLink(): void {
    if (location.hash.length < 2 || this.#app.isKiosk) return;
    this.#app.use(import("../share/follow"), ({ follow }) => follow(this.#app, location.hash));
  }

  enterRoom(room: Room): void {
    this.#app.use(import("../rooms/visit"), ({ visit }) => visit(this.#app, room));
  }

  /** Starts from a record as the page would have it: its seats, its seed and its mode. */
  load(record: string): void {
    if (this.showing.room) throw new Problem("room", (t) => t.problems.inRoom);
    this.#open(record);
  }

  #open(record: string): void {
    const { mode, seats, seed } = this.#app.attributes;
    const game = new Session(record, seed);
    if (mode === "replay") this.show(new ReplayTable(game));
    else this.play(game, playersFor(game.setup().seats, seats));
  }

  start(spec: string, players: readonly Player[]): void {
    this.play(new Session(spec, this.#app.attributes.seed), players);
  }

  play(game: Session, players: readonly Player[], challenge?: Challenge): void {
    this.own = new LocalTable(game, players, challenge);
    this.#app.panel = null;
    this.show(this.own);
  }

  reseat(): void {
    const { own } = this;
    own?.seat(playersFor(own.setup.seats, this.#app.attributes.seats));
    this.#save();
    this.#app.update();
  }

  show(table: Table | null, showing: Showing = {}): void {
    if (this.showing.linked && !showing.linked && this.#app.isSite) forgetLink();
    this.showing = showing;
    this.match = table && new Match(this.#app, table, showing.demonstration ?? false);
    this.run();
    this.#changed();
    this.#app.update();
  }

  /** Sets the game on screen going, if the element is on a page. */
  run(): void {
    this.#shown.abort();
    this.#shown = new AbortController();
    this.table?.listen(() => this.#changed(), this.#shown.signal);
    if (this.#app.onPage.aborted) return;
    const signal = this.whileShown;
    this.table?.attend(signal);
    this.match?.run(signal);
  }

  throwDice(): void {
    const { match } = this;
    if (match && this.showing.room) {
      const { phase, turn } = match.table.view.state;
      const due = phase !== "move" && turn !== null && match.table.driver(turn) === "here";
      if (!due) throw new Error("It is not this player's throw.");
      match.table.request(NEXT);
    } else this.#localTable().request(NEXT);
  }

  act(word: string): void {
    this.#localTable().act(word);
  }

  #localTable(): LocalTable {
    if (this.table instanceof LocalTable) return this.table;
    if (this.showing.room) throw new Error(this.#app.t.problems.inRoom);
    throw new Error(this.table ? "A replay can't be played on." : "No game has been started.");
  }

  #save(): void {
    const { shelf, attributes } = this.#app;
    const { room = null } = this.showing;
    if (attributes.mode === "play") this.#saves.write(shelf, attributes, this.own, room);
  }

  #changed(): void {
    const { table } = this;
    // Merely opening the page stores nothing and tells nobody.
    if (this.#told === null) this.#told = table?.game.record ?? "";
    else this.#save();
    if (!table || this.showing.demonstration || table.game.record === this.#told) return;
    const detail: GameDetail = { record: table.game.record, state: table.game.view().state };
    this.#told = detail.record;
    const types = detail.state.phase === "over" ? ["change", "gameover"] : ["change"];
    // Listeners may act at once, so they hear of it when this action has been dealt with.
    queueMicrotask(() => {
      for (const type of types) {
        const event = new CustomEvent(type, { detail, bubbles: true, composed: true });
        this.#app.element.dispatchEvent(event);
      }
    });
  }
}

/** Takes a link out of the site's address once it has been used, so that a reload resumes. */
export function forgetLink(): void {
  history.replaceState(history.state, "", location.href.split("#")[0]);
}
