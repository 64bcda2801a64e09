// Opening a room.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { cleanName } from "../../core/bindings";
import { setupOf } from "../../core/specs";
import { seatsForFriends } from "../../play/friends";
import type { Room } from "../../state/route";
import { type PanelProps, type Shell, useShell } from "../../ui/shell";
import { askOnce, roomProblem } from "./protocol";
import type { NewRoom, RoomMade } from "./protocol.generated";
import { keepToken } from "./tokens";

type Props = PanelProps<"invite">;

/** Opens a room for the panel's rules, or else for the game on screen. */
async function openRoom(shell: Shell, panel: Props["panel"]): Promise<[Room, token: string]> {
  const { config, settings, match } = shell;
  const { server } = config;
  if (!server) throw roomProblem({ code: "noServer" });
  const table = match?.table;
  const onScreen = table?.view.state.phase === "over" ? table.setup.spec : table?.game.record;
  const record = panel.spec ?? onScreen ?? "";
  const { seats } = setupOf(record);
  const [players, seat] = seatsForFriends(seats, settings.now.name, panel.players, table);
  const bots = players.map(({ level }) => level);
  // An earlier release may have stored a name that the server now refuses.
  const name = cleanName(players[seat]?.name ?? "");
  const wanted: NewRoom = { record, seat, name, bots };
  const [made, token] = await askOnce<RoomMade>(`${server}api/rooms`, wanted, "room");
  return [{ id: made.room, server }, token];
}

/** An answer that comes after the visitor has gone elsewhere is passed over. */
export function Opening({ panel }: Props): JSX.Element {
  const shell = useShell();
  const { router, texts } = shell;
  useLayoutEffect(() => {
    const { route } = router;
    function opened([room, token]: [Room, string]): void {
      if (router.route !== route) return;
      // First, as a new screen would clear the report of a token that storage refused.
      router.navigate({ screen: { kind: "room", room }, panel: { kind: "invite" } });
      keepToken(shell, room, token);
    }
    function failed(error: unknown): void {
      if (router.route !== route) return;
      router.back();
      throw error;
    }
    shell.track(openRoom(shell, panel).then(opened, failed), () => router.navigate(route));
  }, []);
  return <p role="status">{texts.panels.room.opening}</p>;
}
