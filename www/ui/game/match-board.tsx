// The board of the game on screen.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Frame, Place, Pointed } from "../../board/art";
import { Board } from "../../board/board";
import { stillFrame } from "../../board/choreography";
import type { GameEvent, Seat, Setup } from "../../core/types";
import { artOf } from "../../games";
import type { Match } from "../../play/match";
import { placesOf, traceOf } from "../../play/places";
import { arrowsFor } from "../../play/tips";
import type { Narrator } from "../../text/narrator";
import { useShell } from "../shell";
import { isLarge, progressOf, ThrownDice } from "./dice";
import { Ritual } from "./ritual";

/** Where routes share cells, a cell has a number for each seat, and only one can be shown. */
export function everyPlace({ board, seats }: Setup, turn: Seat): Place[] {
  const tracks = board.shared ? [turn] : Array.from({ length: seats }, (_, seat) => seat);
  return tracks.flatMap((seat) =>
    Array.from({ length: board.exit }, (_, index) => ({ seat, place: index + 1 })),
  );
}

/** The places that the status line names just now. */
function namedPlaces({ turns, aside, chosen, turn, table, recap }: Match): Place[] {
  if (!table.namesPlaces) return [];
  const last = recap ?? turns.value.at(-1);
  const events: GameEvent[] = chosen?.events ?? (aside.value ? [] : (last?.events ?? []));
  const seat = chosen ? (turn ?? 0) : last?.seat;
  const asked = aside.value?.places.map((place) => ({ seat: turn ?? 0, place })) ?? [];
  const named = events.flatMap(placesOf);
  const all = [...asked, ...named.filter((one) => one.seat === seat || !table.setup.board.shared)];
  // Two events may name one place.
  return [...new Map(all.map((one) => [`${one.seat} ${one.place}`, one])).values()];
}

/** The numbering is that of whoever plays here, but a place that the words name has their number. */
function allPlaces(match: Match): Place[] {
  const { table, turn, turns } = match;
  const { setup, ownSeats } = table;
  const own = ownSeats.length === 1 ? ownSeats[0] : ownSeats.find((seat) => seat === turn);
  const all = everyPlace(setup, own ?? turns.value.at(-1)?.seat ?? turn ?? 0);
  if (!setup.board.shared) return all;
  const cellOf = ({ seat, place }: Place): string => `${setup.board.points[seat]?.[place]}`;
  return [...new Map([...all, ...namedPlaces(match)].map((one) => [cellOf(one), one])).values()];
}

function frameOf(match: Match, numbered: boolean): Frame {
  const { table, phase, chosen, turn } = match;
  const { state, choices, ending } = table.view;
  const frame = stillFrame(state, turn);
  if (ending && state.winner !== null) {
    frame.moment = { event: { type: "won", seat: state.winner, why: ending }, progress: 1 };
    if (!table.isReplay) return frame;
  }
  const turns = match.turns.value;
  frame.numbers = numbered ? allPlaces(match) : namedPlaces(match);
  if (!chosen) frame.trace = traceOf(turns.flatMap(({ events }) => events));
  return phase.kind === "move" ? { ...frame, choices, chosen } : frame;
}

interface Props {
  match: Match;
  pointed?: readonly Pointed[];
  trace?: Frame["trace"];
  task?(): string;
}

export function MatchBoard({ match, pointed, trace, task }: Props): JSX.Element {
  const shell = useShell();
  const { table, controller, phase, chosen, turn, say, turns, aside } = match;
  const { play } = shell.texts.play;
  const { playing } = controller;
  const numbered = shell.settings.now.numbers || table.isReplay || table.fixed > 0;
  const arrows = arrowsFor(match, shell.settings.now.tipsSeen);
  const shown = [table.view, phase.kind, chosen, turn, pointed, trace, numbered, arrows];
  const frame = useMemo(
    () => ({ ...frameOf(match, numbered), pointed, arrows, ...(trace && { trace }) }),
    [...shown, turns.value, aside.value],
  );
  const position = (narrator: Narrator): string => narrator.position(table.view.state);
  const aloud = (label: string, keys: string, press: () => void): JSX.Element => (
    <button type="button" class="unseen" title={keys} aria-keyshortcuts={keys} onClick={press}>
      {label}
    </button>
  );
  return (
    <Board
      art={artOf(table.setup.game)}
      setup={table.setup}
      look={shell.look}
      frame={frame}
      motion={playing && { beat: playing.beat, progress: () => progressOf(shell, playing) }}
      label={position(say)}
      labels={{
        piece: (choice) => say.choice(choice),
        target: (choice) => play.confirm({ move: say.choice(choice) }),
      }}
      onChoose={(from) => controller.send({ type: "choose", from })}
      onMove={(from) => controller.send({ type: "move", from })}
      onMark={(mark) => match.remark((now) => now.mark(mark), [mark.place, mark.far ?? mark.place])}
    >
      {({ ritual }) => (
        <>
          {ritual && <Ritual key={table} match={match} at={ritual} />}
          {isLarge(match) && <ThrownDice match={match} class="dice thrown" aria-hidden="true" />}
          {aloud(play.position, "Alt+P", () => match.remark(position))}
          {aloud(play.repeat, "Alt+R", () => match.repeat(task?.()))}
        </>
      )}
    </Board>
  );
}
