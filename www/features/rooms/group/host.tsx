// The host's screen, made for a projector: the code, who has come, and then every board.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { setupOf } from "../../../core/specs";
import { reachOf } from "../../../state/link-address";
import { groupsTexts as catalogue } from "../../../text/generated";
import { Check } from "../../../ui/panel/fields";
import { Qr } from "../../../ui/panel/qr";
import { FoldedOptions, GameField, PresetField } from "../../../ui/panel/spec-fields";
import { useShell } from "../../../ui/shell";
import type { GroupView } from "../protocol.generated";
import { Boards } from "./boards";
import type { GroupClient } from "./client";
import { GroupBar } from "./parts";
import { Standings } from "./standings";

type Props = { group: GroupClient; view: GroupView };

function Invitation({ group, view }: Props): JSX.Element {
  const { config, texts } = useShell();
  const [words, { share }] = [texts.of(catalogue), texts.panels];
  // Only the site reads a code in its address, and the server has the site.
  const page = new URL((config.history && config.publicPage) || group.server);
  const link = `${new URL(`?join=${view.code}`, page)}`;
  const reach = reachOf(link);
  return (
    <section class="invitation" aria-label={texts.panels.room.invitation}>
      <div>
        <small>{words.goTo}</small>{" "}
        <a href={link} dir="ltr" data-link target="_blank" rel="noreferrer">
          {page.host + page.pathname.replace(/\/(index\.html)?$/, "")}
        </a>{" "}
        <small>{view.locked ? words.locked : view.full ? words.full : words.typeCode}</small>{" "}
        <b dir="ltr" translate={false} data-code={view.code}>
          {view.code}
        </b>
      </div>
      <Qr panels={texts.panels} text={link} />
      {reach && !view.started && (
        <p class="warning">
          <b>{share.reach[reach]}</b> {reach === "computer" && share.hostAtHome}
        </p>
      )}
    </section>
  );
}

function Choices({ group, view }: Props): JSX.Element {
  const { config, texts } = useShell();
  const words = texts.of(catalogue);
  const setup = useMemo(() => setupOf(view.spec), [view.spec]);
  const fields = { texts, setup, onChange: (spec: string) => group.ask({ type: "rules", spec }) };
  return (
    <details class="group-settings" open={!view.started}>
      <summary>{texts.panels.settings.title}</summary>
      <div class="stack">
        <div>
          <Check
            label={words.typedNames}
            value={view.typedNames}
            onChange={(typed) => group.ask({ type: "names", typed })}
          />
          <Check
            label={words.lock}
            value={view.locked}
            onChange={(locked) => group.ask({ type: "lock", locked })}
          />
        </div>
        {!config.hidden.includes("set-up") && (
          <>
            {!config.start && <GameField {...fields} />}
            <PresetField {...fields} />
            <FoldedOptions {...fields} />
          </>
        )}
        <p class="note">{words.kept}</p>
      </div>
    </details>
  );
}

export function HostScreen({ group, view }: Props): JSX.Element {
  const { router, texts } = useShell();
  const words = texts.of(catalogue);
  const { standings = [], tables = [], throws } = group.overview.value ?? {};
  const { spec, started } = view;
  const anyFree = standings.some(({ status }) => status === "waiting" || status === "done");
  const { name, place, won, played } = words.columns;
  return (
    <div class={started ? "hosting started" : "hosting"}>
      <GroupBar spec={spec}>
        {started && (
          <>
            <button
              type="button"
              data-dice
              onClick={() => router.open({ kind: "dice", spec, start: throws })}
            >
              {texts.panels.menu.dice}
            </button>
            <button
              type="button"
              data-csv
              onClick={() => group.ask({ type: "csv", headings: [name, place, won, played] })}
            >
              {words.saveCsv}
            </button>
          </>
        )}
        <button
          type="button"
          class="primary"
          data-pair
          disabled={!anyFree || Boolean(group.trouble.value)}
          onClick={() => group.ask({ type: "pair" })}
        >
          {started ? words.nextRound : words.start}
        </button>
      </GroupBar>
      <Invitation group={group} view={view} />
      {started && <Boards tables={tables} />}
      <Standings group={group} standings={standings} ranked={started} />
      <Choices group={group} view={view} />
    </div>
  );
}
