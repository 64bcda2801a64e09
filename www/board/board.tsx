// The board: a still canvas, a moving one over it, and real buttons over that.
// It is given a frame with its choices, and reports a choice. It knows nothing else of the game.
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Beat, Setup } from "../core/types";
import { placeTags } from "./annotations";
import type { Frame, GameArt, Look, Scene } from "./art";
import { dirtyRegion, frameOf, lifted } from "./choreography";
import { type Labels, MoveButtons } from "./move-buttons";
import { Picture, useSize } from "./picture";
import { type Drag, type Reports, usePointer } from "./pointer";

const SMALLEST_BOARD = 60;

interface Props extends Reports {
  art: GameArt | undefined;
  setup: Setup;
  look: Look;
  /** The board at rest. It is drawn again when this is another object. */
  frame: Frame;
  /** An event to play instead, and how far it has got, from 0 to 1. */
  motion?: { beat: Beat; progress(): number } | null;
  /** The picture in words; without it, the board is a decoration. */
  label?: string;
  /** Without them the choices get no buttons. */
  labels?: Labels;
  /** What lies on the table besides the game. */
  children?(scene: Scene): ComponentChildren;
}

function dragged(frame: Frame, drag: Drag | null, { grip }: Scene): Frame {
  const { position, turn: seat } = frame;
  if (!drag || seat === null) return frame;
  const at = { x: drag.at.x - grip.x, y: drag.at.y - grip.y };
  return {
    ...frame,
    position: lifted(position, seat, drag.choice.from),
    flyers: [{ kind: "piece", seat, at, lift: 0.3 }],
  };
}

export function Board(props: Props): JSX.Element {
  const { art, setup, look, frame, motion, label, labels } = props;
  const ref = useRef<HTMLDivElement>(null);
  const size = useSize(ref);
  const fits = Math.min(size.width, size.height) >= SMALLEST_BOARD;
  const scene = useMemo(
    () => (art && fits ? art.arrange(setup, size, look) : null),
    [art, setup, size, look.dark, look.finish, look.font],
  );
  const [drag, handlers, pressing] = usePointer(scene, props);

  return (
    <div class="board" data-board={label ? true : undefined} ref={ref} {...handlers}>
      {/* The first picture gets blank canvases, which need no clearing. */}
      <div key={Boolean(scene)} class="layers" {...(label && { role: "img", "aria-label": label })}>
        <Picture layer of={[scene]} draw={(pen) => scene?.still(pen)} />
        <Picture
          layer
          of={[scene, motion?.beat ?? frame, drag, JSON.stringify([frame.numbers, frame.pointed])]}
          draw={(pen) => {
            if (!scene) return false;
            if (!motion) return scene.draw(pen, dragged(frame, drag, scene));
            const progress = motion.progress();
            const { numbers = [], pointed = [], arrows = 0, turn } = frame;
            scene.draw(pen, {
              ...frameOf(scene, motion.beat, turn ?? 0, progress),
              numbers,
              pointed,
              arrows,
            });
            return progress < 1 && dirtyRegion(scene, motion.beat);
          }}
        />
      </div>
      {scene &&
        placeTags(scene, size, frame).map(({ chance, text, strong, x, y, radius }, index) => (
          <b
            key={index}
            class={strong ? "best" : undefined}
            data-chance={chance.toFixed(4)}
            style={{ left: `${x}px`, top: `${y}px`, fontSize: `${radius * 0.6}px` }}
          >
            {text}
          </b>
        ))}
      {scene && labels && frame.choices.length > 0 && (
        <MoveButtons {...props} scene={scene} labels={labels} pressing={pressing} />
      )}
      {scene && props.children?.(scene)}
    </div>
  );
}
