// The rules as steps, each beside a picture cut from the real table.
import type { JSX } from "preact";
import type { Pen, Scene, Size } from "../../board/art";
import { between, clamp, distance } from "../../board/motion";
import { saved } from "../../board/pen";
import { Picture } from "../../board/picture";
import { sectionsOf } from "../../text/rules";
import { drawScore, type RulesProps } from "../../ui/panel/rules-parts";
import { type Illustration, illustrationsOf, type Still } from "./illustrations";

/** The table is laid out at this size, and every picture is a part of it. */
const TABLE: Size = { width: 400, height: 400 };
/** The room that a close-up leaves round its places, in cells, and its least side. */
const MARGIN = 3;
const SMALLEST = 130;
const SAMPLE_SCORE = 3;

function drawTable(pen: Pen, { width }: Size, scene: Scene, { frame, focus }: Still): void {
  const [from, to] =
    focus?.map((place) => (place ? scene.place(0, place) : scene.pile(0, "hand", 0))) ?? [];
  const { unit, grip } = scene;
  const side =
    from && to ? Math.max(distance(from, to) + MARGIN * unit - grip.y, SMALLEST) : TABLE.width;
  const { x, y } = from && to ? between(from, to, 0.5) : grip;
  const inside = (middle: number): number => clamp(middle - side / 2, 0, TABLE.width - side);
  pen.scale(width / side, width / side);
  pen.translate(-inside(x + grip.x / 2), -inside(y + grip.y / 2));
  saved(pen, () => scene.still(pen));
  scene.draw(pen, frame);
}

function Plate({ shown, ...props }: RulesProps & { shown: Illustration }): JSX.Element {
  const { setup, art, look } = props;
  return (
    <div
      class={typeof shown === "string" || shown.focus ? "close-up" : "whole"}
      style={{ background: art?.ground(look) }}
    >
      <Picture
        of={[art, setup, look.dark, look.finish]}
        draw={(pen, size) => {
          if (!art) return;
          if (shown === "dice") drawScore(pen, size, art, setup, SAMPLE_SCORE);
          else if (shown === "ritual") art.drawRitual?.(pen, size, 1);
          else drawTable(pen, size, art.arrange(setup, TABLE, look), shown);
        }}
      />
    </div>
  );
}

export function Steps(props: RulesProps): JSX.Element {
  const { texts, setup } = props;
  const sections = sectionsOf(texts.gamePanels(setup.game), setup, texts.code);
  const keys = sections.map(({ key }) => key);
  return (
    <ol class="rule-steps">
      {sections.map(({ key, heading, text }) => {
        const pictures = illustrationsOf(setup, key, keys);
        return (
          <li key={key} data-rule={key}>
            {text.split("\n").map((paragraph, index) => (
              <div key={paragraph}>
                <div>
                  {!index && <h3>{heading}</h3>}
                  <p>{paragraph}</p>
                </div>
                {pictures[index] && <Plate {...props} shown={pictures[index]} />}
              </div>
            ))}
          </li>
        );
      })}
    </ol>
  );
}
