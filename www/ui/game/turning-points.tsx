// The two or three moments that decided a game. Each opens on the analysis board.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameEvent, Review, TurningPoint } from "../../core/types";
import { subjectOf } from "../../play/bot";
import type { Match } from "../../play/match";
import { isMove } from "../../play/steps";
import { measureAccuracy } from "../../state/accuracy";
import type { Texts } from "../../state/texts";
import { percent } from "../../text/format";
import { useShell } from "../shell";
import { analyse } from "./review-button";
import styles from "./turning-points.css?inline";

/** What says most about a throw, first. */
const TELLING: GameEvent["type"][] = ["captured", "rode", "out", "finished", "passed"];

/** A throw is told as luck and a mistake as a choice, so that neither takes the other's blame. */
function tell(
  { lobby: { ending } }: Texts,
  { table: { steps }, say }: Match,
  { mistakes }: Review,
  { at, seat, swing }: TurningPoint,
): { text: string; shown: number } {
  const eventsAt = (index: number): GameEvent[] =>
    steps[index]?.beats.map(({ event }) => event) ?? [];
  const told = (...events: (GameEvent | undefined)[]): string =>
    events.flatMap((event) => (event ? say.event(event) : [])).join(" ");
  if (mistakes.includes(at)) {
    return { text: `${told(eventsAt(at - 1)[0], eventsAt(at)[0])} ${ending.better}`, shown: at };
  }
  const next = steps[at + 1];
  const move = next && isMove(next) && !mistakes.includes(at + 1) ? eventsAt(at + 1) : [];
  const [threw, ...events] = [...eventsAt(at), ...move];
  const [telling] = TELLING.flatMap((type) => events.filter((event) => event.type === type));
  const luck = (swing[seat] ?? 0) > 0 ? ending.lucky : ending.unlucky;
  const text = `${told(threw)} ${luck} ${telling ? told(move[0], telling) : ""}`;
  return { text, shown: at + (move.length ? 2 : 1) };
}

/** A game is no worse for a review that failed to load. */
export function TurningPoints({ match }: { match: Match }): JSX.Element | null {
  const shell = useShell();
  const { texts, bot, library } = shell;
  const { ending } = texts.lobby;
  const { table, say } = match;
  const [review, setReview] = useState<Review | null>();
  useLayoutEffect(() => {
    let wanted = true;
    async function find(): Promise<void> {
      const found = await bot.review(subjectOf(table));
      if (wanted) setReview(found);
      await measureAccuracy(library, bot, 1).catch(() => {});
    }
    setReview(undefined);
    find().catch(() => wanted && setReview(null));
    return () => {
      wanted = false;
    };
  }, [table.view]);
  shell.adopt(styles);
  // Their room is kept, so that nothing jumps when they come.
  if (review === undefined) return <div class="turning-points pending" />;
  if (!review?.turningPoints.length) return null;
  const viewer = (table.ownSeats.length === 1 ? table.ownSeats[0] : table.view.state.winner) ?? 0;
  return (
    <section class="turning-points" aria-label={ending.turningPoints}>
      <h4>
        {ending.turningPoints}{" "}
        <small>
          {ending.chance({ who: say.who(viewer), you: say.isYou(viewer) ? "yes" : "no" })}
        </small>
      </h4>
      {review.rough && <small>{texts.play.rough}</small>}
      {review.turningPoints.map((point) => {
        const { text, shown } = tell(texts, match, review, point);
        const swing = point.swing[viewer] ?? 0;
        return (
          <button
            key={point.at}
            type="button"
            class={swing < 0 ? "worse" : "better"}
            onClick={() => analyse(shell, table, shown)}
          >
            <span>{text}</span>{" "}
            <small dir="ltr">
              {swing < 0 ? "−" : "+"}
              {percent(texts.code, Math.abs(swing))}
            </small>
          </button>
        );
      })}
    </section>
  );
}
