// Which lazy folder serves each part of the route. Nothing else names a feature.

import type { ComponentType } from "preact";
import { compileAdvice } from "../core/advice";
import { lazily } from "../core/load";
import { loadSaves } from "../core/saves";
import { open as openDiagram } from "../features/diagram/screen";
import type { Panel, Screen } from "../state/route";
import type { OpenScreen, PanelProps, Shell } from "../ui/shell";

/** What a panel's folder exports as `Panel`. */
export type LazyPanel = ComponentType<{ panel: Panel }>;

type Screens = {
  [Kind in Exclude<Screen["kind"], "game">]: () => Promise<{ open: OpenScreen<Kind> }>;
};
type Panels = {
  [Kind in Panel["kind"]]: () => Promise<{ Panel: ComponentType<PanelProps<Kind>> }>;
};

/** For a feature that reads or writes links, files or progress. */
const withSaves = async <T>(loading: Promise<T>): Promise<T> =>
  (await Promise.all([lazily(loading), loadSaves()]))[0];

/** For a feature that asks the master first, and keeps progress later. Each use reports a failure. */
function withAdvice<T>(loading: Promise<T>): Promise<T> {
  compileAdvice()
    .then(() => loadSaves())
    .catch(() => {});
  return loading;
}

export const loadKiosk = (): Promise<typeof import("../features/kiosk/kiosk")> =>
  lazily(import("../features/kiosk/kiosk"));

export const loadToday = (): Promise<typeof import("../features/today/extras")> =>
  withSaves(import("../features/today/extras"));

/** A list is no worse for news that failed to load. */
export const followRooms = (shell: Shell, signal: AbortSignal): unknown =>
  withSaves(import("../features/rooms/status")).then(
    (rooms) => rooms.followRooms(shell, signal),
    () => {},
  );

const SCREENS: Screens = {
  home: () => import("../features/home/home"),
  replay: () => import("../features/analysis/screen"),
  // It is small, and a lazy diagram must be drawn in the instant before a print.
  diagram: async () => ({ open: openDiagram }),
  retry: () => import("../features/analysis/retry"),
  lesson: () => import("../features/lesson/screen"),
  puzzle: () => withAdvice(import("../features/puzzle/screen")),
  room: () => withSaves(import("../features/rooms/screen")),
  group: () => import("../features/rooms/group/screen"),
  seat: () => withSaves(import("../features/rooms/seat")),
  "by-link": () => withSaves(import("../features/by-link/screen")),
  link: () => withSaves(import("../features/share/follow")),
  attract: () => import("../features/kiosk/kiosk"),
};

const PANELS: Panels = {
  menu: () => import("../features/menu/panel"),
  library: () => withSaves(import("../features/library/panel")),
  dice: async () => (await Promise.all([import("../features/dice/panel"), compileAdvice()]))[0],
  log: () => import("../features/game-log/panel"),
  "set-up": () => import("../features/set-up/panel"),
  rules: () => import("../features/rules/panel"),
  history: () => import("../features/history/panel"),
  result: () => withSaves(import("../features/today/panel")),
  share: () => withSaves(import("../features/share/panel")),
  record: () => withSaves(import("../features/library/record")),
  print: () => import("../features/print/panel"),
  invite: () => withSaves(import("../features/rooms/invite")),
  "by-link": () => withSaves(import("../features/by-link/panel")),
  send: () => withSaves(import("../features/by-link/send")),
  room: () => withSaves(import("../features/rooms/panels")),
  group: () => import("../features/rooms/group/panel"),
  leave: () => withSaves(import("../features/rooms/leave")),
};

/** Starts to fetch the screen or panel that a `mode` is named after, if there is one. */
export function preloadFeature(mode: string): Promise<unknown> | undefined {
  const features = new Map<string, () => Promise<unknown>>(
    Object.entries({ ...PANELS, ...SCREENS, kiosk: loadKiosk }),
  );
  return mode === "diagram" ? undefined : features.get(mode)?.();
}

export const loadScreen = async (kind: keyof Screens): Promise<OpenScreen<Screen["kind"]>> =>
  (await lazily<{ open: unknown }>(SCREENS[kind]())).open as OpenScreen<Screen["kind"]>;

/** A panel's module may `prepare` what it needs, such as texts of its own. */
export async function loadPanel({ kind }: Panel, shell: Shell): Promise<LazyPanel> {
  const module = await lazily<{ Panel: unknown; prepare?(shell: Shell): unknown }>(PANELS[kind]());
  await module.prepare?.(shell);
  return module.Panel as LazyPanel;
}
