// Dice to throw and count, from any starting counts: a game's, a whole group's, or none.
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { SETTLED } from "../../board/art";
import { clamp } from "../../board/motion";
import { Picture } from "../../board/picture";
import type { Advice } from "../../core/advice";
import type { Setup, Way } from "../../core/types";
import { realClock } from "../../play/clock";
import { withDigits } from "../../text/format";
import { Dialog } from "../panel/dialog";
import { useShell } from "../shell";
import { useArt } from "../use-art";
import { Bars, Ways } from "./charts";
import styles from "./counter.css?inline";

const TIMES = [1, 10, 100, 1000];
const TUMBLE_MILLISECONDS = 600;

interface TrayProps {
  setup: Setup;
  last: Way | undefined;
  throws: number;
}

function Tray({ setup: { game, dice }, last, throws }: TrayProps): JSX.Element {
  const { look, reducedMotion, texts } = useShell();
  const art = useArt(game);
  const started = useMemo(() => realClock.now(), [throws]);
  const label = `${texts.game(game).dice[dice]} ${last?.score ?? ""}`;
  return (
    <div class="dice" style={{ background: art?.ground(look) }} role="img" aria-label={label}>
      <Picture
        of={[art, dice, throws]}
        draw={(pen, size) => {
          const elapsed = (realClock.now() - started) / TUMBLE_MILLISECONDS;
          const progress = reducedMotion || !last ? 1 : clamp(elapsed);
          const frame = { dice, faces: last?.faces ?? null, progress, variation: throws };
          art?.drawDice(pen, size, frame);
          return progress < SETTLED;
        }}
      />
      {last && <b key={throws}>{last.score}</b>}
    </div>
  );
}

interface Props {
  /** What `loadAdvice` gives. */
  core: Advice;
  spec: string;
  /** How often each score has come up already, in the order of the setup's `odds`. */
  start?: readonly number[];
  /** It stands under the charts. */
  children?: ComponentChildren;
}

/** A whole panel. */
export function DiceCounter({ core, spec, start = [], children }: Props): JSX.Element {
  const { config, texts, adopt, announce } = useShell();
  const words = texts.panels.odds;
  const [round, setRound] = useState(0);
  const [throws, setThrows] = useState(0);
  const dice = useMemo(() => new core.Session(spec, config.seed), [spec, round]);
  const [setup, ways] = useMemo(() => [dice.setup(), dice.ways()], [dice]);
  const countTo = (times: number) => dice.throwAndCount(Uint32Array.from(start), times);
  const counted = countTo(throws);
  adopt(styles);

  function throwMore(times: number): void {
    const { last, total } = countTo(throws + times);
    setThrows(throws + times);
    announce(words.thrown({ score: last?.score ?? 0, total }));
  }

  function startAgain(): void {
    setThrows(0);
    setRound(round + 1);
  }

  const foot = TIMES.map((times) => {
    const verb = texts.play.play.throw;
    const factor = `×${times.toLocaleString(withDigits(texts.code))}`;
    return (
      <button
        key={times}
        type="button"
        class={times === 1 ? "primary" : ""}
        data-times={times}
        data-repeats
        aria-label={times === 1 ? undefined : `${verb} ${factor}`}
        onClick={() => throwMore(times)}
      >
        {times === 1 ? verb : <bdi dir="ltr">{factor}</bdi>}
      </button>
    );
  });
  return (
    <Dialog title={texts.panels.menu.dice} foot={foot} wide>
      <div class="counter">
        <div class="thrown-so-far">
          <Tray setup={setup} last={counted.last} throws={throws} />
          <p>
            <small>{words.throws}</small> <b data-total={counted.total}>{counted.total}</b>
          </p>
          <button type="button" disabled={!throws} onClick={startAgain}>
            {words.again}
          </button>
        </div>
        <Bars setup={setup} counted={counted} />
        <Ways setup={setup} ways={ways} />
      </div>
      {children}
    </Dialog>
  );
}
