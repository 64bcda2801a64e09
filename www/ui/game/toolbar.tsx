// The game's controls. Those that find no room here are in the menu.
import type { JSX } from "preact";
import { undoPoint } from "../../play/local-table";
import type { Match } from "../../play/match";
import type { Control } from "../../state/config";
import { HOME, newGame as newGameOf, type Panel } from "../../state/route";
import { IconButton, type IconButtonProps } from "../icons";
import { Languages } from "../languages";
import { type Shell, useShell } from "../shell";
import { showHint } from "./hint";

/** Besides the menu's own button. */
const MOST = 5;

function undo({ announce, texts }: Shell, { table }: Match, at: number): void {
  announce(texts.play.play.undone);
  table.request({ type: "undo", at });
}

async function hint({ texts }: Shell, match: Match, button: Element): Promise<void> {
  const [best] = await Promise.all([match.hint(), texts.loadPanels()]);
  if (best) showHint(match, texts, best, button);
}

interface Props {
  match: Match;
  /** A button of the screen's own. */
  own?: IconButtonProps | false;
}

function buttonsOf(shell: Shell, { match, own = false }: Props): IconButtonProps[] {
  const { config, router, texts } = shell;
  const { bar } = texts.play;
  const { table } = match;
  const { spec } = table.setup;
  const shows = (control: Control): boolean => !config.hidden.includes(control);
  const opens = (panel: Panel): object => ({ onClick: () => router.open(panel) });
  const keep = undoPoint(table, match.realDice);
  const friends = config.linksOut && config.mode === "play" && shows("share");
  const live = config.server || router.route.screen.kind === "room";
  const newGame = config.start &&
    config.mode !== "replay" &&
    config.mode !== "puzzle" && {
      ...({ icon: "plus", label: bar.newGame } as const),
      ...(shows("set-up")
        ? opens({ kind: "set-up", spec })
        : { onClick: () => router.show(newGameOf(config, config.start ?? spec)) }),
    };
  const all: (IconButtonProps | false | null | "")[] = [
    config.firstScreen
      ? { icon: "home", label: bar.home, "data-home": true, onClick: () => router.show(HOME) }
      : newGame,
    table.can("undo") &&
      shows("undo") && {
        icon: "undo",
        label: bar.undo,
        disabled: keep < 0,
        onClick: () => undo(shell, match, keep),
      },
    table.can("undo") &&
      table.setup.hasChoices &&
      shows("hint") && {
        icon: "hint",
        label: bar.hint,
        disabled: match.phase.kind !== "move",
        onClick({ currentTarget }) {
          const ask = (): void => shell.track(hint(shell, match, currentTarget), ask);
          ask();
        },
      },
    own,
    { icon: "rules", label: bar.rules, ...opens({ kind: "rules", spec }) },
    friends && {
      icon: "friends",
      label: bar.invite,
      short: bar.friends,
      "data-invite": true,
      "data-by-link": !live || undefined,
      ...opens(live ? { kind: "invite" } : { kind: "by-link", spec }),
    },
    config.linksOut &&
      shows("share") && {
        icon: "share",
        label: bar.share,
        "data-share": true,
        ...opens({ kind: "share" }),
      },
    config.firstScreen && newGame,
  ];
  return all.filter((button) => !!button).slice(0, MOST);
}

export function Toolbar(props: Props): JSX.Element {
  const { match } = props;
  const shell = useShell();
  const { config, router, texts } = shell;
  return (
    <div class="toolbar">
      <h2>
        {match.say.game.name} <small>{texts.rules(match.table.setup)}</small>
      </h2>
      {buttonsOf(shell, props).map((button, _, { length }) => (
        <IconButton
          key={button.icon}
          class={length === MOST && button.icon === "rules" ? "icon roomy" : "icon"}
          {...button}
        />
      ))}
      <IconButton
        icon="menu"
        label={texts.play.bar.menu}
        onClick={() => router.open({ kind: "menu" })}
      />
      {config.mode === "kiosk" && <Languages />}
    </div>
  );
}
