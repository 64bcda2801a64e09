import type { ComponentChildren, JSX } from "preact";
import type { App } from "../app/app";
import { IconButton } from "../ui/icons";
import styles from "./panels.css?inline";

interface Props {
  app: App;
  title: string;
  wide?: boolean;
  /** Stays in view while the rest scrolls. */
  foot?: ComponentChildren;
  children: ComponentChildren;
}

/** It covers the game alone and holds no focus captive, as the rest of the page is the host's. */
export function Dialog({ app, title, wide, foot, children }: Props): JSX.Element {
  const close = (): void => app.show(null);
  app.screen.adopt(styles);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    close();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape and the button close it too
    <div
      class="veil"
      onKeyDown={onKeyDown}
      onPointerDown={({ target, currentTarget }) => {
        currentTarget.onclick = target === currentTarget ? close : null;
      }}
    >
      <div class={wide ? "dialog wide" : "dialog"} role="dialog" aria-label={title} tabIndex={-1}>
        <div class="head">
          <h2>{title}</h2>
          <IconButton icon="close" label={app.language.pages?.close ?? ""} onClick={close} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <div class="body" tabIndex={0}>
          {children}
        </div>
        {foot && <div class="foot choices">{foot}</div>}
      </div>
    </div>
  );
}
