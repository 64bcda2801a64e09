import type { Signal } from "@preact/signals";
import type { ComponentChild, JSX } from "preact";
import { useRef } from "preact/hooks";
import { useSize } from "../board/picture";
import { startAudio } from "../board/sound";
import { directionOf } from "../text/format";
import { supported } from "../text/languages";
import { StorageFull } from "../text/problem";
import { ColourProbe, type HostColours } from "./host-colours";
import { IconButton } from "./icons";
import { keepKey, noteKey } from "./keys";
import { Logo } from "./logo";
import { useShell } from "./shell";
import { Slot } from "./slot";

const DOUBLE_CLICK_MILLISECONDS = 500;
const DOUBLE_CLICK_PIXELS = 12;

interface Props {
  page: ComponentChild;
  panel: ComponentChild;
  /** It stands over both, as a kiosk's attract screen does. */
  overlay: ComponentChild;
  colours: Signal<HostColours>;
  announcements: readonly { id: number; text: string }[];
}

function Problems(): JSX.Element | null {
  const { problems, texts, reload, router } = useShell();
  const { shown, describe } = problems;
  const retry = shown.findLast((one) => one.retry)?.retry;
  // After a release, the files that this page has yet to load are gone.
  const offersReload =
    !import.meta.env.INLINE && shown.some(({ problem }) => problem.code === "load");
  if (!shown.length) return null;
  function tryAgain(): void {
    problems.moveOn();
    retry?.();
  }
  return (
    <div class="problems">
      <div role="alert">
        {shown.map(({ problem }) => (
          <p key={describe(problem)}>{describe(problem)}</p>
        ))}
      </div>
      {offersReload && (
        <button type="button" data-reload onClick={reload}>
          {texts.play.problems.reload}
        </button>
      )}
      {shown.some(({ problem }) => problem instanceof StorageFull) && (
        <button type="button" onClick={() => router.open({ kind: "library" })}>
          {texts.play.problems.saveFile}
        </button>
      )}
      {retry && (
        <button type="button" onClick={tryAgain}>
          {texts.play.problems.tryAgain}
        </button>
      )}
      <IconButton
        icon="close"
        label={texts.play.dismiss}
        onClick={() => problems.keep(() => false)}
      />
    </div>
  );
}

/** The page's own title, label and logo. */
function Byline(): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  // A label too long for the screen scrolls, which the keyboard must be able to do.
  const { height } = useSize(ref);
  return (
    <div class="byline">
      <Logo />
      <div ref={ref} tabIndex={(ref.current?.scrollHeight ?? 0) > height + 4 ? 0 : undefined}>
        <Slot name="title" />
        <Slot name="label" />
      </div>
    </div>
  );
}

export function Root({ page, panel, overlay, colours, announcements }: Props): JSX.Element {
  const { config, router, settings, texts, look } = useShell();
  const lastClick = useRef<MouseEvent | null>(null);

  /** The second half of a double click would press whatever the first half put under it. */
  function onClickCapture(event: MouseEvent): void {
    if (event.isTrusted && settings.now.sound) startAudio();
    const last = lastClick.current;
    const repeats =
      last &&
      event.detail > 1 &&
      event.timeStamp - last.timeStamp < DOUBLE_CLICK_MILLISECONDS &&
      Math.hypot(event.x - last.x, event.y - last.y) < DOUBLE_CLICK_PIXELS;
    if (repeats && !(event.target as Element).closest("[data-repeats], label, input")) {
      event.stopPropagation();
      event.preventDefault();
    } else lastClick.current = event;
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps keys from the page
    <div
      class={`app${config.mode === "kiosk" ? " kiosk" : ""}${settings.now.largeText ? " large" : ""}${supported(texts.code) ? "" : " foreign"}`}
      lang={texts.code}
      dir={directionOf(texts.code)}
      data-theme={look.dark ? "dark" : "light"}
      onClickCapture={onClickCapture}
      data-gold={colours.value.gold}
      onKeyDownCapture={noteKey}
      onKeyDown={keepKey}
      onKeyPress={keepKey}
      onKeyUp={keepKey}
    >
      <ColourProbe night={look.dark} onChange={(now) => (colours.value = now)} />
      <div class="frame">
        <Problems />
        <Byline />
        <div class="content">
          <div class="page" inert={Boolean(panel || overlay)}>
            {page}
          </div>
          <div class={router.route.panel?.fills ? "over fills" : "over"} inert={Boolean(overlay)}>
            {panel}
          </div>
          {overlay}
        </div>
      </div>
      <div class="unseen" role="log" aria-live="polite" aria-relevant="additions">
        {announcements.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </div>
  );
}
