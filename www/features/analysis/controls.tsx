// Stepping and playing, by button and by key.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Match } from "../../play/match";
import { NEXT } from "../../play/table";
import { directionOf } from "../../text/format";
import { PlaybackButton } from "../../ui/playback-button";
import { useShell } from "../../ui/shell";
import type { AnalysisTable } from "./table";

interface Props {
  match: Match;
  table: AnalysisTable;
  children: ComponentChildren;
}

export function Playback({ match, table, children }: Props): JSX.Element {
  const { config, router, texts } = useShell();
  const { replay } = texts.panels;
  const { paused } = table;
  const ref = useRef<HTMLDivElement>(null);
  const pause = (): void => table.request({ type: "pause", paused: true });
  const back = (): void => table.seek(table.steps.length - 1);

  /** Someone who steps on before a step has been shown is not kept waiting. */
  function forward(): void {
    pause();
    if (match.phase.kind === "showing") table.seek(table.steps.length + 1);
    else table.request(NEXT);
  }

  function onKey(event: KeyboardEvent): void {
    const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
    const isField = (event.composedPath()[0] as Element).matches("input, textarea, select");
    if (!/^Arrow(Left|Right)$/.test(key) || altKey || ctrlKey || metaKey || shiftKey) return;
    if (isField || router.route.panel) return;
    event.preventDefault();
    event.stopPropagation();
    if ((key === "ArrowLeft") === (directionOf(texts.code) === "rtl")) forward();
    else back();
  }

  useLayoutEffect(() => {
    const shown = new AbortController();
    const { signal } = shown;
    // It must not play on unseen.
    document.addEventListener("visibilitychange", () => document.hidden && pause(), { signal });
    const keys = config.ownsPage ? document : ref.current?.getRootNode();
    keys?.addEventListener("keydown", onKey as EventListener, { signal, capture: true });
    return () => shown.abort();
  }, [match]);

  return (
    <div class="playback" ref={ref} data-repeats>
      <PlaybackButton icon="first" label={replay.first} onClick={() => table.seek(0)} />
      <PlaybackButton icon="back" label={replay.back} onClick={back} />
      <PlaybackButton
        icon={paused ? "play" : "pause"}
        label={paused ? replay.play : replay.pause}
        onClick={() => table.request({ type: "pause", paused: !paused })}
      />
      <PlaybackButton icon="next" label={replay.next} onClick={forward} />
      <PlaybackButton
        icon="last"
        label={replay.last}
        onClick={() => table.seek(table.whole.length)}
      />
      {children}
    </div>
  );
}
