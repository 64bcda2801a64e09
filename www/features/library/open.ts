// One "Open" for all that people bring: a friend's link, a record, or a file of games.
import { openUnseeded } from "../../core/bindings";
import { readLink, readRecordFile, writeLink } from "../../core/saves-bindings";
import { setupOf } from "../../core/specs";
import type { Link, RecordFile } from "../../core/types";
import { allowsRules } from "../../state/config";
import { importGamesFile } from "../../state/games-file";
import { positionScreen } from "../../state/positions";
import { linkProblem, Problem } from "../../text/problem";
import { textOf } from "../../ui/panel/files";
import { seated } from "../../ui/panel/seat-fields";
import type { Shell } from "../../ui/shell";

type Tell = (notice: string) => void;

const COUNTS = ["added", "updated", "damaged", "newerGames", "noRoom"] as const;

const otherRules = (): Problem => new Problem("record", ({ panels }) => panels.record.otherRules);

async function openGames(shell: Shell, text: string, file: string, tell: Tell): Promise<void> {
  const words = shell.texts.panels.library;
  // A file could bring in games of other rules.
  if (shell.config.hidden.includes("set-up")) throw otherRules();
  const outcome = await importGamesFile(shell.library, text, (done, count) =>
    tell(words.reading({ done, count })),
  );
  if (typeof outcome === "string")
    throw new Problem("record", ({ panels }) => panels.library[outcome]({ file }));
  const told = COUNTS.filter((fate) => outcome[fate]).map((fate) =>
    words[fate]({ count: outcome[fate] }),
  );
  if (!outcome.added && !outcome.updated) told.unshift(words.added({ count: 0 }));
  if (outcome.progress) told.push(words.progress);
  tell(told.join(" "));
}

function openRecord(shell: Shell, { record, notes, players: named }: RecordFile): void {
  const { config, library, router, match } = shell;
  const game = openUnseeded(record);
  const players = named ?? (record === match?.table.wholeRecord ? match.table.players : undefined);
  if (!allowsRules(config, game.setup().spec)) throw otherRules();
  if (game.view().state.phase === "over" || config.mode === "replay" || notes.some(Boolean)) {
    // Notes are read from the start.
    router.show({
      kind: "replay",
      record,
      players,
      notes,
      at: notes.some(Boolean) ? 0 : undefined,
    });
  } else if (players) router.show(positionScreen(library, config, record, seated(players)));
  else router.open({ kind: "record", unseated: record });
}

function openLink({ config, router }: Shell, link: Link & { record?: string }, text: string): void {
  if (link.record && !allowsRules(config, setupOf(link.record).spec)) throw otherRules();
  // A room with no server of its own is on that of the page that its link leads to.
  const [page = ""] = /https?:\/\/[^\s#]+/.exec(text) ?? [];
  const onPage = "server" in link && !link.server && URL.canParse(page);
  const whole = onPage ? { ...link, server: new URL("./", page).href } : link;
  router.show({ kind: "link", fragment: `#${writeLink(whole)}` });
}

function linkIn(text: string): ReturnType<typeof readLink> {
  try {
    return readLink(text);
  } catch (error) {
    throw linkProblem(error);
  }
}

/** `tell` is given what there is to say of a file of games. Any other opens its game. */
export async function open(shell: Shell, source: File | string, tell: Tell): Promise<void> {
  const [text, name] =
    typeof source === "string" ? [source, "…"] : [await textOf(source), source.name];
  if (text.trimStart().startsWith("{")) return openGames(shell, text, name, tell);
  let file: RecordFile;
  try {
    file = readRecordFile(text);
  } catch (refusal) {
    const link = linkIn(text);
    if (link) return openLink(shell, link, text);
    throw refusal;
  }
  openRecord(shell, file);
}
