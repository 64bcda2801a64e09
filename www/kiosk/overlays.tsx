// What stands over the game on a gallery screen. Each takes the touch that ends it for itself.
import type { JSX } from "preact";
import type { PartProps } from "../app/app";
import { ofGame } from "../locales";
import { optionsOf } from "../locales/shapes";
import { IconButton } from "../ui/icons";
import { Languages } from "../ui/languages";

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
    act();
  },
});

export function Attract({ app, t, p }: PartProps): JSX.Element | null {
  const { kiosk } = app;
  const table = kiosk?.demonstration;
  if (!kiosk || !table) return null;
  const { game } = table.setup;
  const words = ofGame(t.games, game);
  const nameOf = (record: string): string => /^\w+/.exec(record)?.[0] ?? "";
  return (
    <div class="attract" {...anything(() => kiosk.wake())}>
      <div class="placard">
        <p class="origin">{words.origin}</p>
        <h2>{words.name}</h2>
        <p>{words.goal(optionsOf(table.setup))}</p>
        <button type="button" class="primary" data-wake data-lead onClick={() => kiosk.wake()}>
          {p.kiosk.touch}
        </button>
        {kiosk.offers
          .filter((record) => nameOf(record) !== game)
          .map((record) => (
            <button key={record} type="button" onClick={() => kiosk.wake(record)}>
              {p.kiosk.other(ofGame(t.games, nameOf(record)).name)}
            </button>
          ))}
        <div class="row">
          <Languages app={app} />
          <IconButton
            icon={table.paused ? "play" : "pause"}
            label={table.paused ? p.kiosk.resume : t.replay.pause}
            onClick={() => table.toggle()}
          />
        </div>
      </div>
    </div>
  );
}

export function Warning({ app, p }: PartProps): JSX.Element | null {
  const { kiosk } = app;
  if (kiosk?.mood.kind !== "warning") return null;
  const { seconds } = kiosk.mood;
  return (
    <div class="idle" {...anything(() => kiosk.stay())}>
      <div class="placard" role="alertdialog" aria-label={p.kiosk.stillThere} tabIndex={-1}>
        <h2>{p.kiosk.stillThere}</h2>
        <p role="timer">{p.kiosk.countdown(seconds)}</p>
        <p class="unseen" role="alert">
          {p.kiosk.countdown(seconds > LAST_CALL_SECONDS ? WARNING_SECONDS : LAST_CALL_SECONDS)}
        </p>
        <button type="button" class="primary" data-stay onClick={() => kiosk.stay()}>
          {p.kiosk.stay}
        </button>
      </div>
    </div>
  );
}
