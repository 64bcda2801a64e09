import type { ComponentChildren, JSX } from "preact";
import { type Address, withAddress } from "../../state/openings";
import { useShell } from "../../ui/shell";

interface Props {
  /** A screen's address, or else another page's. */
  to: Address | string;
  /** Goes there without loading the page again. */
  onPress(): void;
  class?: string;
  lang?: string;
  children: ComponentChildren;
  [attribute: `${"data" | "aria"}-${string}`]: string | boolean | undefined;
}

/** On the site it is a link, which works before any script has. An embed has no addresses. */
export function Link({ to, onPress, ...rest }: Props): JSX.Element {
  const { config } = useShell();
  if (!config.history) return <button type="button" onClick={onPress} {...rest} />;
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    onPress();
  }
  const href = typeof to === "string" ? to : withAddress(config.query, to);
  // A crawler that followed it would open a room.
  const rel = typeof to !== "string" && to.mode === "friends" ? "nofollow" : undefined;
  return <a href={href} rel={rel} onClick={follow} {...rest} />;
}
