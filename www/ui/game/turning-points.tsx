// The two or three moments that decided a game. It is fetched when a game ends.
import type { JSX } from "preact";
import type { GameEvent, Review } from "../../core/types";
import { subjectOf } from "../../play/bot";
import type { Match } from "../../play/match";
import { isMove } from "../../play/steps";
import { percent } from "../../text/format";
import { type Shell, useShell } from "../shell";
import styles from "./turning-points.css?inline";

/** What says most about a turn, first. */
const TELLING: GameEvent["type"][] = ["captured", "rode", "out", "finished", "passed", "moved"];

function TurningPoints({ match, review }: { match: Match; review: Review }): JSX.Element | null {
  const { play, lobby, code } = useShell().texts;
  const { table, say, spotlight } = match;
  const { steps, ownSeats, view } = table;
  const viewer = (ownSeats.length === 1 ? ownSeats[0] : view.state.winner) ?? 0;
  const points = review.turningPoints.map(({ at, swing }) => {
    // A throw and its move are one moment, whichever of them made the difference.
    const [step, next] = steps.slice(at);
    const last = step && !isMove(step) && next && isMove(next) ? at + 1 : at;
    const first = steps.findLastIndex((one, index) => index <= last && !isMove(one));
    const events = steps
      .slice(first, last + 1)
      .flatMap(({ beats }) => beats.map(({ event }) => event));
    const telling = TELLING.flatMap((type) => events.filter((event) => event.type === type))[0];
    const text = [events[0], telling].map((event) => event && say.event(event)).join(" ");
    const chose = step && isMove(step) && (swing[step.seat] ?? 0) < 0;
    return {
      last,
      text: chose ? `${text} ${lobby.ending.better}` : text,
      swing: swing[viewer] ?? 0,
    };
  });
  if (!points.length) return null;
  return (
    <section class="turning-points" aria-label={lobby.ending.turningPoints}>
      <h4>
        {lobby.ending.turningPoints}{" "}
        <small>
          {lobby.ending.chance({ who: say.who(viewer), you: say.isYou(viewer) ? "yes" : "no" })}
        </small>
      </h4>
      {review.rough && <small>{play.rough}</small>}
      {points.map(({ last, text, swing }, index) => (
        <button
          key={index}
          type="button"
          class={swing < 0 ? "worse" : "better"}
          aria-pressed={spotlight.value === last}
          onClick={() => match.recall(spotlight.value === last ? null : last)}
        >
          <span>{text}</span>{" "}
          <small dir="ltr">
            {swing < 0 ? "−" : "+"}
            {percent(code, Math.abs(swing))}
          </small>
        </button>
      ))}
    </section>
  );
}

export async function turningPoints(shell: Shell, match: Match): Promise<JSX.Element> {
  const review = await shell.bot.ask("review", subjectOf(match.table));
  shell.adopt(styles);
  return <TurningPoints match={match} review={review} />;
}
