import type { JSX } from "preact";
import { Dialog } from "../../ui/panel/dialog";
import { LinkBox } from "../../ui/panel/link-box";
import { useShell } from "../../ui/shell";
import { useRoom } from "./invite";
import { isTokenUnsaved } from "./tokens";

export function Panel(): JSX.Element | null {
  const { router, texts } = useShell();
  const words = texts.panels.room;
  const here = useRoom();
  if (!here) return null;
  const { room, table } = here;
  const { isLeaving } = table;
  const isSeated = table.you !== null;
  // The invitation leads back only to a seat that this browser has stored.
  const isUnsaved = isSeated && isTokenUnsaved(room);
  const advice = isUnsaved ? words.seatUnsaved : words.leaveWhy;
  return (
    <Dialog title={words.leave}>
      {isSeated && <p role="status">{isLeaving ? words.givingUp : advice}</p>}
      <div class="choices">
        {isUnsaved && (
          <button type="button" onClick={() => router.open({ kind: "room", page: "device" })}>
            {words.device}
          </button>
        )}
        <button type="button" disabled={isLeaving} onClick={() => router.leave()}>
          {isSeated ? words.keepSeat : words.leave}
        </button>
        {isSeated && (
          <button
            type="button"
            disabled={!table.online && !isLeaving}
            aria-disabled={isLeaving}
            onClick={() => table.leave()}
          >
            {words.giveUp}
          </button>
        )}
      </div>
      {!isUnsaved && <LinkBox link={{ kind: "room", ...room }} />}
    </Dialog>
  );
}
