// Who is in the group, and once it has started, how they stand.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { groupsTexts as catalogue } from "../../../text/generated";
import { IconButton } from "../../../ui/icons";
import { useShell } from "../../../ui/shell";
import type { Standing } from "../protocol.generated";
import type { GroupClient } from "./client";

interface Props {
  group: GroupClient;
  standings: readonly Standing[];
  ranked: boolean;
}

export function Standings({ group, standings, ranked }: Props): JSX.Element {
  const { texts } = useShell();
  const words = texts.of(catalogue);
  // Rows move as results come in, so a removal takes a second press, which names the person.
  const [doubted, setDoubted] = useState<number | null>(null);
  const done = standings.filter(({ status }) => status === "done").length;
  return (
    <section class="standings" aria-label={words.standings}>
      <p role="status">
        {words.people({ count: standings.length })} {done > 0 && `· ${words.done({ count: done })}`}
      </p>
      <ol>
        {standings.map(({ member, name, place, won, played, status }) => (
          <li key={member} data-member={status}>
            {ranked && <small>{won > 0 && place}</small>} <bdi>{name}</bdi>{" "}
            {ranked && (
              <>
                <small>{status !== "playing" && words.status[status]}</small>{" "}
                <b aria-hidden="true">
                  {won}
                  <small>/{played}</small>
                </b>
                <span class="unseen">{words.score({ won, played })}</span>
              </>
            )}
            <IconButton
              icon="close"
              label={words.remove({ name })}
              aria-expanded={member === doubted}
              onClick={() => setDoubted(member === doubted ? null : member)}
            />
            {member === doubted && (
              <button
                type="button"
                data-remove
                onClick={() => group.ask({ type: "remove", member })}
              >
                {words.yesRemove({ name })}
              </button>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
