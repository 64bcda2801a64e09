// A visitor at a group's door, and a member who has no game yet.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { setupOf } from "../../../core/specs";
import { groupsTexts as catalogue } from "../../../text/generated";
import { Field, NameInput } from "../../../ui/panel/fields";
import { SampleBoard } from "../../../ui/sample";
import { useShell } from "../../../ui/shell";
import type { GroupView } from "../protocol.generated";
import type { GroupClient } from "./client";
import { GroupBar } from "./parts";

type Props = { group: GroupClient; view: GroupView };

function Door({ group, view }: Props): JSX.Element {
  const { texts } = useShell();
  const { panels } = texts;
  // Never the name that this browser last used, which may be somebody else's.
  const [name, setName] = useState("");
  const join = (): void => group.join(name);
  return (
    // A sandboxed frame may forbid forms, so Enter is handled here.
    <form
      class="stack"
      onKeyDown={(event) => {
        if (event.key !== "Enter" || event.isComposing) return;
        event.preventDefault();
        join();
      }}
    >
      {view.typedNames && (
        <Field label={panels.share.yourName}>
          <NameInput label={panels.share.yourName} value="" onChange={setName} />
        </Field>
      )}
      <button type="button" class="primary" data-join data-lead onClick={join}>
        {panels.room.join}
      </button>
    </form>
  );
}

function Welcome({ group, view }: Props): JSX.Element {
  const { router, texts } = useShell();
  const words = texts.of(catalogue);
  const { you, spec, code } = view;
  const { game } = useMemo(() => setupOf(spec), [spec]);
  const shut = view.locked ? words.locked : view.full && words.full;
  const parted = group.parted.value && words.parted[group.parted.value];
  return (
    <div class="welcome">
      <SampleBoard game={game} />
      <div class="stack">
        <div role="status">
          <small>{you ? words.youAre : words.group}</small>{" "}
          <h3 tabIndex={-1} data-lead={you ? "" : undefined} data-name={you?.name}>
            <bdi>{you?.name ?? code}</bdi>
          </h3>{" "}
          <p>{you ? (view.started ? words.looking : words.waiting) : shut || parted}</p>
        </div>
        {!you && !shut && <Door group={group} view={view} />}
        {you && (
          <div class="choices">
            <button type="button" onClick={() => router.open({ kind: "rules", spec })}>
              {texts.play.bar.rules}
            </button>
            <button type="button" data-hand-over onClick={() => group.handOver()}>
              {words.handOver}
            </button>
          </div>
        )}
      </div>
    </div>
  );
}

export function Lobby({
  group,
  view,
}: {
  group: GroupClient;
  view: GroupView | null;
}): JSX.Element {
  return (
    <>
      <GroupBar spec={view?.spec} />
      {view && <Welcome group={group} view={view} />}
    </>
  );
}
