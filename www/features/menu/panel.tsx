// Everything that has no place in the game's bar, grouped by purpose.
import type { JSX } from "preact";
import type { Control } from "../../state/config";
import { newGame, type Panel as PanelRoute } from "../../state/route";
import { Languages } from "../../ui/languages";
import { Dialog } from "../../ui/panel/dialog";
import { type Shell, useShell } from "../../ui/shell";
import { Settings } from "./settings";

type MenuItem = [label: string, open: PanelRoute | (() => void), hook?: `data-${string}`];
type Group = [heading: string, entries: (MenuItem | false | undefined)[]];

function groupsOf({ config, router, texts, match }: Shell): Group[] {
  const { play, panels, lobby } = texts;
  const setup = match?.table.setup;
  const { spec = "", game = "" } = setup ?? {};
  const shows = (control: Control): boolean => !config.hidden.includes(control);
  const plays = setup && config.mode !== "replay" && config.mode !== "puzzle";
  const shares = setup && config.linksOut && shows("share");
  const friends = shares && config.mode === "play";
  const table = match?.table;
  const replay = table?.view.state.phase === "over" &&
    !table.isReplay && {
      kind: "replay" as const,
      record: table.wholeRecord,
      players: table.players,
    };
  const thisGame: Group[1] = [
    [play.bar.rules, { kind: "rules", spec }],
    plays && [play.bar.learn, () => router.show({ kind: "lesson", game })],
    replay && [panels.menu.replay, () => router.show(replay)],
    [panels.menu.moves, { kind: "log", of: "moves" }],
    [panels.menu.dice, { kind: "dice" }],
    [panels.menu.position, { kind: "log", of: "position" }],
    shows("history") && [lobby.home.history, { kind: "history", game }],
  ];
  return [
    [panels.menu.groups.game, setup ? thisGame : []],
    [
      panels.menu.groups.friends,
      [
        shares && [play.bar.share, { kind: "share" }, "data-share"],
        friends && !!config.server && [play.bar.invite, { kind: "invite" }],
        friends && [
          config.server ? play.bar.byLink : play.bar.invite,
          { kind: "by-link", spec },
          "data-by-link",
        ],
        router.route.screen.kind === "room" &&
          !!match?.table.ownSeats.length && [panels.room.device, { kind: "room", page: "device" }],
        router.route.screen.kind === "room" && [panels.room.leave, { kind: "leave" }],
      ],
    ],
    [
      panels.menu.groups.others,
      [
        plays && shows("set-up") && [panels.menu.setUp, { kind: "set-up", spec }],
        plays &&
          !shows("set-up") && [
            play.bar.newGame,
            () => router.show(newGame(config, config.start ?? spec)),
          ],
        config.mode === "play" && [lobby.library.title, { kind: "library" }],
        config.linksOut && shows("set-up") && [panels.menu.record, { kind: "record" }],
        config.linksOut &&
          shows("print") && [panels.menu.print, { kind: "print", spec: setup?.spec }],
      ],
    ],
  ];
}

export function Panel(): JSX.Element {
  const shell = useShell();
  const { config, router, texts } = shell;
  return (
    <Dialog title={texts.play.bar.menu}>
      {groupsOf(shell).map(([heading, all]) => {
        const entries = all.filter((entry) => !!entry);
        return (
          entries.length > 0 && (
            <section key={heading} class="group">
              <h3>{heading}</h3>
              <div class="entries">
                {entries.map(([label, open, hook]) => (
                  <button
                    key={label}
                    type="button"
                    {...(hook && { [hook]: true })}
                    onClick={typeof open === "function" ? open : () => router.open(open)}
                  >
                    {label}
                  </button>
                ))}
              </div>
            </section>
          )
        );
      })}
      {!config.hidden.includes("settings") && (
        <>
          <h3>{texts.panels.settings.title}</h3>
          <Languages rows />
          <Settings />
        </>
      )}
    </Dialog>
  );
}
