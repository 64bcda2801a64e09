// Each seat's chance to win through a game, as bands that lie one on another. It is also the slider.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Review, Seat } from "../../core/types";
import { useShell } from "../../ui/shell";
import type { AnalysisTable } from "./table";

/** The reader's band is the lowest, so that up is good. */
function bandsOf({ chances, moments }: Review, you: Seat | undefined): JSX.Element[] {
  const seats = (chances[0] ?? []).map((_, index, all) => ((you ?? 0) + index) % all.length);
  const point = (at: number, bands: number): string => {
    const sum = seats.slice(0, bands).reduce((all, seat) => all + (chances[at]?.[seat] ?? 0), 0);
    return `${(100 * at) / (chances.length - 1 || 1)} ${100 - 100 * sum}`;
  };
  const edge = (bands: number): string[] => chances.map((_, at) => point(at, bands));
  const colour = (seat: Seat): { color: string } => ({ color: `var(--seat-${seat})` });
  return [
    ...seats.map((seat, band) => (
      <path key={seat} d={`M${edge(band)},${edge(band + 1).reverse()}z`} style={colour(seat)} />
    )),
    <path key="even" class="even" d="M0 50H100" />,
    <path
      key="edges"
      class="edges"
      d={seats
        .slice(1)
        .map((_, band) => `M${edge(band + 1)}`)
        .join("")}
    />,
    ...moments
      .filter(({ seat }) => seat === (you ?? seat))
      .map(({ at, seat }) => (
        <path
          key={`moment ${at}`}
          class="dot"
          d={`M${point(at, Math.max(1, seats.indexOf(seat)))}h0`}
          style={colour(seat)}
        />
      )),
  ];
}

export function Chart({ table }: { table: AnalysisTable }): JSX.Element {
  const { replay, review: words } = useShell().texts.panels;
  const [review, at, end] = [table.review.value, table.steps.length, table.whole.length];
  const bands = useMemo(() => review && bandsOf(review, table.screen.you), [review]);
  return (
    <div class={table.analysed.value ? "chart" : "track"}>
      {bands && (
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={words.chart}>
          {bands}
        </svg>
      )}
      <input
        type="range"
        max={end}
        value={at}
        data-lead
        aria-label={replay.position}
        aria-valuetext={replay.at({ at, end })}
        onInput={({ currentTarget }) => table.seek(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
