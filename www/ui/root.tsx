import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { App, Part } from "../app/app";
import { Game } from "./game";
import { Home } from "./home";
import { IconButton } from "./icons";

const DOUBLE_CLICK_MILLISECONDS = 500;
const DOUBLE_CLICK_PIXELS = 12;

/** Draws a lazily loaded part, once its texts are there. */
export function Lazy({ app, part: Loaded }: { app: App; part?: Part | null }): JSX.Element | null {
  const { pages } = app.language;
  return Loaded && pages ? <Loaded app={app} t={app.t} p={pages} /> : null;
}

function Problems({ app }: { app: App }): JSX.Element {
  const dismiss = (): void => {
    app.problems = [];
    app.update();
  };
  return (
    <div class="problems">
      <div role="alert">
        {app.problems.map(app.word).map((text) => (
          <p key={text}>{text}</p>
        ))}
      </div>
      <IconButton icon="close" label={app.t.dismiss} onClick={dismiss} />
    </div>
  );
}

/** A held key presses once. Typing in our fields is not for the page's shortcuts. */
function onKeyDownCapture(event: KeyboardEvent): void {
  const target = event.target as Element;
  if (event.repeat && (event.key === "Enter" || event.key === " ") && target.matches("button")) {
    event.preventDefault();
  }
  const typing = event.key.length === 1 && !event.ctrlKey && !event.metaKey && !event.altKey;
  if (typing && target.matches("input, textarea, select")) event.stopPropagation();
}

export function Root({ app }: { app: App }): JSX.Element {
  const lastClick = useRef<MouseEvent | null>(null);
  const { match } = app.lobby;
  const covered = Boolean(app.panel || app.kiosk?.covers);

  /** The second half of a double click would press whatever the first half put under it. */
  function onClickCapture(event: MouseEvent): void {
    const last = lastClick.current;
    const repeats =
      last &&
      event.detail > 1 &&
      event.timeStamp - last.timeStamp < DOUBLE_CLICK_MILLISECONDS &&
      Math.hypot(event.x - last.x, event.y - last.y) < DOUBLE_CLICK_PIXELS;
    if (repeats && !(event.target as Element).closest("[data-repeats], label, input")) {
      event.stopPropagation();
    } else lastClick.current = event;
  }

  return (
    <div
      class={`app${app.isKiosk ? " kiosk" : ""}${app.settings.largeText ? " large" : ""}`}
      lang={app.language.code}
      data-theme={app.look.dark ? "dark" : "light"}
      onClickCapture={onClickCapture}
      onKeyDownCapture={onKeyDownCapture}
    >
      <div class="frame">
        {app.problems.length > 0 && <Problems app={app} />}
        <div class="content">
          <div class="page" inert={covered}>
            {match ? <Game app={app} match={match} /> : <Home app={app} />}
          </div>
          <div class="over" inert={app.kiosk?.covers}>
            <Lazy app={app} part={app.panel} />
          </div>
          <Lazy app={app} part={app.kiosk?.Overlay} />
        </div>
      </div>
      <div class="unseen" role="log" aria-live="polite" aria-relevant="additions">
        {match?.announcements.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </div>
  );
}
