// A link that carries a seat to this browser. It is taken only on a press.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { readLink } from "../../core/saves-bindings";
import { type Room, sameScreen } from "../../state/route";
import { roomsTexts as catalogue } from "../../text/generated";
import { Problem } from "../../text/problem";
import { Dialog } from "../../ui/panel/dialog";
import { type OpenScreen, useShell } from "../../ui/shell";
import { entriesOf } from "./entries";
import { ask, roomProblem } from "./protocol";
import type { StatusReply, StatusRequest } from "./protocol.generated";
import { keepToken, tokenFor } from "./tokens";

/** Asks the room's server, without appearing in the room. */
async function holdsSeat({ id, server }: Room, token: string): Promise<boolean> {
  const request: StatusRequest = { rooms: { [id]: { token } } };
  const answer = await ask<StatusReply>(`${server}api/status`, request, "rooms");
  const status = answer.rooms[id];
  if (!status) throw roomProblem({ code: status === null ? "noRoom" : "unavailable" });
  return status.you !== null;
}

export const open: OpenScreen<"seat"> = async (shell, screen, show) => {
  const { config, library, router, storage, texts } = shell;
  const link = readLink(screen.fragment ?? "");
  if (link?.kind !== "seat") return router.leave();
  const { id, token } = link;
  const server = link.server || config.server;
  if (!server || !URL.canParse(server)) {
    router.leave();
    throw roomProblem({ code: "noServer" });
  }
  const room = { id, server };
  await texts.load(catalogue);

  // Either way the room takes this screen's place in the history, and so its address.
  const enter = (): void => router.show({ kind: "room", room });
  const isAsking = signal(false);
  /** A link that holds no seat must not replace a token that does. */
  async function take(): Promise<void> {
    isAsking.value = true;
    const isSeated = await holdsSeat(room, token).finally(() => (isAsking.value = false));
    if (!sameScreen(router.route.screen, screen)) return;
    // First, as a new screen would clear what is reported here.
    enter();
    if (!isSeated) throw new Problem("room", () => texts.of(catalogue).device.gone);
    keepToken(shell, room, token);
  }
  const held = tokenFor(storage, room);
  const replaces = held && held !== token && entriesOf(library, room).some(({ closed }) => !closed);

  function Page(): JSX.Element {
    const { panels } = useShell().texts;
    const words = texts.of(catalogue).device;
    const foot = (
      <>
        <button
          type="button"
          class="primary"
          data-join
          aria-disabled={isAsking.value}
          onClick={() => isAsking.value || shell.track(take())}
        >
          {words.take}
        </button>
        <button type="button" onClick={enter}>
          {words.notMine}
        </button>
      </>
    );
    return (
      <Dialog title={words.title} foot={foot} onClose={enter}>
        <p>{words.offer}</p>
        {room.server !== config.server && (
          <p class="note">{panels.room.elsewhere({ host: new URL(room.server).host })}</p>
        )}
        <p role="status">{isAsking.value && panels.room.connecting}</p>
        {replaces && <p class="warning">{words.replaces}</p>}
      </Dialog>
    );
  }
  show({ Page });
};
