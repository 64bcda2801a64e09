import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { setupOf } from "../../core/specs";
import { creditOf, rulingsOf, strategyOf } from "../../text/rules";
import { Dialog } from "../../ui/panel/dialog";
import { Changes, Odds, rulesName } from "../../ui/panel/rules-parts";
import { type PanelProps, useShell } from "../../ui/shell";
import { useArt } from "../../ui/use-art";
import styles from "./rules.css?inline";
import { Steps } from "./steps";

/** The illustrated rules, for the options of `spec`. */
export function Panel({ panel: { spec } }: PanelProps<"rules">): JSX.Element {
  const { texts, look, adopt } = useShell();
  adopt(styles);
  const { panels } = texts;
  const setup = useMemo(() => setupOf(spec), [spec]);
  const props = { texts, setup, art: useArt(setup.game), look };
  const { name } = texts.game(setup.game);
  const own = texts.gamePanels(setup.game);
  const strategy = strategyOf(own, setup).map((text) => <li key={text}>{text}</li>);
  return (
    <Dialog title={`${name} · ${rulesName(texts, setup)}`} wide>
      <Changes {...props} />
      <Steps {...props} />
      {strategy.length > 0 && (
        <>
          <h3>{panels.rules.strategy}</h3>
          <ul class="list">{strategy}</ul>
        </>
      )}
      <h3>{panels.rules.scores}</h3>
      <Odds {...props} />
      <p>{panels.rules.reconstruction}</p>
      <details>
        <summary>{panels.rules.rulings}</summary>
        <ul class="list note">
          {rulingsOf(own, setup).map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
      </details>
      <p class="note">{creditOf(own, setup)}</p>
    </Dialog>
  );
}
