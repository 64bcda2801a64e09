// A member's game: an ordinary room, which leads on to the group's next one.
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Match } from "../../../play/match";
import { groupsTexts as catalogue } from "../../../text/generated";
import { Ending as Usual } from "../../../ui/game/ending";
import { IconButton } from "../../../ui/icons";
import { Strip as Row } from "../../../ui/panel/strip";
import { type Contents, type Extras, type Shell, useShell } from "../../../ui/shell";
import { roomConnection } from "../connection";
import { HARMLESS, roomProblem } from "../protocol";
import type { RoomError } from "../protocol.generated";
import { RemoteTable } from "../remote-table";
import type { GroupClient } from "./client";
import { HomeButton } from "./parts";

function extrasOf(group: GroupClient, table: RemoteTable): Extras {
  const isHandingOver = signal(false);

  function Toolbar({ match }: { match: Match }): JSX.Element {
    const { router, texts } = useShell();
    const { bar } = texts.play;
    const { spec } = table.setup;
    return (
      <div class="toolbar">
        <h2>
          {match.say.game.name} <small>{texts.rules(table.setup)}</small>
        </h2>
        <HomeButton />
        <IconButton
          icon="rules"
          label={bar.rules}
          onClick={() => router.open({ kind: "rules", spec })}
        />
        <IconButton
          icon="friends"
          label={texts.of(catalogue).handOver}
          data-hand-over
          aria-expanded={isHandingOver.value}
          onClick={() => (isHandingOver.value = !isHandingOver.value)}
        />
        <IconButton icon="menu" label={bar.menu} onClick={() => router.open({ kind: "menu" })} />
      </div>
    );
  }

  function Ending({ match }: { match: Match }): JSX.Element {
    const words = useShell().texts.of(catalogue);
    const isWaiting = group.view.value?.you?.waiting;
    return (
      <Usual match={match}>
        <div class="choices">
          <button
            type="button"
            class={isWaiting ? "" : "primary"}
            data-again
            aria-disabled={isWaiting}
            onClick={() => group.ask({ type: "again" })}
          >
            {words.newOpponent}
          </button>
        </div>
      </Usual>
    );
  }

  function news({ texts }: Shell): [text: string, offers?: ComponentChildren] {
    const [words, own] = [texts.panels.room, texts.of(catalogue)];
    const { who } = texts.narrator(table);
    const seat = table.players.findIndex(({ absent }) => absent);
    const offer = (label: string, onClick: () => void): JSX.Element => (
      <button key={label} type="button" onClick={onClick}>
        {label}
      </button>
    );
    if (!table.online || group.trouble.value) return [words.offline];
    if (isHandingOver.value) {
      const stay = offer(own.stay, () => (isHandingOver.value = false));
      return [own.handOverAbout, [offer(own.nextPerson, () => group.handOver()), stay]];
    }
    if (group.view.value?.you?.waiting) return [own.looking];
    if (seat < 0) return [""];
    if (table.players[seat]?.absent === "away") return [words.away({ who: who(seat) })];
    const seatBot = (): void => table.ask({ type: "bot", seat, level: "fair" });
    return [words.deserted({ who: who(seat) }), offer(words.standIn, seatBot)];
  }

  function Strip(): JSX.Element {
    const [text, offers] = news(useShell());
    return (
      <>
        <p class="unseen" role="status">
          {text}
        </p>
        {text && (
          <Row>
            <p aria-hidden="true">{text}</p>
            {offers}
          </Row>
        )}
      </>
    );
  }

  return { Toolbar, Ending, Strip };
}

/**
 * Connects until `arriving` ends, by when the table holds the connection. The game is not saved
 * in this browser, which may be the next person's by its end.
 */
export function openGame(
  { problems }: Shell,
  group: GroupClient,
  id: string,
  arriving: AbortSignal,
  show: (contents: Contents) => void,
): void {
  function refused(error: RoomError): void {
    if (error.code === "noRoom") group.ask({ type: "again" });
    if (!HARMLESS.includes(error.code)) problems.report(roomProblem(error));
  }
  const connection = roomConnection({ id, server: group.server }, () => group.token, {
    heard(reply) {
      if (reply.type === "refused") refused(reply);
      if (reply.type !== "room") return;
      const attend = (signal: AbortSignal): void => group.hold(signal);
      const table = new RemoteTable(connection, reply, { refused, attend });
      show({ table, ...extrasOf(group, table) });
    },
    lost() {},
  });
  connection.hold(arriving);
}
