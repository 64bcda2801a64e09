// What app/ hands to the screens and the features.

import type { ReadonlySignal } from "@preact/signals";
import { type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Frame, Look, Pointed } from "../board/art";
import type { Bot } from "../play/bot";
import type { Match } from "../play/match";
import type { Table } from "../play/table";
import type { Tips } from "../play/tips";
import type { Config } from "../state/config";
import type { Library } from "../state/library";
import type { Problems } from "../state/problems";
import type { Panel, Screen } from "../state/route";
import type { Router } from "../state/router";
import type { Preferences } from "../state/settings";
import type { LocalStore } from "../state/storage";
import type { Texts } from "../state/texts";

export interface Shell {
  readonly config: Config;
  readonly storage: LocalStore;
  readonly settings: Preferences;
  readonly texts: Texts;
  readonly problems: Problems;
  readonly library: Library;
  readonly router: Router;
  readonly bot: Bot;
  /** The game on screen, if there is one. */
  readonly match: Match | null;
  readonly look: Look;
  readonly reducedMotion: boolean;
  /** Says something to screen readers. */
  announce(text: string): void;
  /** Work that the element's `ready` waits for. A failure is shown rather than thrown. */
  track(work: Promise<unknown>, retry?: () => void): void;
  /** Keeps the library's rooms up to date, until the signal ends it. */
  followRooms(signal: AbortSignal): void;
  /** Fetches a screen that is likely to be next. */
  prefetch(kind: Exclude<Screen["kind"], "game">): Promise<unknown>;
  /** Adds a feature's styles. */
  adopt(css: string): void;
  /** Reloads the page, into the latest release. Without a connection it only reports that. */
  reload(): void;
}

/** What a feature changes about the game screen. */
export interface Extras {
  /** A row of its own controls. */
  Strip?: ComponentType;
  /** These stand in for the toolbar, the status line, the buttons that play on, and the ending. */
  Toolbar?: ComponentType<{ match: Match }>;
  Status?: ComponentType<{ match: Match }>;
  Controls?: ComponentType<{ match: Match }>;
  Ending?: ComponentType<{ match: Match }>;
  /** What is special about this game, in a line over the status. */
  occasion?(): string;
  /** What the player is asked to do, where that is not the usual prompt. */
  task?(): string;
  /** Places to point out on the board. */
  pointed?: ReadonlySignal<readonly Pointed[] | undefined>;
  /** A way to draw in place of the last move's. */
  trace?: ReadonlySignal<Frame["trace"]>;
  /** A game that plays itself for show: it makes no sound and tells nobody. */
  silent?: boolean;
}

/** What a screen puts on show: a table, or else a whole page, which may picture one. */
export type Contents = ({ table: Table } & Extras) | { Page: ComponentType; table?: Table };

/** A lazy screen. It may call `show` again later; that is ignored once the route has moved on. */
export type OpenScreen<Kind extends Screen["kind"]> = (
  shell: Shell,
  screen: Screen & { kind: Kind },
  show: (contents: Contents) => void,
) => unknown;

/** A lazy panel is given its part of the route. */
export type PanelProps<Kind extends Panel["kind"]> = { panel: Panel & { kind: Kind } };

/** A table that is ready to be drawn. */
export interface Seated extends Extras {
  match: Match;
  tips: Tips;
}

/** Whether the game on screen has a review at its end. */
export const isReviewed = ({ config, router }: Shell): boolean =>
  !config.hidden.includes("review") && router.route.screen.kind !== "attract";

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error("A screen is drawn outside any element.");
  return shell;
}
