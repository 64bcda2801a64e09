import type { JSX } from "preact";
import type { App } from "../app/app";
import type { ReplayTable } from "../play/replay-table";
import { IconButton } from "./icons";
import { openReview } from "./panels";

export function ReplayControls({ app, table }: { app: App; table: ReplayTable }): JSX.Element {
  const { replay } = app.t;
  const [at, end] = [table.steps.length, table.words.length];
  const forward = (): void => {
    table.playing = false;
    table.request();
  };
  return (
    <div class="controls replay" data-repeats>
      <input
        type="range"
        min={0}
        max={end}
        value={at}
        aria-label={replay.position}
        aria-valuetext={replay.at(at, end)}
        onInput={({ currentTarget }) => table.seek(currentTarget.valueAsNumber)}
      />
      <IconButton icon="first" label={replay.first} onClick={() => table.seek(0)} />
      <IconButton icon="back" label={replay.back} onClick={() => table.seek(at - 1)} />
      <IconButton
        icon={table.playing ? "pause" : "play"}
        label={table.playing ? replay.pause : replay.play}
        onClick={() => table.toggle()}
      />
      <IconButton icon="next" label={replay.next} onClick={forward} />
      <IconButton icon="last" label={replay.last} onClick={() => table.seek(end)} />
      <button type="button" class="extra" disabled={!end} onClick={() => openReview(app)}>
        {app.t.ending.review}
      </button>
    </div>
  );
}
