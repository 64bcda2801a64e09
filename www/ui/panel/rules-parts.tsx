// The pieces of a game's rules that the screen and the printed page share.
import type { JSX } from "preact";
import type { GameArt, Look, Pen, Size } from "../../board/art";
import { Picture } from "../../board/picture";
import { openUnseeded } from "../../core/bindings";
import { setupOf, throwWord, withPreset } from "../../core/specs";
import type { Setup } from "../../core/types";
import type { Texts } from "../../state/texts";
import { percent } from "../../text/format";
import { weightOf } from "../../text/narrator";
import { sectionsOf } from "../../text/rules";
import { Headings } from "./headings";

export interface RulesProps {
  texts: Texts;
  setup: Setup;
  art: GameArt | undefined;
  look: Look;
}

/** The options that differ from the preset that the spec starts from. */
function changesOf({ game, preset, options }: Setup): Setup["options"] {
  const usual = setupOf(withPreset(game, preset)).options;
  return options.filter(({ value }, index) => value !== usual[index]?.value);
}

/** Rules go by their preset's name only while they are that preset. */
export const rulesName = (texts: Texts, setup: Setup): string =>
  (changesOf(setup).length ? null : texts.game(setup.game).presets[setup.preset]?.name) ??
  texts.panels.rules.custom;

export function Changes({ texts, setup }: RulesProps): JSX.Element | null {
  const { options } = texts.gamePanels(setup.game);
  const preset = texts.game(setup.game).presets[setup.preset]?.name ?? setup.preset;
  const changes = changesOf(setup).map(({ key, value }) => {
    const words = options[key]?.values?.[value] ?? value;
    return `${options[key]?.label}: ${words.toLocaleLowerCase(texts.code)}.`;
  });
  if (!changes.length) return null;
  return <p class="note">{[texts.panels.rules.changes({ preset }), ...changes].join(" ")}</p>;
}

export function Sections({ texts, setup, art, look }: RulesProps): JSX.Element {
  const sections = sectionsOf(texts.gamePanels(setup.game), setup, texts.code);
  return (
    <>
      {sections.map(({ heading, text, mark }) => (
        <div key={heading} class="section">
          <div>
            <h3>{heading}</h3>
            <p>{text}</p>
          </div>
          {mark && (
            <Picture
              of={[art, look.dark, look.finish]}
              draw={(pen, size) => art?.drawMark(pen, size, mark, look)}
            />
          )}
        </div>
      ))}
    </>
  );
}

/** The dice at rest, showing this score. */
export function drawScore(pen: Pen, size: Size, art: GameArt, setup: Setup, score: number): void {
  const faces = openUnseeded(setup.spec).act(throwWord(score)).faces.toSorted().reverse();
  art.drawDice(pen, size, { dice: setup.dice, faces, progress: 1, variation: score });
}

export function Odds({ texts: { panels, code }, setup, art }: RulesProps): JSX.Element {
  const { odds, dice } = setup;
  const all = weightOf(odds);
  return (
    <table>
      <Headings names={[panels.odds.score, panels.odds.odds]} />
      <tbody>
        {odds.map(({ score, weight }) => (
          <tr key={score}>
            <th scope="row">
              <span class="scored">
                <b>{score}</b>
                <Picture
                  of={[art, dice]}
                  draw={(pen, size) => art && drawScore(pen, size, art, setup, score)}
                />
              </span>
            </th>
            <td>
              {panels.odds.chance({ good: weight, all })}{" "}
              <small>({percent(code, weight / all)})</small>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
