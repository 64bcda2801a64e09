import { signal } from "@preact/signals";
import { type Panel, type Route, type Screen, trailOf } from "./route";

/** Owns the route. Everything that changes what is on screen comes through `navigate`. */
export class Router {
  readonly #route;
  readonly #usual: () => Screen;
  #own: Screen | null;

  /** Without `first`, it opens at `own`, or else at `usual`, which is what the page starts with. */
  constructor(first: Route | null, own: Screen | null, usual: () => Screen) {
    this.#usual = usual;
    this.#own = own;
    this.#route = signal(first ?? { screen: own ?? usual() });
    this.navigate(this.#route.peek());
  }

  get route(): Route {
    return this.#route.value;
  }

  /** The visitor's own game, or the first screen, while they visit a room, a link or a lesson. */
  get own(): Screen | null {
    return this.#own;
  }

  navigate(route: Route): void {
    if (["home", "game"].includes(route.screen.kind))
      this.#own = { ...route.screen, fragment: undefined };
    this.#route.value = route;
  }

  show(screen: Screen): void {
    this.navigate({ screen });
  }

  /** Opens a panel over the screen, in place of any other. */
  open(panel: Panel): void {
    this.navigate({ screen: this.route.screen, panel });
  }

  /** Closes the panel, or else goes up to the screen that this one was opened from. */
  readonly back = (): void => this.navigate(trailOf(this.route).at(-2) ?? this.route);

  /** Goes back to where the visitor was before a room or a link, whose `fragment` may stay. */
  leave(fragment?: string): void {
    this.show({ ...(this.#own ?? this.#usual()), fragment });
  }

  /** The game on screen is no more. */
  startAfresh(): void {
    this.show(this.#usual());
  }

  /** Calls `follow` now and at every change, until the function that it returns is called. */
  subscribe(follow: (route: Route) => void): () => void {
    return this.#route.subscribe(follow);
  }
}
