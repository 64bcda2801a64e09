// A ritual before play, such as upturning the pots. Its things stand on the table, and nothing waits for it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Disc } from "../../board/art";
import { clamp } from "../../board/motion";
import { Picture } from "../../board/picture";
import { artOf } from "../../games";
import { realClock } from "../../play/clock";
import type { Match } from "../../play/match";
import { useShell } from "../shell";

const MILLISECONDS = 700;

export function Ritual({ match, at }: { match: Match; at: Disc }): JSX.Element {
  const [done, setDone] = useState<number | null>(null);
  const { reducedMotion } = useShell();
  const { table, say } = match;
  const art = artOf(table.setup.game);
  const label = say.game.ritual?.ask;
  function perform(): void {
    setDone(realClock.now());
    match.remark((now) => now.game.ritual?.done ?? "");
  }
  return (
    <div
      class="ritual"
      style={{ left: `${at.x}px`, top: `${at.y}px`, width: `${2 * at.radius}px` }}
    >
      <Picture
        of={[art, done]}
        draw={(pen, size) => {
          const elapsed = done === null ? 0 : (realClock.now() - done) / MILLISECONDS;
          const progress = done !== null && reducedMotion ? 1 : clamp(elapsed);
          art?.drawRitual?.(pen, size, progress);
          return done !== null && progress < 1;
        }}
      />
      {!table.steps.length && table.ownSeats.length > 0 && !table.guided && (
        <button type="button" title={label} aria-label={label} onClick={perform} />
      )}
    </div>
  );
}
