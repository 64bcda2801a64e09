// A link that carries a seat to this browser. It is taken only on a press.
import type { JSX } from "preact";
import { decode } from "../../state/link/format";
import { roomsTexts as catalogue } from "../../text/generated";
import { Dialog } from "../../ui/panel/dialog";
import { type OpenScreen, type Shell, useShell } from "../../ui/shell";
import { entriesOf } from "./entries";
import { roomProblem } from "./protocol";
import { tokenFor } from "./tokens";

/** The token on its way to the room's screen. The route would put it in the browser's history. */
export const carried = new WeakMap<Shell, { id: string; server: string; token: string }>();

export const open: OpenScreen<"seat"> = async (shell, { fragment = "" }, show) => {
  const { host, library, navigator, storage, texts } = shell;
  const link = decode(fragment);
  if (typeof link === "string" || link?.kind !== "seat") return navigator.leave();
  const { id, token } = link;
  const server = link.server || host.server;
  if (!server) {
    navigator.leave();
    throw roomProblem({ code: "noServer" });
  }
  const room = { id, server };
  await texts.load(catalogue);

  // Either way the room takes this screen's place in the history, and so its address.
  const enter = (): void => navigator.show({ kind: "room", room });
  function take(): void {
    carried.set(shell, { ...room, token });
    enter();
  }
  const held = tokenFor(storage, room);
  const replaces = held && held !== token && entriesOf(library, room).some(({ closed }) => !closed);

  function Page(): JSX.Element {
    const { p } = useShell().texts;
    const words = texts.of(catalogue).device;
    const foot = (
      <>
        <button type="button" class="primary" data-join onClick={take}>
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
        {room.server !== host.server && (
          <p class="note">{p.room.elsewhere({ host: new URL(room.server).host })}</p>
        )}
        {replaces && <p class="warning">{words.replaces}</p>}
      </Dialog>
    );
  }
  show({ Page });
};
