// Two charts with a column for each score. As the throws add up, the first takes the second's shape.
import type { JSX } from "preact";
import { Picture } from "../../board/picture";
import type { Setup, ThrowCounts, Way } from "../../core/types";
import { percent } from "../../text/format";
import { weightOf } from "../../text/narrator";
import { useShell } from "../shell";
import { useArt } from "../use-art";

/** The top of the chart is this far above the likeliest score, so that it seldom has to move. */
const HEADROOM = 1.2;

export function Bars({ setup, counted }: { setup: Setup; counted: ThrowCounts }): JSX.Element {
  const { panels, code } = useShell().texts;
  const columns = setup.odds.map(({ score, weight }, at) => {
    const count = counted.counts[at] ?? 0;
    const [share, odds] = [count / (counted.total || 1), weight / weightOf(setup.odds)];
    return { score, count, share, odds };
  });
  const top = Math.max(...columns.flatMap(({ share, odds }) => [share, odds * HEADROOM]));
  return (
    <figure class="bars">
      <figcaption>
        {panels.odds.cameUp} <small>{panels.odds.odds}</small>
      </figcaption>
      <ul>
        {columns.map(({ score, count, share, odds }) => {
          const shares = { share: percent(code, share), odds: percent(code, odds) };
          return (
            <li key={score} data-bar={score} data-thrown={count}>
              <span class="unseen">{panels.odds.bar({ score, count, ...shares })}</span>
              <div aria-hidden="true" style={{ "--share": share / top, "--odds": odds / top }}>
                <span>{count}</span>
              </div>
              <b aria-hidden="true">{score}</b>
              <small aria-hidden="true">{shares.share}</small>
            </li>
          );
        })}
      </ul>
    </figure>
  );
}

/** Two-sided pieces are drawn plainly and in order, so that the ways can be told apart. */
function Fall({ setup: { game, dice }, faces }: { setup: Setup; faces: number[] }): JSX.Element {
  const art = useArt(game);
  const frame = { dice, faces, progress: 1, variation: 0 };
  return (
    <span class="fall" data-way>
      {faces.length > 1 ? (
        faces.map((face, at) => <span key={at} class={face ? "up" : ""} />)
      ) : (
        <Picture of={[art, dice]} draw={(pen, size) => art?.drawDice(pen, size, frame)} />
      )}
    </span>
  );
}

export function Ways({ setup, ways }: { setup: Setup; ways: Way[][] }): JSX.Element {
  const { panels, code } = useShell().texts;
  const all = weightOf(setup.odds);
  const most = Math.max(...ways.map(({ length }) => length));
  return (
    <figure class="falls" data-dice={setup.dice} style={{ "--rows": most * HEADROOM }}>
      <figcaption>{panels.odds.ways({ count: all })}</figcaption>
      <ul>
        {setup.odds.map(({ score, weight }, at) => (
          <li key={score}>
            <div aria-hidden="true">
              {ways[at]?.map(({ faces }) => (
                <Fall key={faces.join()} setup={setup} faces={faces} />
              ))}
            </div>
            <b>{score}</b>
            <small>
              <span class="unseen">{panels.odds.chance({ good: weight, all })}</span>{" "}
              {percent(code, weight / all)}
            </small>
          </li>
        ))}
      </ul>
    </figure>
  );
}
