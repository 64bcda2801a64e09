// A room's invitation, with what its host may choose.
import type { JSX } from "preact";
import type { Seat } from "../../core/types";
import { LEVELS, levelOf } from "../../play/players";
import type { Room } from "../../state/route";
import { roomsTexts as catalogue } from "../../text/generated";
import { Dialog } from "../../ui/panel/dialog";
import { Field, NameInput, Segments, Select } from "../../ui/panel/fields";
import { LinkBox } from "../../ui/panel/link-box";
import { type PanelProps, type Shell, useShell } from "../../ui/shell";
import { Token } from "../../ui/token";
import { closeEntries } from "./entries";
import { Opening } from "./opening";
import type { RemoteTable } from "./remote-table";

export interface Here {
  room: Room;
  table: RemoteTable;
}

/** The room on screen, if it is one. */
export function useRoom(): Here | null {
  const { router, match } = useShell();
  const { screen } = router.route;
  return screen.kind === "room" && match
    ? { room: screen.room, table: match.table as RemoteTable }
    : null;
}

function PaceField({ table }: Pick<Here, "table">): JSX.Element {
  const words = useShell().texts.of(catalogue).pace;
  const pace = table.isSlow ? "days" : "now";
  return (
    <div class="field">
      <Segments
        label={words.label}
        value={pace}
        choices={[
          ["now", words.now],
          ["days", words.days],
        ]}
        onChange={(chosen) => table.ask({ type: "pace", pace: chosen })}
      />
      <p class="note">{words.about({ pace })}</p>
    </div>
  );
}

/** A seat that no person has: for a friend, or for a bot. */
function SeatField({ table, seat }: { table: RemoteTable; seat: Seat }): JSX.Element {
  const { texts } = useShell();
  const { game } = table.setup;
  const { level } = table.players[seat] ?? {};
  const levels = LEVELS.map((one) => [one, texts.play.levels[one]] as const);
  function choose(word: string): void {
    const chosen = levelOf(word);
    if (level) table.ask({ type: "unseat", seat });
    if (chosen) table.ask({ type: "bot", seat, level: chosen });
  }
  return (
    <div class="room-seat">
      <Token game={game} seat={seat} />
      <Select
        label={texts.game(game).sides[seat] ?? ""}
        value={level ?? ""}
        choices={[["", texts.of(catalogue).friend], ...levels]}
        onChange={choose}
      />
    </div>
  );
}

function Invitation({ room, table }: Here): JSX.Element {
  const { router, settings, texts } = useShell();
  const { share } = texts.panels;
  const { you, players, setup } = table;
  const unclaimed = players.flatMap(({ level, absent }, seat) =>
    level || absent === "open" ? [seat] : [],
  );
  function rename(name: string): void {
    settings.choose({ name });
    table.ask({ type: "name", name });
  }
  return (
    <>
      <p>{share.kinds.room.about}</p>
      <LinkBox link={{ kind: "room", ...room }} sendAtOnce />
      {/* Over days, a game with no choices would play itself out unseen. */}
      {table.setsPace && setup.hasChoices && <PaceField table={table} />}
      {you !== null && (
        <>
          <Field label={share.yourName}>
            <NameInput label={share.yourName} value={players[you]?.name ?? ""} onChange={rename} />
          </Field>
          {unclaimed.map((seat) => (
            <SeatField key={seat} table={table} seat={seat} />
          ))}
          <div class="entries">
            <button type="button" onClick={() => router.open({ kind: "room", page: "device" })}>
              {texts.panels.room.device}
            </button>
          </div>
        </>
      )}
    </>
  );
}

/** The ways to play with friends besides this room, or the one that is being opened. */
function OtherWays({ panel, here }: PanelProps<"invite"> & { here: Here | null }): JSX.Element {
  const { library, match, router, texts } = useShell();
  const isUnused = ({ table: { players, steps, you } }: Here): boolean =>
    !steps.length &&
    you !== null &&
    players.every(({ level, absent }, seat) => seat === you || level || absent === "open");
  const unused = here && isUnused(here) ? here : null;
  const spec = panel.spec ?? match?.table.setup.spec;

  /** Nobody has come and nothing was played, so the room is not worth listing. */
  function abandon({ room, table }: Here): void {
    // A friend who has the invitation already then finds a bot, and waits for nobody.
    table.ask({ type: "leave" });
    closeEntries(library, room);
    router.leave();
  }
  function playByLink(): void {
    if (!unused) {
      router.open({ ...panel, kind: "by-link" });
      return;
    }
    abandon(unused);
    const seated = unused.table.players.map(({ name, level }) => ({ name, level }));
    const chosen = seated.some(({ level }) => level) ? seated : undefined;
    router.open({ kind: "by-link", spec, players: chosen });
  }
  function hostGroup(rules: string): void {
    if (unused) abandon(unused);
    router.open({ kind: "group", spec: rules });
  }
  return (
    <>
      <button type="button" data-by-link onClick={playByLink}>
        {unused ? texts.of(catalogue).byLinkInstead : texts.play.bar.byLink}
      </button>
      {spec && (
        <button type="button" data-group onClick={() => hostGroup(spec)}>
          {texts.panels.room.group}
        </button>
      )}
    </>
  );
}

export function Panel({ panel }: PanelProps<"invite">): JSX.Element {
  const onScreen = useRoom();
  const here = panel.spec ? null : onScreen;
  return (
    <Dialog title={useShell().texts.play.bar.invite} foot={<OtherWays panel={panel} here={here} />}>
      {here ? <Invitation {...here} /> : <Opening panel={panel} />}
    </Dialog>
  );
}

/** With no server, friends play by link. */
export function prepare({ config, router }: Shell): void {
  const { screen, panel } = router.route;
  if (config.server || panel?.kind !== "invite" || (screen.kind === "room" && !panel.spec)) return;
  router.open({ ...panel, kind: "by-link" });
}
