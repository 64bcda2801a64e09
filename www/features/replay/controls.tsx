import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { lengthOf } from "../../core/bindings";
import type { Match } from "../../play/match";
import { NEXT } from "../../play/table";
import { PlaybackButton } from "../../ui/playback-button";
import { useShell } from "../../ui/shell";

export function ReplayControls({ match: { table } }: { match: Match }): JSX.Element {
  const { config, texts, router } = useShell();
  const [{ replay }, { ending }] = [texts.panels, texts.lobby];
  const { paused } = table;
  const [at, end] = [table.steps.length, lengthOf(table.wholeRecord)];
  const seek = (to: number): void => table.request({ type: "seek", at: to });
  const pause = (): void => table.request({ type: "pause", paused: true });
  // It must not play on unseen.
  useLayoutEffect(() => {
    const hidden = (): unknown => document.hidden && pause();
    document.addEventListener("visibilitychange", hidden);
    return () => document.removeEventListener("visibilitychange", hidden);
  }, [table]);
  function forward(): void {
    pause();
    table.request(NEXT);
  }
  return (
    <div class="controls replay" data-repeats>
      <input
        type="range"
        min={0}
        max={end}
        value={at}
        aria-label={replay.position}
        aria-valuetext={replay.at({ at, end })}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      <PlaybackButton icon="first" label={replay.first} onClick={() => seek(0)} />
      <PlaybackButton icon="back" label={replay.back} onClick={() => seek(at - 1)} />
      <PlaybackButton
        icon={paused ? "play" : "pause"}
        label={paused ? replay.play : replay.pause}
        onClick={() => table.request({ type: "pause", paused: !paused })}
      />
      <PlaybackButton icon="next" label={replay.next} onClick={forward} />
      <PlaybackButton icon="last" label={replay.last} onClick={() => seek(end)} />
      {!config.hidden.includes("review") && (
        <button
          type="button"
          class="extra"
          disabled={!end}
          onClick={() => router.open({ kind: "review" })}
        >
          {ending.review}
        </button>
      )}
    </div>
  );
}
