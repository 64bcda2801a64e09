// The custom element: attributes in, events out. It imports nothing until it is on a page, so it
// can still explain itself when every other file is missing.

import { wasmUrl } from "../core/early";
import type { State } from "../core/public-types.js";
import { ATTRIBUTES } from "./attribute-table";
import type { ErrorDetail, GameDetail, Running } from "./contract.js";
import { preload } from "./preload";

export type { ErrorDetail, GameDetail, State };

interface GameEvents {
  start: CustomEvent<GameDetail>;
  change: CustomEvent<GameDetail>;
  gameover: CustomEvent<GameDetail>;
  error: CustomEvent<ErrorDetail>;
}

const TAG = "ancient-game";

// Without a height from the page, the intrinsic one applies; a diagram takes what it needs.
const STYLE = `:host{display:block;position:relative;box-sizing:border-box;width:100%;height:100%;
max-width:100%;break-inside:avoid;contain:strict;contain-intrinsic-size:640px min(640px,100svh)}
:host([mode=diagram i]){contain:inline-size layout paint;contain-intrinsic-height:none;
container-type:inline-size}
:host([mode=diagram i])>slot{display:block;height:min(100cqw,480px)}
:host([hidden]){display:none}
.failure{all:initial;display:block;padding:1em;font:16px/1.4 system-ui,sans-serif;color:#2b2118;
background:#f4eee2;overflow-wrap:anywhere}`;

const cannotLoad = (cause: string): string =>
  `The game could not load: ${cause}. Site owner: check that the whole folder was copied, that its ` +
  "server allows this origin (Access-Control-Allow-Origin), and that the page's content security " +
  "policy allows that server in script-src and connect-src.";

type Loader = () => Promise<typeof import("./mount")>;

/** Elements that wait on one load start in the page's order, which is how their saves are named. */
function shared(load: Loader): Loader {
  let loading: ReturnType<Loader> | null = null;
  return () => {
    loading ??= load();
    loading.catch(() => {
      loading = null;
    });
    return loading;
  };
}

/** @internal An older copy of this file calls this in a newer one. */
export const loadApp: Loader = shared(async () => {
  if (import.meta.env.INLINE) return import("./mount");
  // The largest file sets off at once, beside the script that will use it.
  const url = wasmUrl.replace("?early", "");
  const wasm = fetch(url).catch(() => null);
  const app = await import("./mount");
  app.adoptRequest(url, wasm);
  return app;
});

/** After a release, a cached copy of this file names files that are gone; the new copy knows. */
const loadLatestApp = shared(async () => {
  const address = `${import.meta.url.split("?")[0]}?${Date.now()}`;
  const latest: { loadApp: Loader } = await import(/* @vite-ignore */ address);
  return latest.loadApp();
});

/** In the order of their arrival, which numbers their saves whichever of them loads first. */
const onPage = new Set<Element>();

// A server that renders pages has no HTMLElement, and must still be able to import this.
const Base = globalThis.HTMLElement ?? (Object as unknown as typeof HTMLElement);

export class AncientGame extends Base {
  static readonly observedAttributes: readonly string[] = Object.keys(ATTRIBUTES);

