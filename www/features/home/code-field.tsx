import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { lastGroup } from "../../state/last-group";
import { useShell } from "../../ui/shell";
import styles from "./code-field.css?inline";

/** With room for spaces between the characters. */
const LONGEST = 24;

/** A group's code. On the site it is a form, which works before any script has. */
export function CodeField({ server }: { server: string }): JSX.Element {
  const { adopt, router, storage, texts } = useShell();
  const { groupCode, go } = texts.lobby.home;
  const field = useRef<HTMLInputElement>(null);
  adopt(styles);
  // A sandboxed frame may forbid forms, so the press is handled before it submits.
  function enter(event: Event): void {
    event.preventDefault();
    const code = field.current?.value.trim();
    if (code) router.show({ kind: "group", code });
    else field.current?.focus();
  }
  return (
    <form class="code-field">
      <input
        ref={field}
        name="join"
        aria-label={groupCode}
        placeholder={groupCode}
        defaultValue={lastGroup(storage, server)?.code}
        maxLength={LONGEST}
        required
        autocapitalize="characters"
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
      />
      <button type="submit" onClick={enter}>
        {go}
      </button>
    </form>
  );
}
