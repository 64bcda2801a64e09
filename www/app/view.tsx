// Puts what the presenter has opened into the screen's frame.
import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChild, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Density } from "../board/picture";
import { sameScreen } from "../state/route";
import { directionOf } from "../text/format";
import { Game } from "../ui/game/game";
import { Root } from "../ui/root";
import { type Shell, ShellContext } from "../ui/shell";
import type { Device } from "./device";
import { dressPage } from "./page";
import type { Visit } from "./visit";

/** A feature that stands over the game for as long as the element's mode lasts. */
export interface Overlay {
  readonly overlay: ComponentChild;
  run(element: HTMLElement, signal: AbortSignal): void;
}

interface Props {
  shell: Shell;
  visit: ReadonlySignal<Visit>;
  kiosk: ReadonlySignal<Overlay | null>;
  announcements: ReadonlySignal<{ id: number; text: string }[]>;
  device: Device;
}

/** The site's own page declares the faces itself. The words can be read without them. */
async function loadFonts(): Promise<void> {
  for (const { family } of document.fonts) if (family.includes("Sticks and Beans")) return;
  (await import("../ui/fonts").catch(() => null))?.addFonts();
}

export function View({ shell, visit, kiosk, announcements, device }: Props): JSX.Element {
  const { host, texts, look } = shell;
  const { presenter, navigator } = visit.value;
  const [shown, open] = [presenter.shown.value, presenter.panel.value];
  const { title } = texts.t;
  useLayoutEffect(() => {
    if (host.ownsPage) dressPage(texts.code, title, look.dark);
  }, [texts.code, title, look.dark]);
  // An embed's first moves do without the heading face. Arabic's sets all of its text.
  const plain = !shown || ("match" in shown && shown.match.phase.kind !== "over");
  const whole = host.ownsPage || !host.linksOut || directionOf(texts.code) === "rtl";
  const wantsFonts = Boolean(!plain || open || whole);
  useLayoutEffect(() => void (wantsFonts && shell.track(loadFonts())), [wantsFonts]);
  // A panel is about the screen under it, so it waits for that.
  const arrived =
    shown &&
    sameScreen(shown.screen, navigator.route.screen) &&
    ("match" in shown || shown.screen.kind === "home");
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