  readonly #root = this.attachShadow({ mode: "open" });
  #app: Running | null = null;
  #stale = false;
  #pendingRecord = "";
  #begin!: () => void;
  #stopWaiting: (() => void) | undefined;
  #begun = false;
  readonly #mounted = new Promise<void>((resolve) => {
    this.#begin = () => {
      this.#begun = true;
      this.#stopWaiting?.();
      resolve();
    };
  }).then(() => this.#mount());

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    this.#root.adoptedStyleSheets = [sheet];
    this.#root.append(document.createElement("slot"));
    // A failure is on screen and in the error event, whether or not anyone awaits `ready`.
    this.#mounted.catch(() => {});
    // A script may have set the property before this class was defined.
    const early = Object.getOwnPropertyDescriptor(this, "record");
    if (early && Reflect.deleteProperty(this, "record")) this.record = early.value;
  }

  /** Resolves once what the attributes ask for is on screen. Rejects if the game can't load. */
  get ready(): Promise<void> {
    return this.#mounted.then(async () => {
      for (let app: Running | null = null; app !== this.#current(); await app?.settled()) {
        app = this.#app;
      }
    });
  }

  /** The game so far; empty while there is none. Setting it starts from that record. */
  get record(): string {
    return this.#current()?.record ?? this.#pendingRecord;
  }

  set record(record: string | null | undefined) {
    // Frameworks write an absent value as any of `null`, `undefined` and "".
    const text = String(record ?? "");
    const app = this.#current();
    if (!app) this.#pendingRecord = text;
    else if (text) app.load(text);
  }

  /** The state after `record`; `null` while there is no game. */
  get state(): State | null {
    return this.#current()?.state ?? null;
  }

  /** Throws the dice for the seat to act. Throws an error if no throw is due. */
  throwDice(): void {
    this.#running().throwDice();
  }

  /** Plays one word of a record, such as `t3` or `m14`. Throws an error if it is refused. */
  act(word: string): void {
    this.#running().act(String(word));
  }

  /** @internal */
  connectedCallback(): void {
    onPage.add(this);
    this.#beginWhenWanted();
    this.#app?.connect();
  }

  /** @internal */
  disconnectedCallback(): void {
    onPage.delete(this);
    this.#stopWaiting?.();
    this.#app?.disconnect();
  }

  /** @internal Attributes set together are read together, as they may only make sense together. */
  attributeChangedCallback(): void {
    this.#stale = true;
    queueMicrotask(() => this.#current());
    if (onPage.has(this)) this.#beginWhenWanted();
  }

  #beginWhenWanted(): void {
    this.#stopWaiting?.();
    if (this.#begun || !this.matches("[loading=lazy i]")) {
      this.#begin();
      return;
    }
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && this.#begin(),
      { rootMargin: "50%" },
    );
    observer.observe(this);
    addEventListener("beforeprint", this.#begin);
    this.#stopWaiting = () => {
      observer.disconnect();
      removeEventListener("beforeprint", this.#begin);
    };
  }

  #current(): Running | null {
    if (this.#app && this.#stale) {
      this.#stale = false;
      this.#app.readAttributes();
    }
    return this.#app;
  }

  #running(): Running {
    const app = this.#current();
    if (!app) throw new Error("The game is still loading: await its `ready` first.");
    return app;
  }

  async #mount(): Promise<void> {
    const mountWith = async (load: Loader): Promise<Running> =>
      (await load()).mount(this, this.#root, import.meta.url, { onPage });
    const mounting = mountWith(loadApp);
    if (!import.meta.env.INLINE) preload(this);
    const app = await mounting.catch((error) =>
      mountWith(loadLatestApp).catch(() => Promise.reject(this.#fail(error))),
    );
    this.#root.replaceChildren();
    this.#app = app;
    this.#stale = false;
    app.readAttributes(this.#pendingRecord);
    this.#pendingRecord = "";
    if (this.isConnected) app.connect();
  }

  #fail(error: Error & { explanation?: string }): Error {
    const message = error.explanation ?? cannotLoad(error.message);
    const notice = document.createElement("p");
    Object.assign(notice, { className: "failure", role: "alert", textContent: message });
    this.#root.prepend(notice);
    this.dispatchEvent(new CustomEvent("error", { detail: { code: "load", message } }));
    return new Error(message, { cause: error });
  }
}

/** The element as scripts see it, with its own events typed. */
export type AncientGameElement = {
  addEventListener<K extends keyof GameEvents>(
    type: K,
    listener: (event: GameEvents[K]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
} & AncientGame;

declare global {
  interface HTMLElementTagNameMap {
    "ancient-game": AncientGameElement;
  }
}

if (globalThis.customElements && !customElements.get(TAG)) customElements.define(TAG, AncientGame);
