// From a group's code to its host's screen, its door, or a member's game.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { forgetGroup, rememberGroup } from "../../../state/last-group";
import { groupsTexts as catalogue, roomsTexts } from "../../../text/generated";
import panelStyles from "../../../ui/panel/panels.css?inline";
import { type OpenScreen, useShell } from "../../../ui/shell";
import { roomProblem } from "../protocol";
import { GroupClient } from "./client";
import { openGame } from "./game";
import styles from "./group.css?inline";
import { HostScreen } from "./host";
import { Lobby } from "./lobby";

function GroupPage({ group }: { group: GroupClient }): JSX.Element {
  const { texts } = useShell();
  const [view, trouble] = [group.view.value, group.trouble.value];
  useLayoutEffect(() => {
    const mounted = new AbortController();
    group.hold(mounted.signal);
    return () => mounted.abort();
  }, [group]);
  return (
    <div class="group-page">
      <p class="trouble" role="status">
        {view && trouble ? texts.panels.room.offline : trouble?.say(texts)}
      </p>
      {view?.host ? <HostScreen group={group} view={view} /> : <Lobby group={group} view={view} />}
    </div>
  );
}

/** Resolves with the group on screen, or once it is clear that it won't come at once. */
export const open: OpenScreen<"group"> = async (shell, { code }, show) => {
  const { config, problems, router, storage, texts } = shell;
  const { server } = config;
  if (!server) {
    router.leave();
    throw roomProblem({ code: "noServer" });
  }
  await texts.load(catalogue, roomsTexts);
  shell.adopt(panelStyles);
  shell.adopt(styles);

  await new Promise<void>((resolve) => {
    /** The room on screen, or on its way there; `undefined` after one has failed to arrive. */
    let seated: string | null | undefined = null;
    let arriving: AbortController | null = null;
    const Page = (): JSX.Element => <GroupPage group={group} />;

    function stopArriving(): void {
      if (arriving) seated = undefined;
      arriving?.abort();
      arriving = null;
    }

    function enter(id: string): void {
      arriving = new AbortController();
      const arrival = arriving;
      openGame(shell, group, id, arrival.signal, (contents) => {
        show(contents);
        arriving = null;
        arrival.abort();
      });
    }

    const group: GroupClient = new GroupClient(shell, server, code, {
      viewed(view) {
        resolve();
        // Tokens are kept under the code as the server spells it.
        if (view.code !== code) return router.show({ kind: "group", code: view.code });
        if (view.host || view.you) rememberGroup(storage, { server, code, host: view.host });
        const room = view.you?.room ?? null;
        if (room === seated) return;
        stopArriving();
        seated = room;
        if (room) enter(room);
        else show({ Page });
      },
      lost() {
        resolve();
        stopArriving();
      },
      failed(problem) {
        resolve();
        forgetGroup(storage, server, code);
        router.leave();
        problems.report(problem);
      },
    });
    show({ Page });
  });
};
