// From a room's address to its table on screen.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Player } from "../../play/players";
import { addressOf } from "../../state/link-address";
import { type Room, sameScreen } from "../../state/route";
import { roomsTexts as catalogue } from "../../text/generated";
import { Problem } from "../../text/problem";
import { Dialog } from "../../ui/panel/dialog";
import type { OpenScreen, Shell } from "../../ui/shell";
import { type Connection, roomConnection } from "./connection";
import { closeEntries, firstWanted, keepCurrent } from "./entries";
import { extrasOf } from "./extras";
import { HARMLESS, PROTOCOL, roomProblem, type WholeRoom } from "./protocol";
import type { RoomError } from "./protocol.generated";
import { RemoteTable } from "./remote-table";
import styles from "./rooms.css?inline";
import { refresh } from "./status";
import { keepToken, tokenFor, tokenKey } from "./tokens";

/** Trying again would not help. */
const FINAL = ["noRoom", "origin"];

/** Tells who has come and gone, as the seats can't be seen by everyone. */
function tellChanges({ match, texts }: Shell, table: RemoteTable, before: readonly Player[]): void {
  if (match?.table !== table) return;
  for (const [seat, { absent, level }] of table.players.entries()) {
    const was = before[seat];
    if (seat === table.you || (was?.absent === absent && was?.level === level)) continue;
    if (level) match.remark((say) => texts.panels.room.botSeated({ side: say.side(seat) }));
    else if (!absent) match.remark((say) => texts.panels.room.joined({ who: say.who(seat) }));
  }
}

function openTable(
  shell: Shell,
  room: Room,
  connection: Connection,
  whole: WholeRoom,
  refused: (error: RoomError) => void,
): RemoteTable {
  const { library, storage } = shell;
  let heard = -1;
  function played(): void {
    const { number, game, you, players, view, series } = table;
    const missed = number !== heard && firstWanted(library, room) < number;
    heard = number;
    const waits = view.state.turn === null && table.awaitsYou ? "rematch" : undefined;
    // It is asked first, as it goes by the games that are listed.
    if (missed && you !== null) refresh(shell, [room]).catch(() => {});
    keepCurrent(library, { room, number, record: game.record, you, players, waits, series });
  }
  const table: RemoteTable = new RemoteTable(connection, whole, {
    seated: (token) => keepToken(shell, room, token),
    left() {
      closeEntries(library, room);
      shell.router.leave();
    },
    refused,
    played,
    // Another tab may take a seat, which is then this one's too.
    attend: (signal) =>
      storage.watch((key) => {
        if ((key === null || key === tokenKey(room)) && table.you === null)
          connection.followToken();
      }, signal),
    changed({ players, online }) {
      if (table.online && !online) {
        shell.problems.keep(({ code }) => code !== "room");
        shell.announce(shell.texts.panels.room.online);
      }
      tellChanges(shell, table, players);
    },
  });
  played();
  return table;
}

/** Resolves with the table on screen, or once it is clear that it won't come at once. */
const connect: OpenScreen<"room"> = (shell, screen, show) => {
  const { config, router, problems, texts } = shell;
  const { room } = screen;
  const token = (): string | null => tokenFor(shell.storage, room);
  // A link can name any server, so a stranger's is only called when the visitor says so.
  const trusted = room.server === config.server || token() !== null;
  const trouble = signal<Problem | null>(null);

  // The address bar is an invitation too, and brings this player back.
  const address = !screen.fragment && addressOf(config, { kind: "room", ...room });
  if (address) {
    router.navigate({
      ...router.route,
      screen: { ...screen, fragment: new URL(address).hash },
    });
  }

  return new Promise<void>((resolve) => {
    function giveUp(problem: Problem): void {
      connection.close();
      router.leave();
      problems.report(problem);
      resolve();
    }

    function refused(error: RoomError): void {
      if (error.code === "noRoom") closeEntries(shell.library, room);
      if (FINAL.includes(error.code)) giveUp(roomProblem(error));
      else if (!HARMLESS.includes(error.code)) problems.report(roomProblem(error));
    }

    const connection: Connection = roomConnection(room, token, {
      heard(reply) {
        if (reply.type === "refused") {
          if (FINAL.includes(reply.code)) refused(reply);
          else trouble.value = roomProblem(reply);
        }
        if (reply.type !== "room") return;
        if (reply.protocol !== PROTOCOL)
          return giveUp(new Problem("room", ({ panels }) => panels.links.newer));
        const table = openTable(shell, room, connection, reply, refused);
        show({ table, ...extrasOf(room, table) });
        resolve();
      },
      lost() {
        trouble.value ??= roomProblem({ code: "unreachable" });
        resolve();
      },
    });

    function Connecting(): JSX.Element {
      const { play, panels } = texts;
      const [allowed, setAllowed] = useState(trusted);
      useLayoutEffect(() => {
        const mounted = new AbortController();
        if (allowed) connection.hold(mounted.signal);
        else resolve();
        return () => mounted.abort();
      }, [allowed]);
      return (
        <Dialog title={play.bar.invite} onClose={() => router.leave()}>
          <p role="status">
            {allowed
              ? (trouble.value?.say(texts) ?? panels.room.connecting)
              : panels.room.elsewhere({ host: new URL(room.server).host })}
          </p>
          {!allowed && (
            <button type="button" class="primary" onClick={() => setAllowed(true)}>
              {panels.room.goThere}
            </button>
          )}
        </Dialog>
      );
    }
    show({ Page: Connecting });
  });
};

export const open: OpenScreen<"room"> = async (shell, screen, show) => {
  await shell.texts.load(catalogue);
  shell.adopt(styles);
  if (sameScreen(shell.router.route.screen, screen)) await connect(shell, screen, show);
};
