import type { JSX } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { botVersion, lengthOf, openUnseeded } from "../../core/bindings";
import { isFinished } from "../../core/saves";
import type { Link } from "../../core/types";
import { canChallenge } from "../../play/against-bots";
import { playersFor } from "../../play/players";
import type { Table } from "../../play/table";
import type { Room } from "../../state/route";
import { dayTitle } from "../../text/format";
import type { PanelTexts } from "../../text/texts";
import { Dialog } from "../../ui/panel/dialog";
import { Field, NameInput } from "../../ui/panel/fields";
import { LinkBox } from "../../ui/panel/link-box";
import { type PanelProps, type Shell, useShell } from "../../ui/shell";

type SharedLink = Link & { kind: keyof PanelTexts["share"]["kinds"] };
type Kind = SharedLink["kind"];

/** The links that suit a table, in the order of offering. */
function linksOf(table: Table, room?: Room): SharedLink[] {
  const players = table.players.map(({ name, level }) => ({ name, level }));
  const { record, seed } = table.game;
  const links: (SharedLink | false | undefined)[] = [
    !!table.day && { kind: "day", date: table.day },
    canChallenge(table) && { kind: "challenge", record, players, seed, botVersion: botVersion() },
    room && { kind: "room", ...room },
    table.view.state.phase !== "over" && { kind: "position", record, players },
    lengthOf(table.wholeRecord) > 0 && { kind: "replay", record: table.wholeRecord, players },
    table.isReplay && {
      kind: "analysis",
      record: table.wholeRecord,
      players,
      at: table.steps.length,
    },
    { kind: "rules", spec: table.setup.spec },
  ];
  return links.filter((link) => !!link);
}

/** Rules with other than the usual seats go as their first position. A lone player's name stays here. */
function withSeats(rules: SharedLink, { setup, players, ownSeats }: Table): SharedLink {
  const usual = playersFor(setup.seats, []);
  if (players.every(({ level }, seat) => level === usual[seat]?.level)) return rules;
  const seated = players.map(({ name, level }) => ({
    name: ownSeats.length > 1 ? name : "",
    level,
  }));
  return { kind: "position", record: setup.spec, players: seated };
}

/** The game as it stands: live, finished, or to be played on. */
function likeliest(table: Table, room?: Room): Kind {
  if (table.day) return "day";
  if (table.steps.length && table.game.record !== table.wholeRecord) return "analysis";
  if (openUnseeded(table.wholeRecord).view().state.phase === "over") return "replay";
  return room ? "room" : "position";
}

function Share({ table, wanted }: { table: Table; wanted?: Kind }): JSX.Element {
  const { router, settings, texts } = useShell();
  const { play, panels } = texts;
  const { screen } = router.route;
  const room = screen.kind === "room" ? screen.room : undefined;
  const [links] = useState((): SharedLink[] =>
    screen.kind === "puzzle"
      ? [{ kind: "puzzle", record: screen.record ?? "" }]
      : linksOf(table, room),
  );
  const [first] = useState(
    () =>
      links.find(({ kind }) => kind === wanted || kind === "puzzle")?.kind ??
      likeliest(table, room),
  );
  const group = useId();
  const [kind, setKind] = useState(first);
  const [name, setName] = useState(
    table.players[table.ownSeats[0] ?? -1]?.name || settings.now.name,
  );
  const link = useMemo(() => {
    const chosen = links.find((other) => other.kind === kind) as Link;
    if (chosen.kind === "rules" && screen.kind === "game") return withSeats(chosen, table);
    if (chosen.kind !== "challenge") return chosen;
    return {
      ...chosen,
      players: chosen.players.map((one) => (one.level ? one : { ...one, name })),
    };
  }, [kind, name]);
  const offered = links.map((other) => other.kind);
  const pending =
    table.setup.hasChoices && !offered.some((one) => ["challenge", "room", "puzzle"].includes(one));
  return (
    <Dialog title={play.bar.share}>
      <fieldset aria-label={panels.share.what}>
        {[...(pending ? (["challenge"] as const) : []), ...offered].map((other) => {
          const { about } = panels.share.kinds[other];
          const title =
            other === "day" ? dayTitle(texts, table.day ?? "") : panels.share.kinds[other].name;
          const possible = offered.includes(other);
          return (
            <label key={other} class="check">
              <input
                type="radio"
                name={group}
                value={other}
                checked={other === kind}
                disabled={!possible}
                onChange={() => setKind(other)}
              />
              <span>
                {title} <small>{possible ? about : panels.share.challengeLater}</small>
              </span>
            </label>
          );
        })}
      </fieldset>
      {kind === "challenge" && (
        <Field label={panels.share.yourName}>
          <NameInput
            label={panels.share.yourName}
            value={name}
            onChange={(typed) => {
              setName(typed);
              settings.choose({ name: typed });
            }}
          />
        </Field>
      )}
      <LinkBox link={link} sendAtOnce={first !== "challenge"} />
    </Dialog>
  );
}

export function Panel({ panel }: PanelProps<"share">): JSX.Element | null {
  const { match } = useShell();
  return match && <Share table={match.table} wanted={panel.link} />;
}

/** In a game by link, what there is to share is the turn. A friend could not go on from any other link. */
export function prepare({ library, router }: Shell): void {
  const { screen, panel } = router.route;
  const saved =
    screen.kind === "by-link" && panel?.kind === "share" && library.get(screen.id ?? "");
  if (saved && (!isFinished(saved) || saved.standing === "unsent")) router.open({ kind: "send" });
}
