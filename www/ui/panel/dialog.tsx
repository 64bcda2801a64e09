import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { IconButton } from "../icons";
import { scrollByKey } from "../keys";
import { useShell } from "../shell";
import styles from "./panels.css?inline";

interface Props {
  title: string;
  wide?: boolean;
  /** Without it, closing goes back one step. */
  onClose?(): void;
  /** Stays in view while the rest scrolls. */
  foot?: ComponentChildren;
  children: ComponentChildren;
}

/** It covers the game alone and holds no focus captive, as the rest of the page is the host's. */
export function Dialog({ title, wide, foot, onClose, children }: Props): JSX.Element {
  const { router, texts, adopt } = useShell();
  const close = onClose ?? router.back;
  const body = useRef<HTMLDivElement>(null);
  adopt(styles);

  function onKeyDown(event: KeyboardEvent): void {
    if (body.current) scrollByKey(event, body.current);
    if (event.key !== "Escape" || event.repeat) return;
    // A `<dialog>` around the game closes by the key's default, not by a listener.
    event.preventDefault();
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
          <IconButton icon="close" label={texts.panels.close} onClick={close} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <div ref={body} class="body" tabIndex={0}>
          {children}
        </div>
        {foot && <div class="foot choices">{foot}</div>}
      </div>
    </div>
  );
}
