import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { setupOf } from "../../core/specs";
import { gameOf } from "../../games";
import { type Player, playersFor } from "../../play/players";
import { Dialog } from "../../ui/panel/dialog";
import { SeatFields, seated } from "../../ui/panel/seat-fields";
import { FoldedOptions, GameField, OptionFields } from "../../ui/panel/spec-fields";
import { type PanelProps, useShell } from "../../ui/shell";
import { startGame } from "../../ui/start";
import { RuleSets } from "./rule-sets";
import styles from "./set-up.css?inline";

/** The rule sets, who sits in each seat, and the single options. It opens on the panel's spec. */
export function Panel({ panel }: PanelProps<"set-up">): JSX.Element {
  const shell = useShell();
  const { config, settings, router, texts, match } = shell;
  const { play, panels } = texts;
  const [spec, setSpec] = useState(panel.spec);
  const [chosen, setChosen] = useState<readonly Player[]>(() => {
    const own = router.route.screen.kind === "game" ? match?.table : null;
    return (
      (own ?? settings.now.lastPlayed.find((last) => gameOf(last.spec) === gameOf(spec)))
        ?.players ?? []
    );
  });
  const setup = useMemo(() => setupOf(spec), [spec]);
  const players = playersFor(setup.seats, config.seats).map((usual, at) => chosen[at] ?? usual);
  const fields = { texts, setup, onChange: setSpec };
  const start = (): void => startGame(shell, spec, seated(players));
  // Seats that are out of use for the moment keep their names.
  const reseat = (now: Player[]): void => setChosen([...now, ...chosen.slice(now.length)]);
  shell.adopt(styles);

  const foot = (
    <>
      <button type="button" class="primary" data-start onClick={start}>
        {panels.setUp.start}
      </button>
      {config.linksOut && config.mode === "play" && !config.hidden.includes("share") && (
        <button
          type="button"
          onClick={() => router.open({ kind: "invite", spec, players: seated(players) })}
        >
          {play.bar.invite}
        </button>
      )}
    </>
  );
  return (
    <Dialog title={panels.menu.setUp} foot={foot} wide>
      {config.start || router.route.screen.kind === "home" ? (
        <h3>{texts.game(setup.game).name}</h3>
      ) : (
        <GameField {...fields} />
      )}
      <RuleSets {...fields} />
      <button type="button" class="read-rules" onClick={() => router.open({ kind: "rules", spec })}>
        {panels.setUp.read}
      </button>
      <h3>{panels.setUp.players}</h3>
      <div class="who-plays">
        <OptionFields {...fields} wanted={(option) => option.changesSeats} />
        <SeatFields game={setup.game} players={players} onChange={reseat} />
      </div>
      <FoldedOptions {...fields} wanted={(option) => !option.changesSeats} />
    </Dialog>
  );
}
