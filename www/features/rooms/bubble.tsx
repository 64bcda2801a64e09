import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { realClock } from "../../play/clock";
import { roomsTexts as catalogue } from "../../text/generated";
import panelStyles from "../../ui/panel/panels.css?inline";
import { useShell } from "../../ui/shell";
import { Token } from "../../ui/token";
import type { RemoteTable } from "./remote-table";

const SHOWN_MILLISECONDS = 5000;

/** What a player has just said, in the reader's own language. */
export function Bubble({ table }: { table: RemoteTable }): JSX.Element | null {
  const { adopt, announce, settings, texts } = useShell();
  const { phrases } = texts.of(catalogue);
  const said = table.said.value;
  const who = said && texts.narrator(table).who(said.seat);
  // A newer server may know more phrases.
  const text =
    said && settings.now.phrases && Object.hasOwn(phrases, said.phrase) && phrases[said.phrase];
  useLayoutEffect(() => {
    if (!said) return;
    if (text) announce(`${who}: ${text}`);
    const shown = new AbortController();
    realClock.after(SHOWN_MILLISECONDS, shown.signal, () => (table.said.value = null));
    return () => shown.abort();
  }, [said]);
  if (!text) return null;
  adopt(panelStyles);
  return (
    <p class="message bubble" aria-hidden="true">
      <Token game={table.setup.game} seat={said.seat} />
      <span>
        <small>{who}</small> {text}
      </span>
    </p>
  );
}
