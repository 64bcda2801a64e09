// A link, and the ways to hand it on.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Link } from "../../core/types";
import { addressOf, reachOf } from "../../state/link-address";
import { useShell } from "../shell";
import { copy } from "./clipboard";
import { Field } from "./fields";
import { Qr } from "./qr";

interface Props {
  link: Link;
  /** The press that opened the panel also sends the link. */
  sendAtOnce?: boolean;
  /** A sentence that goes with the link. */
  text?: string;
  /** Said once it is on the clipboard, in place of the usual words. */
  copied?: string;
  /** The button's words, where more than a link is sent. */
  label?: string;
  /** It has been shared, copied, or shown as a code. */
  onSent?(): void;
}

export function LinkBox({ link, sendAtOnce, text, onSent, ...props }: Props): JSX.Element {
  const { config, texts } = useShell();
  const { play, panels } = texts;
  const words = panels.share;
  const address = addressOf(config, link);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<[address: string | null, worked: boolean]>([null, false]);
  const [showsQr, setShowsQr] = useState(false);
  const reach = address
    ? (reachOf(address) ?? ("server" in link ? reachOf(link.server) : null))
    : "none";
  const hasSheet = Boolean(address && navigator.canShare?.({ url: address }));

  async function send(): Promise<void> {
    const { current } = field;
    if (!address || !current) return;
    if (hasSheet) {
      const failure = await navigator.share({ title: play.title, text, url: address }).then(
        () => null,
        ({ name }: Error) => name,
      );
      if (!failure) onSent?.();
      // The visitor may have closed the sheet; any other failure is the page's refusal.
      if (!failure || failure === "AbortError") return;
    }
    const worked = await copy(current, text ? `${text}\n${address}` : address);
    setCopied([address, worked]);
    if (worked) onSent?.();
  }

  function toggleQr(): void {
    setShowsQr(!showsQr);
    if (!showsQr) onSent?.();
  }

  /** A part of the link is of no use to a friend. */
  function copiedByHand({ selectionStart, selectionEnd, value }: HTMLInputElement): void {
    if (selectionStart === 0 && selectionEnd === value.length) onSent?.();
  }

  // Forward or a reload may open the panel too, and nobody has asked for anything then.
  const pressed = sendAtOnce && navigator.userActivation?.isActive !== false;
  useLayoutEffect(() => void (pressed && !(hasSheet && reach) && send()), []);

  return (
    <>
      {address && (
        <>
          <Field label={words.link}>
            <input
              ref={field}
              type="text"
              dir="ltr"
              data-link
              readOnly
              value={address}
              onCopy={({ currentTarget }) => copiedByHand(currentTarget)}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
          </Field>
          <div class="choices">
            <button type="button" class="primary" onClick={send}>
              {props.label ?? (hasSheet ? words.send : words.copy)}
            </button>
            <button type="button" aria-expanded={showsQr} onClick={toggleQr}>
              {words.qr}
            </button>
          </div>
          <p class={props.copied ? undefined : "note"} role="status">
            {copied[0] === address
              ? copied[1]
                ? (props.copied ?? words.copied)
                : words.copyByHand
              : "\u00a0"}
          </p>
          {showsQr && <Qr panels={panels} text={address} />}
        </>
      )}
      {reach && (
        <p class="warning">
          <b>{words.reach[reach]}</b>{" "}
          {"server" in link && reach === "computer" && `${words.hostAtHome} `}
          {"server" in link ? words.hostPublicly : words.publish}
        </p>
      )}
    </>
  );
}
