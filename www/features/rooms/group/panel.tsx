// Opening a group, or with no server, what a room full of people can do instead.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { setupOf } from "../../../core/specs";
import { lastGroup } from "../../../state/last-group";
import { newGame } from "../../../state/route";
import { groupsTexts as catalogue } from "../../../text/generated";
import { Dialog } from "../../../ui/panel/dialog";
import { type PanelProps, type Shell, useShell } from "../../../ui/shell";
import { askOnce } from "../protocol";
import type { GroupMade, NewGroup } from "../protocol.generated";
import { keepToken } from "../tokens";

/** An answer that comes after the visitor has gone elsewhere is passed over. */
function Opening({ server, spec }: { server: string; spec: string }): JSX.Element {
  const shell = useShell();
  const { router, texts } = shell;
  useLayoutEffect(() => {
    const { route } = router;
    const wanted: Omit<NewGroup, "token"> = {
      spec,
      names: texts.of(catalogue).names.split(/[,،]/),
    };
    function opened([{ code }, token]: [GroupMade, string]): void {
      if (router.route !== route) return;
      router.show({ kind: "group", code });
      keepToken(shell, { server, id: code }, token);
    }
    function failed(error: unknown): void {
      if (router.route !== route) return;
      router.back();
      throw error;
    }
    const asking = askOnce<GroupMade>(`${server}api/groups`, wanted, "code");
    shell.track(asking.then(opened, failed), () => router.navigate(route));
  }, []);
  return <p role="status">{texts.panels.room.opening}</p>;
}

function Hosting({ server, spec }: { server: string; spec: string }): JSX.Element {
  const { router, storage, texts } = useShell();
  const words = texts.of(catalogue);
  const [last, setLast] = useState(() => lastGroup(storage, server));
  if (!last?.host) return <Opening server={server} spec={spec} />;
  const { code } = last;
  return (
    <div class="choices">
      <button type="button" class="primary" onClick={() => router.show({ kind: "group", code })}>
        {words.returnTo({ code })}
      </button>
      <button type="button" data-group onClick={() => setLast(null)}>
        {words.another}
      </button>
    </div>
  );
}

function WithoutServer({ spec }: { spec: string }): JSX.Element {
  const { config, router, texts } = useShell();
  const words = texts.of(catalogue).noServer;
  const people = Array<null>(setupOf(spec).seats).fill(null);
  const start = (seats: typeof config.seats) => (): void =>
    router.show(newGame({ ...config, seats }, spec));
  return (
    <>
      <p>{words.why}</p>
      <p>{words.pairs}</p>
      <button type="button" onClick={start(people)}>
        {texts.lobby.home.twoPlayers}
      </button>
      <p>{words.challenge({ button: texts.lobby.ending.challenge })}</p>
      <button type="button" onClick={start([])}>
        {words.playBot}
      </button>
    </>
  );
}

export function Panel({ panel: { spec } }: PanelProps<"group">): JSX.Element {
  const { config, texts } = useShell();
  const { server } = config;
  return (
    <Dialog title={texts.panels.room.group}>
      {server ? <Hosting server={server} spec={spec} /> : <WithoutServer spec={spec} />}
    </Dialog>
  );
}

export const prepare = ({ texts }: Shell): Promise<void> => texts.load(catalogue);
