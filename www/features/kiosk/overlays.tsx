// What stands over the game on a gallery screen. Each takes the touch that ends it for itself.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { gameOf } from "../../games";
import { Languages } from "../../ui/languages";
import { PlaybackButton } from "../../ui/playback-button";
import { useShell } from "../../ui/shell";

/** Time enough for anyone to answer: at least 20 seconds must remain once it has been read out. */
export const WARNING_SECONDS = 25;
/** The count is read out at its start and once more, so that there is time to hear it. */
const LAST_CALL_SECONDS = 10;

/** Handlers for any touch or key that no button of the overlay has a use for. */
const anything = (act: () => void): JSX.IntrinsicElements["div"] => ({
  onClick: ({ target }) => (target as Element).closest("button") || act(),
  onKeyDown(event) {
    const presses =
      ["Enter", " "].includes(event.key) && (event.target as Element).matches("button");
    if (presses || ["Tab", "Shift"].includes(event.key) || event.repeat) return;
    event.preventDefault();
    event.stopPropagation();
    act();
  },
});

/** With nothing else on the page, a key must work before any touch has given it focus. */
function Lead(props: JSX.IntrinsicElements["button"]): JSX.Element {
  const { ownsPage } = useShell().config;
  const ref = useRef<HTMLButtonElement>(null);
  useLayoutEffect(
    () =>
      void (
        ownsPage &&
        (top === self || document.hasFocus()) &&
        ref.current?.focus({ preventScroll: true })
      ),
    [],
  );
  return <button ref={ref} type="button" class="primary" {...props} />;
}

interface AttractProps {
  /** The records that a visitor may start from. */
  offers: string[];
  /** Without a record: the game that is playing itself. Without `people`: the page's seats. */
  wake(record?: string, people?: number): void;
  learn(game: string): void;
}

export function Attract({ offers, wake, learn }: AttractProps): JSX.Element | null {
  const { match, texts } = useShell();
  if (!match) return null;
  const { play, panels } = texts;
  const { table, say } = match;
  const words = say.game;
  return (
    <div class="attract" {...anything(() => wake())}>
      <div class="placard">
        <p class="origin">{words.origin}</p>
        <h2>{words.name}</h2>
        <p>{say.goal}</p>
        <Lead data-wake data-lead onClick={() => wake()}>
          {panels.kiosk.touch}
        </Lead>
        <div class="ways">
          <button type="button" data-people="1" onClick={() => wake(undefined, 1)}>
            {panels.kiosk.onePlayer}
          </button>
          <button type="button" data-people="2" onClick={() => wake(undefined, 2)}>
            {panels.kiosk.twoPlayers}
          </button>
          <button type="button" onClick={() => learn(table.setup.game)}>
            {play.bar.learn}
          </button>
        </div>
        {offers
          .filter((record) => gameOf(record) !== table.setup.game)
          .map((record) => (
            <button key={record} type="button" onClick={() => wake(record)}>
              {panels.kiosk.other({ game: texts.game(gameOf(record)).name })}
            </button>
          ))}
        <div class="row">
          <Languages rows />
          <PlaybackButton
            icon={table.paused ? "play" : "pause"}
            label={table.paused ? panels.kiosk.resume : panels.replay.pause}
            onClick={() => table.request({ type: "pause", paused: !table.paused })}
          />
        </div>
      </div>
    </div>
  );
}

interface WarningProps {
  seconds: number;
  stay(): void;
  /** For a newcomer who finds somebody else's game. */
  reset(): void;
}

export function Warning({ seconds, stay, reset }: WarningProps): JSX.Element {
  const { panels } = useShell().texts;
  return (
    <div class="idle" {...anything(stay)}>
      <div class="placard" role="alertdialog" aria-label={panels.kiosk.stillThere} tabIndex={-1}>
        <h2>{panels.kiosk.stillThere}</h2>
        <p role="timer">{panels.kiosk.countdown({ seconds })}</p>
        <p class="unseen" role="alert">
          {panels.kiosk.countdown({
            seconds: seconds > LAST_CALL_SECONDS ? WARNING_SECONDS : LAST_CALL_SECONDS,
          })}
        </p>
        <Lead data-stay onClick={stay}>
          {panels.kiosk.stay}
        </Lead>
        <button type="button" data-reset onClick={reset}>
          {panels.kiosk.afresh}
        </button>
      </div>
    </div>
  );
}
