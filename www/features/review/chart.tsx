// Each seat's chance to win through a game, drawn and as text.
import type { JSX } from "preact";
import type { Review, Seat } from "../../core/types";
import { percent } from "../../text/format";
import type { Narrator } from "../../text/narrator";
import { Headings, WideTable } from "../../ui/panel/headings";
import { useShell } from "../../ui/shell";

const DASHES = ["", "7 4", "2 4", "10 4 2 4"];
const TABLE_ROWS = 12;

const lineOf = (seat: Seat): JSX.IntrinsicElements["path"] => ({
  style: { stroke: `var(--seat-${seat})`, strokeWidth: "2.2px", strokeDasharray: DASHES[seat] },
});

/** A short piece of the seat's line, to stand by its name. */
export const Key = ({ seat }: { seat: Seat }): JSX.Element => (
  <svg class="key" aria-hidden="true">
    <path d="M0 4H99" {...lineOf(seat)} />
  </svg>
);

export function Chart({ review, say }: { review: Review; say: Narrator }): JSX.Element {
  const { panels, code } = useShell().texts;
  const { chances, moments } = review;
  const last = chances.length - 1;
  const seats = review.seats.map((_, seat) => seat);
  const point = (at: number, seat: Seat): string =>
    `${(100 * at) / (last || 1)} ${100 - 100 * (chances[at]?.[seat] ?? 0)}`;
  const evenly = Array.from({ length: TABLE_ROWS + 1 }, (_, row) =>
    Math.round((row * last) / TABLE_ROWS),
  );
  return (
    <div>
      <p class="note">{panels.review.chart}</p>
      <div class="plot">
        <div aria-hidden="true">
          {[1, 0.5, 0].map((share) => (
            <small key={share}>{percent(code, share)}</small>
          ))}
        </div>
        <svg
          class="chart"
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          role="img"
          aria-label={panels.review.chart}
        >
          <path d="M0 50H100" />
          {seats.map((seat) => (
            <path key={seat} d={`M${chances.map((_, at) => point(at, seat))}`} {...lineOf(seat)} />
          ))}
          {moments.map(({ at, seat }) => (
            <path
              key={`moment ${at}`}
              d={`M${point(at + 1, seat)}h0`}
              style={{ stroke: "var(--ink)", strokeWidth: "8px", strokeLinecap: "round" }}
            />
          ))}
        </svg>
      </div>
      <details>
        <summary>{panels.review.asText}</summary>
        <WideTable>
          <Headings names={[panels.review.after, ...seats.map(say.who)]} />
          <tbody>
            {[...new Set(evenly)].map((at) => (
              <tr key={at}>
                <th scope="row">{at}</th>
                {seats.map((seat) => (
                  <td key={seat}>{percent(code, chances[at]?.[seat] ?? 0)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </WideTable>
      </details>
    </div>
  );
}
