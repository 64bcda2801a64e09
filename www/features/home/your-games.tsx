import type { JSX } from "preact";
import { isFinished } from "../../core/saves";
import { SavedGameRow, useRoomNews } from "../../ui/saved-game";
import { useShell } from "../../ui/shell";
import { useWins, WinCounts } from "../../ui/wins";
import { Today } from "./comeback";

const MOST_IN_PROGRESS = 24;
const MOST_FINISHED = 3;

/** The games that friends wait on, the others in progress, and the latest finished ones. */
export function YourGames(): JSX.Element | null {
  const { config, library, router, texts } = useShell();
  const words = texts.lobby.library;
  const { games } = library;
  useRoomNews();
  const wins = useWins();
  if (!games.length && !wins) return null;
  const rest = games.filter((game) => !game.owed);
  const shown = [
    ...[...games.filter(({ owed }) => owed), ...rest.filter((game) => !isFinished(game))].slice(
      0,
      MOST_IN_PROGRESS,
    ),
    ...rest.filter(isFinished).slice(0, MOST_FINISHED),
  ];
  return (
    <section class="your-games" aria-label={words.title}>
      <div>
        <h2>{words.title}</h2>
        {config.mode === "play" && (
          <button type="button" onClick={() => router.open({ kind: "library" })}>
            {shown.length < games.length ? words.all({ count: games.length }) : words.manage}
          </button>
        )}
      </div>
      <WinCounts wins={wins} />
      <ul class="saved-games">
        <Today reminder />
        {shown.map((game) => (
          <li key={game.id}>
            <SavedGameRow saved={game} />
          </li>
        ))}
      </ul>
    </section>
  );
}
