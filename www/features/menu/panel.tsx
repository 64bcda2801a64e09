// Everything that has no place on a phone's game screen, grouped by purpose.
import type { JSX } from "preact";
import type { Control } from "../../state/config";
import type { Panel as PanelRoute } from "../../state/route";
import { Languages } from "../../ui/languages";
import { Dialog } from "../../ui/panel/dialog";
import { type Shell, useShell } from "../../ui/shell";
import { Settings } from "./settings";

type Entry = [label: string, open: PanelRoute | (() => void)];
type Group = [heading: string, entries: (Entry | false | undefined)[]];

function groupsOf({ host, navigator, texts, match }: Shell): Group[] {
  const { t, p, lobby } = texts;
  const setup = match?.table.setup;
  const { spec = "", game = "" } = setup ?? {};
  const shows = (control: Control): boolean => !host.hidden.includes(control);
  const plays = setup && host.mode !== "replay" && host.mode !== "puzzle";
  const shares = setup && host.linksOut && shows("share");
  const friends = shares && host.mode === "play";
  const table = match?.table;
  const replay = table?.view.state.phase === "over" &&
    !table.can("seek") && {
      kind: "replay" as const,
      record: table.wholeRecord,
      players: table.players,
    };
  const thisGame: Group[1] = [
    [t.bar.rules, { kind: "rules", spec }],
    plays && [t.bar.learn, () => navigator.show({ kind: "lesson", game })],
    replay && [p.menu.replay, () => navigator.show(replay)],
    [p.menu.moves, { kind: "log", of: "moves" }],
    [p.menu.dice, { kind: "log", of: "throws" }],
    [p.menu.position, { kind: "log", of: "position" }],
    shows("history") && [lobby.home.history, { kind: "history", game }],
  ];
  return [
    [p.menu.groups.game, setup ? thisGame : []],
    [
      p.menu.groups.friends,
      [
        shares && [t.bar.share, { kind: "share" }],
        friends && !!host.server && [t.bar.invite, { kind: "invite" }],
        friends && [host.server ? t.bar.byLink : t.bar.invite, { kind: "by-link", spec }],
        navigator.route.screen.kind === "room" &&
          !!match?.table.ownSeats.length && [p.room.device, { kind: "room", page: "device" }],
        navigator.route.screen.kind === "room" && [p.room.leave, { kind: "leave" }],
      ],
    ],
    [
      p.menu.groups.others,
      [
        plays && shows("set-up") && [p.menu.setUp, { kind: "set-up", spec }],
        host.mode === "play" && [lobby.library.title, { kind: "library" }],
        host.linksOut && shows("set-up") && [p.menu.record, { kind: "record" }],
        host.linksOut && shows("print") && [p.menu.print, { kind: "print", spec: setup?.spec }],
      ],
    ],
  ];
}

export function Panel(): JSX.Element {
  const shell = useShell();
  const { host, navigator, texts } = shell;
  return (
    <Dialog title={texts.t.bar.menu}>
      {groupsOf(shell).map(([heading, all]) => {
        const entries = all.filter((entry) => !!entry);
        return (
          entries.length > 0 && (
            <section key={heading} class="group">
              <h3>{heading}</h3>
              <div class="entries">
                {entries.map(([label, open]) => (
                  <button
                    key={label}
                    type="button"
                    onClick={typeof open === "function" ? open : () => navigator.open(open)}
                  >
                    {label}
                  </button>
                ))}
              </div>
            </section>
          )
        );
      })}
      {!host.hidden.includes("settings") && (
        <>
          <h3>{texts.p.settings.title}</h3>
          <Languages rows />
          <Settings />
        </>
      )}
    </Dialog>
  );
}
