// The dice of a spec, or of the game on screen with its throws so far.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Advice, loadAdvice } from "../../core/advice";
import { setupOf } from "../../core/specs";
import type { Match } from "../../play/match";
import { DiceCounter } from "../../ui/dice/counter";
import { Headings, WideTable } from "../../ui/panel/headings";
import { GameField } from "../../ui/panel/spec-fields";
import { type PanelProps, useShell } from "../../ui/shell";

let core: Advice;

export async function prepare(): Promise<void> {
  core = await loadAdvice();
}

function OfGame({ match: { table, say } }: { match: Match }): JSX.Element {
  const words = useShell().texts.panels.odds;
  const { record } = table.game;
  const game = useMemo(() => new core.Session(record, "0"), [record, table.steps]);
  const { spec, odds } = table.setup;
  return (
    <DiceCounter core={core} spec={spec} start={game.countThrows().counts}>
      <WideTable>
        <Headings names={[words.score, ...odds.map(({ score }) => `${score}`), words.throws]} />
        <tbody>
          {table.players.map((_, seat) => {
            const { counts, total } = game.countThrows(seat);
            return (
              <tr key={seat}>
                <th scope="row">{say.who(seat)}</th>
                {[...counts, total].map((count, column) => (
                  <td key={column}>{count}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </WideTable>
      <p class="note">{words.fair}</p>
    </DiceCounter>
  );
}

export function Panel({ panel }: PanelProps<"dice">): JSX.Element | null {
  const { config, match, router, texts } = useShell();
  if (!panel.spec) return match && <OfGame match={match} />;
  return (
    <DiceCounter core={core} spec={panel.spec} start={panel.start}>
      {!config.start && !panel.start && (
        <GameField
          texts={texts}
          setup={setupOf(panel.spec)}
          onChange={(spec) => router.open({ ...panel, spec })}
        />
      )}
    </DiceCounter>
  );
}
