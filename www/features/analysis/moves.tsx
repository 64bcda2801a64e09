// The list of moves: a row for each throw, with what came of it.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { traceOf } from "../../play/places";
import { percent } from "../../text/format";
import { turnsOf } from "../../text/turns";
import { useShell } from "../../ui/shell";
import type { AnalysisTable } from "./table";

/** A mistake that gives away this much gets a second question mark. */
const BLUNDER = 0.1;

export function Moves({ table }: { table: AnalysisTable }): JSX.Element {
  const { texts } = useShell();
  const [review, analysed] = [table.review.value, table.analysed.value];
  const turns = useMemo(() => turnsOf(table.whole), [table]);
  const current = turns.findIndex(({ end }) => end >= table.steps.length);
  const say = texts.narrator(table);

  function row(index: number, isCurrent = false): JSX.Element | undefined {
    const turn = turns[index];
    if (!turn) return;
    const { seat, events, end } = turn;
    const [[first], move] = [events, traceOf(events)];
    // A choice opens before its move, where the others can be seen.
    const at = analysed && (table.whole[end - 1]?.choices ?? 0) > 1 ? end - 1 : end;
    const loss = review?.mistakes.includes(end - 1) ? table.lossAt(end - 1) : 0;
    const share = loss && percent(texts.code, loss, 1);
    return (
      <li key={end} style={{ "--side": `var(--seat-${seat})` }}>
        <button
          type="button"
          data-move={at}
          tabIndex={isCurrent ? 0 : -1}
          aria-current={isCurrent && table.steps.length > 0}
          aria-label={`${say.turn(turn)} ${share ? texts.panels.review.cost({ share }) : ""}`}
          onClick={() => table.seek(at)}
        >
          <small>{say.who(seat)}</small>
          {first?.type === "threw" && <kbd>{first.score}</kbd>}
          <span dir="ltr">{move ? `${move.from || ""} → ${move.to}` : "–"}</span>
          {loss > 0 && <mark dir="ltr">{`${loss < BLUNDER ? "?" : "??"} −${share}`}</mark>}
        </button>
      </li>
    );
  }
  // The rows wait for their marks, so as not to hold up the verdict. A step draws only one.
  const rows = useMemo(
    () => (analysed && !review ? [] : turns.map((_, index) => row(index))),
    [turns, review, analysed, texts.code],
  );

  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const [all, one] = [list.current, list.current?.children[current]];
    if (!all || !(one instanceof HTMLElement)) return;
    // `scrollIntoView` would scroll the host's page too.
    all.scrollTo(
      one.offsetLeft - (all.clientWidth - one.offsetWidth) / 2,
      one.offsetTop - (all.clientHeight - one.offsetHeight) / 2,
    );
    if (all.matches(":focus-within")) one.querySelector("button")?.focus({ preventScroll: true });
  }, [current, rows]);
  return (
    <ol class="moves" ref={list} aria-label={texts.panels.menu.moves}>
      {rows.map((drawn, index) => (index === current ? row(index, true) : drawn))}
    </ol>
  );
}
