import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { stillFrame } from "../../board/choreography";
import { Picture } from "../../board/picture";
import { setupOf } from "../../core/specs";
import { creditOf, rulingsOf } from "../../text/rules";
import { Dialog } from "../../ui/panel/dialog";
import { Changes, Odds, type RulesProps, rulesName, Sections } from "../../ui/panel/rules-parts";
import { type PanelProps, useShell } from "../../ui/shell";
import { useArt } from "../../ui/use-art";

function Route({ texts: { panels }, setup, art, look }: RulesProps): JSX.Element {
  return (
    <figure class="figure">
      <Picture
        of={[art, setup, look.dark, look.wood]}
        draw={(pen, size) => {
          const scene = art?.arrange(setup, size, look);
          if (!scene) return;
          const seats = setup.start.seats.map((holding) => ({ ...holding, board: [] }));
          scene.still(pen);
          const numbers = Array.from({ length: setup.board.exit }, (_, n) => ({
            seat: 0,
            place: n + 1,
          }));
          scene.draw(pen, { ...stillFrame({ ...setup.start, seats }, null), numbers });
        }}
      />
      <figcaption class="note">{panels.rules.route}</figcaption>
    </figure>
  );
}

/** The illustrated rules, for the options of `spec`. */
export function Panel({ panel: { spec } }: PanelProps<"rules">): JSX.Element {
  const { texts, look } = useShell();
  const { panels } = texts;
  const setup = useMemo(() => setupOf(spec), [spec]);
  const props = { texts, setup, art: useArt(setup.game), look };
  const { name } = texts.game(setup.game);
  const own = texts.gamePanels(setup.game);
  return (
    <Dialog title={`${name} · ${rulesName(texts, setup)}`} wide>
      <Changes {...props} />
      <div class="pairs">
        <Route {...props} />
        <div class="stack tall">
          <Sections {...props} />
        </div>
        <div class="stack">
          <h3>{panels.rules.scores}</h3>
          <Odds {...props} />
        </div>
      </div>
      <h3>{panels.rules.rulings}</h3>
      <p>{panels.rules.reconstruction}</p>
      <ul class="list note">
        {rulingsOf(own, setup).map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      <p class="note">{creditOf(own, setup)}</p>
    </Dialog>
  );
}
