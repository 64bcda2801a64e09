// The well-known reconstructions side by side, each ready to play.
import type { JSX } from "preact";
import { withPreset } from "../../core/specs";
import type { GameHistory, PrintedGame } from "../../games/history";
import { historyTexts as catalogue } from "../../text/generated";
import { Headings } from "../../ui/panel/headings";
import { useShell } from "../../ui/shell";
import { startGame } from "../../ui/start";

interface Props {
  game: string;
  history: GameHistory;
}

export function Reconstructions({ game, history }: Props): JSX.Element {
  const shell = useShell();
  const { config, router, texts } = shell;
  const words = texts.of(catalogue).reconstructions;
  const { reconstructions, printed: told } = texts.of(history.texts);
  const { printed } = history;
  // A page that shows one replay or one puzzle is not to be led away from it.
  const plays = config.mode === "play" || config.mode === "kiosk";
  const starts = plays && !config.hidden.includes("set-up");

  function watch({ record, notes: places }: PrintedGame): void {
    const notes: string[] = [];
    for (const [key, at] of Object.entries(places)) notes[at] = told?.notes[key] ?? "";
    router.show({ kind: "replay", record, notes: Array.from(notes, (note = "") => note), at: 0 });
  }

  return (
    <section class="stack reconstructions">
      <h3>{words.heading}</h3>
      <p>{words.text}</p>
      <table>
        <Headings names={[words.whose, words.differs]} />
        <tbody>
          {Object.entries(reconstructions).map(([preset, { by, differs }]) => {
            const spec = withPreset(game, preset);
            const name = texts.game(game).presets[preset]?.name ?? preset;
            return (
              <tr key={preset}>
                <th scope="row">
                  <b>{name}</b> <small>{by}</small>
                </th>
                <td>
                  <div class="offer">
                    {differs}
                    {starts && (
                      <button
                        type="button"
                        data-reconstruction={spec}
                        aria-label={words.play({ name })}
                        onClick={() => startGame(shell, spec)}
                      >
                        {texts.lobby.home.play}
                      </button>
                    )}
                  </div>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {plays && printed && told && (
        <div class="offer">
          <p>{told.text}</p>
          <button type="button" data-printed onClick={() => watch(printed)}>
            {told.watch}
          </button>
        </div>
      )}
    </section>
  );
}
