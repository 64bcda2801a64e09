import { useId, useMemo, useState } from "preact/hooks";
import type { App, Part } from "../app/app";
import { botVersion } from "../core/generated/core.js";
import { study } from "../core/specs";
import { Dialog } from "../panels/dialog";
import { Field, NameInput } from "../panels/fields";
import { canChallenge } from "../play/local-table";
import type { Table } from "../play/table";
import type { Link } from "./link";
import { LinkBox } from "./link-box";

type Kind = Link["kind"];

/** The links that suit a table, in the order of offering. */
function linksOf(app: App, table: Table): Link[] {
  const { room } = app.lobby.showing;
  const players = table.players.map(({ name, level }) => ({ name, level }));
  const { record, seed } = table.game;
  const links: (Link | false | undefined)[] = [
    canChallenge(table) && { kind: "challenge", record, players, seed, botVersion: botVersion() },
    room && { kind: "room", ...room },
    table.view.state.phase !== "over" && { kind: "position", record, players },
    table.wholeRecord.includes(" ") && { kind: "replay", record: table.wholeRecord, players },
    { kind: "rules", spec: table.setup.spec },
  ];
  return links.filter((link) => !!link);
}

/** The game as it stands: live, finished, or to be played on. */
function likeliest(app: App, table: Table): Kind {
  if (study(table.wholeRecord).view().state.phase === "over") return "replay";
  return app.lobby.showing.room ? "room" : "position";
}

export function share(app: App, wanted?: Kind): void {
  const { table } = app.lobby;
  if (!table) return;
  const links = linksOf(app, table);
  const first = wanted ?? likeliest(app, table);
  const Share: Part = (props) => {
    const { t, p } = props;
    const group = useId();
    const [kind, setKind] = useState(first);
    const { name } = app.settings;
    const link = useMemo(() => {
      const chosen = links.find((other) => other.kind === kind) as Link;
      if (chosen.kind !== "challenge") return chosen;
      return {
        ...chosen,
        players: chosen.players.map((one) => (one.level ? one : { ...one, name })),
      };
    }, [kind, name]);
    const offered = links.map((other) => other.kind);
    const pending = !offered.includes("challenge") && !offered.includes("room");
    return (
      <Dialog app={app} title={t.bar.share}>
        <fieldset aria-label={p.share.what}>
          {[...(pending ? (["challenge"] as const) : []), ...offered].map((other) => {
            const { name: title, about } = p.share.kinds[other];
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
                  {title} <small>{possible ? about : p.share.challengeLater}</small>
                </span>
              </label>
            );
          })}
        </fieldset>
        {kind === "challenge" && (
          <Field label={p.share.yourName}>
            <NameInput
              label={p.share.yourName}
              value={name}
              onChange={(typed) => app.choose({ name: typed })}
            />
          </Field>
        )}
        <LinkBox {...props} link={link} sendAtOnce={first !== "challenge"} />
      </Dialog>
    );
  };
  app.show(Share);
}
