// Tells a player who is looking elsewhere that the room waits for them.
import { useEffect, useRef } from "preact/hooks";
import { ring } from "../../board/sound";
import { roomsTexts as catalogue } from "../../text/generated";
import { useShell } from "../../ui/shell";
import type { RemoteTable } from "./remote-table";
import turnIcon from "./turn.svg?url";

/** Returns what puts the tab back as it was. */
function markTab(title: string, usual: () => string): () => void {
  const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]");
  const before = icon?.getAttribute("href") ?? "";
  document.title = title;
  icon?.setAttribute("href", turnIcon);
  return () => {
    document.title = usual();
    icon?.setAttribute("href", before);
  };
}

export function useAttention(table: RemoteTable): void {
  const { config, look, settings, texts } = useShell();
  const { awaitsYou, online } = table;
  const what = table.view.state.turn === null ? "rematch" : "turn";
  const title = texts.of(catalogue).tab({ what, title: texts.play.title });
  const was = useRef(awaitsYou);

  // The site sets its usual title again with each language and theme.
  useEffect(
    () => (awaitsYou && config.ownsPage ? markTab(title, () => texts.play.title) : undefined),
    [awaitsYou, title, look.dark],
  );

  useEffect(() => {
    if (!online) return;
    const isNews = awaitsYou && !was.current;
    was.current = awaitsYou;
    if (!isNews || !settings.now.sound || !navigator.userActivation?.hasBeenActive) return;
    ring();
  }, [awaitsYou, online]);
}
