// "Your games" in full: to open, delete, and carry to another device.

import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isFinished } from "../../core/saves";
import type { SavedGame } from "../../core/types";
import { writeGamesFile } from "../../state/games-file";
import { problemOf } from "../../text/problem";
import { IconButton } from "../../ui/icons";
import { Dialog } from "../../ui/panel/dialog";
import { FileButton } from "../../ui/panel/fields";
import { download } from "../../ui/panel/files";
import { useProgress } from "../../ui/progress";
import { SavedGameRow, summaryOf, useRoomNews } from "../../ui/saved-game";
import { useShell } from "../../ui/shell";
import { useWins, WinCounts } from "../../ui/wins";
import { Accuracy } from "./accuracy";
import styles from "./library.css?inline";
import { open } from "./open";

/** A list draws this many rows more whenever its end comes into view. */
const ROWS_AT_A_TIME = 50;

interface ListProps {
  heading: string;
  games: readonly SavedGame[];
  remove(games: readonly SavedGame[]): void;
}

function List({ heading, games, remove }: ListProps): JSX.Element | null {
  const { texts } = useShell();
  const [count, setCount] = useState(ROWS_AT_A_TIME);
  const more = useRef<HTMLButtonElement>(null);
  const showMore = (): void => setCount(count + ROWS_AT_A_TIME);
  useEffect(() => {
    const observer = new IntersectionObserver(([end]) => end?.isIntersecting && showMore());
    if (more.current) observer.observe(more.current);
    return () => observer.disconnect();
  }, [count, games.length]);
  if (!games.length) return null;
  return (
    <>
      <h3>{heading}</h3>
      <ul class="saved-games library">
        {games.slice(0, count).map((game) => (
          <li key={game.id}>
            <SavedGameRow saved={game} />
            <IconButton
              icon="bin"
              label={texts.panels.library.delete({ game: summaryOf(texts, game).join(", ") })}
              onClick={() => remove([game])}
            />
          </li>
        ))}
      </ul>
      {count < games.length && (
        <button type="button" ref={more} onClick={showMore}>
          {texts.panels.library.more}
        </button>
      )}
    </>
  );
}

/** The truth about a browser's storage, and the one thing that a page can do about it. */
function Keeping(): JSX.Element {
  const { config, texts } = useShell();
  const words = texts.panels.library;
  const [isKept, setKept] = useState<boolean>();
  // In an embed the storage is the host's, and in a frame it can't be kept.
  const storage = config.history ? navigator.storage : undefined;
  useEffect(() => void storage?.persisted().then((kept) => kept && setKept(true)), []);
  return (
    <div class="keeping">
      <p class="note" role="status">
        {isKept !== true && words.mayBeErased}{" "}
        {isKept !== undefined && words.kept({ answer: isKept ? "yes" : "no" })}
      </p>
      {storage && isKept === undefined && (
        <button type="button" onClick={() => storage.persist().then(setKept)}>
          {words.keep}
        </button>
      )}
    </div>
  );
}

export function Panel(): JSX.Element {
  const shell = useShell();
  const { config, library, texts, problems, adopt } = shell;
  const { panels } = texts;
  const words = panels.library;
  const { games } = library;
  const wins = useWins();
  const hasProgress = useProgress(() => true);
  const [asking, setAsking] = useState(false);
  const [notice, setNotice] = useState<{ text: string; deleted?: readonly SavedGame[] }>({
    text: "",
  });
  const { text, deleted } = notice;
  adopt(styles);
  useRoomNews();

  function remove(gone: readonly SavedGame[]): void {
    library.remove(gone);
    setAsking(false);
    setNotice({ text: words.deleted({ count: gone.length }), deleted: gone });
  }

  function restore(): void {
    batch(() => deleted?.map((game) => library.put(game)));
    setNotice({ text: "" });
  }

  function take(file: File): void {
    const tell = (said: string): void => setNotice({ text: said });
    open(shell, file, tell).catch((error) => tell(problems.describe(problemOf(error))));
  }

  const button = (label: string, press: () => void): JSX.Element => (
    <button key={label} type="button" onClick={press}>
      {label}
    </button>
  );
  const foot = (
    <>
      <div class="notice">
        <p role="status">{asking ? words.sure({ count: games.length }) : text}</p>
        {!asking && deleted && button(words.restore, restore)}
      </div>
      {asking ? (
        [button(words.no, () => setAsking(false)), button(words.yes, () => remove(games))]
      ) : (
        <>
          {(games.length > 0 || hasProgress) &&
            button(words.save, () => download("sticks-and-beans", "json", writeGamesFile(library)))}
          {/* A file could bring in games of other rules. */}
          {!config.hidden.includes("set-up") && (
            <FileButton label={panels.record.openFile} onChange={take} />
          )}
          {games.length > 0 && button(words.deleteAll, () => setAsking(true))}
        </>
      )}
    </>
  );
  return (
    <Dialog title={texts.lobby.library.title} foot={foot}>
      {!library.allSaved && <p class="warning">{words.unsaved}</p>}
      <WinCounts wins={wins} />
      {hasProgress && !config.hidden.includes("review") && <Accuracy />}
      {!games.length && <p>{words.none}</p>}
      <List
        heading={words.inProgress}
        games={games.filter((one) => !isFinished(one))}
        remove={remove}
      />
      <List heading={words.finished} games={games.filter(isFinished)} remove={remove} />
      {games.some((one) => one.kind === "room" && !isFinished(one)) && (
        <p class="note">{words.seats}</p>
      )}
      {games.length > 0 && library.allSaved && <Keeping />}
    </Dialog>
  );
}
