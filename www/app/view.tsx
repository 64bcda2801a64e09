// Puts what the presenter has opened into the screen's frame. It is there while the element is on a page.
import { computed, type ReadonlySignal } from "@preact/signals";
import type { ComponentChild, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Density } from "../board/picture";
import { sameScreen } from "../state/route";
import { directionOf } from "../text/format";
import baseStyles from "../ui/base.css?inline";
import { keepFocus } from "../ui/focus";
import { addFonts } from "../ui/fonts";
import { Game } from "../ui/game/game";
import gameStyles from "../ui/game/game.css?inline";
import hostStyles from "../ui/host.css?inline";
import { survivePageTranslation } from "../ui/page-translation";
import { Root } from "../ui/root";
import { type Shell, ShellContext } from "../ui/shell";
import type { Device } from "./device";
import { updateDocument } from "./document";
import type { Presenter } from "./presenter";

/** A feature that stands over the game for as long as the element's mode lasts. */
export interface Overlay {
  readonly overlay: ComponentChild;
  run(element: HTMLElement, signal: AbortSignal): void;
}

interface Props {
  shell: Shell;
  root: ShadowRoot;
  start: ReadonlySignal<{ presenter: Presenter; kiosk: ReadonlySignal<Overlay | null> }>;
  announcements: ReadonlySignal<{ id: number; text: string }[]>;
  device: Device;
}

export const STYLES = [baseStyles, gameStyles, hostStyles];

/** Keeps the screen in step with the device, the language and the focus. Returns what ends that. */
function followPage({ shell, root, device }: Props): () => void {
  const { settings, texts, config } = shell;
  const mounted = new AbortController();
  device.follow(mounted.signal);
  keepFocus(root, config.ownsPage, mounted.signal);
  survivePageTranslation(root, mounted.signal);
  const loadTexts = (): void => shell.track(texts.load(), loadTexts);
  for (const cause of [computed(() => settings.now.lang), texts.pageLanguages])
    mounted.signal.addEventListener("abort", cause.subscribe(loadTexts));
  return () => mounted.abort();
}

/** The site's own page declares the faces itself. */
const hasFonts = (): boolean =>
  [...document.fonts].some(({ family }) => family.includes("Sticks and Beans"));

export function View(props: Props): JSX.Element {
  const { shell, start, announcements, device } = props;
  const { config, router, texts, look } = shell;
  const { presenter, kiosk } = start.value;
  const [shown, open] = [presenter.shown.value, presenter.panel.value];
  const { title } = texts.play;
  useLayoutEffect(() => followPage(props), []);
  useLayoutEffect(() => {
    if (config.ownsPage) updateDocument(texts.code, title, look.dark);
  }, [texts.code, title, look.dark]);
  // An embed's first moves do without the heading face. Arabic's sets all of its text.
  const inPlay = !shown || ("match" in shown && shown.match.phase.kind !== "over");
  const always = config.ownsPage || !config.linksOut || directionOf(texts.code) === "rtl";
  const wantsFonts = Boolean(!inPlay || open || always);
  useLayoutEffect(() => {
    if (wantsFonts && !hasFonts()) addFonts();
  }, [wantsFonts]);
  // A panel is about the screen under it, so it waits for that.
  const arrived =
    shown &&
    sameScreen(shown.screen, router.route.screen) &&
    ("match" in shown || ["home", "group"].includes(shown.screen.kind));
  return (
    <ShellContext value={shell}>
      <Density value={device.pixelRatio.value}>
        <Root
          page={shown && ("match" in shown ? <Game {...shown} /> : <shown.Page />)}
          panel={arrived && open && <open.View key={open.panel} panel={open.panel} />}
          overlay={kiosk.value?.overlay}
          colours={device.hostColours}
          announcements={announcements.value}
        />
      </Density>
    </ShellContext>
  );
}
