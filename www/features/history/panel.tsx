import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { lazily } from "../../core/load";
import { gameEntry } from "../../games";
import type { GameHistory } from "../../games/history";
import { historyTexts as catalogue } from "../../text/generated";
import { Dialog } from "../../ui/panel/dialog";
import { type PanelProps, useShell } from "../../ui/shell";
import { Slot } from "../../ui/slot";
import { Article } from "./article";
import styles from "./history.css?inline";

export function Panel({ panel: { game } }: PanelProps<"history">): JSX.Element {
  const { texts, track, adopt } = useShell();
  const [arrived, setArrived] = useState<{ game: string; history: GameHistory }>();
  adopt(styles);

  async function fetchHistory(): Promise<void> {
    const [{ history }] = await Promise.all([
      lazily(gameEntry(game).loadHistory()),
      texts.load(catalogue),
    ]);
    await texts.load(history.texts);
    setArrived({ game, history });
  }
  const load = (): void => track(fetchHistory(), load);
  useLayoutEffect(load, [game]);

  const { name, origin } = texts.game(game);
  return (
    <Dialog title={name} wide>
      <div class="history">
        <Slot name="history" />
        <p class="dateline">{origin}</p>
        {arrived?.game === game && <Article {...arrived} />}
      </div>
    </Dialog>
  );
}
