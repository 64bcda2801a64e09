// Where the next puzzle comes from: the core's search, or the visitor's own games.

import { openUnseeded, Session } from "../../core/bindings";
import { loadSaves } from "../../core/saves";
import { isPuzzleDue, puzzlesOf } from "../../core/saves-bindings";
import type { Progress, Puzzle, SavedGame } from "../../core/types";
import { GAME_NAMES, gameOf, isGame, loadArt } from "../../games";
import type { BotQuery } from "../../play/bot";
import type { Library } from "../../state/library";
import { hasProgress, progressOf } from "../../state/progress";
import type { Shell } from "../../ui/shell";

/** One puzzle in so many is the visitor's own mistake, if they have one that cost enough. */
const OWN_EVERY = 3;
const EASIEST = 1;
const LEAST_LOSS = 0.03;
const LATEST_GAMES = 20;
/** A review takes a second or so, and the next puzzle waits for it. */
const REVIEWS_AT_A_TIME = 2;

type Sources = Pick<Shell, "bot" | "config" | "library">;

interface Mistake {
  record: string;
  loss: number;
}

export interface Found {
  puzzle: Puzzle;
  own?: boolean;
}

/** By the record of the game, for as long as the page lasts. */
const reviewed = new WeakMap<Library, Map<string, Mistake[]>>();

function subject(record: string, seed?: string): BotQuery {
  const game = new Session(record, seed);
  return { record, seed: game.seed, weights: game.setup().weights };
}

/** The choice at the end of a record, if one is due there. */
export const puzzleAt = ({ bot }: Sources, record: string): Promise<Puzzle | null> =>
  bot.ask("puzzle", subject(record, "0"));

async function mistakesIn({ bot }: Sources, { record, you }: SavedGame): Promise<Mistake[]> {
  const { moments } = await bot.ask("review", subject(record, "0"));
  const costly = moments.filter(({ seat, loss }) => seat === you && loss >= LEAST_LOSS);
  return costly.map(({ at, loss }) => {
    const game = openUnseeded(record);
    game.undo(at);
    return { record: game.record, loss };
  });
}

async function ownMistake(
  sources: Sources,
  progress: Progress,
  spec?: string,
): Promise<Puzzle | null> {
  const { library } = sources;
  const known = reviewed.get(library) ?? new Map<string, Mistake[]>();
  reviewed.set(library, known);
  const games = library.games
    .filter(({ winner, you }) => winner !== null && you !== null)
    .filter(({ game }) => (spec ? game === gameOf(spec) : isGame(game)))
    .slice(0, LATEST_GAMES);
  for (const entry of games
    .filter(({ record }) => !known.has(record))
    .slice(0, REVIEWS_AT_A_TIME)) {
    // A game that won't open must not keep the puzzles away.
    known.set(entry.record, await mistakesIn(sources, entry).catch(() => []));
  }
  const [worst] = games
    .flatMap(({ record }) => known.get(record) ?? [])
    .filter(({ record }) => isPuzzleDue(progress, record))
    .sort((a, b) => b.loss - a.loss);
  return worst ? puzzleAt(sources, worst.record) : null;
}

/** Without `spec` the games take turns. `null` if the rules leave too little choice. */
export async function nextPuzzle(sources: Sources, spec?: string): Promise<Found | null> {
  const { bot, config, library } = sources;
  // A newcomer's first puzzle need not wait for the module that reads progress.
  const progress = hasProgress(library) && (await loadSaves()) && progressOf(library);
  const [answered, difficulty] = progress ? puzzlesOf(progress) : [0, EASIEST];
  const isOwnDue = progress && (answered + 1) % OWN_EVERY === 0;
  const own = isOwnDue && (await ownMistake(sources, progress, spec));
  if (own) return { puzzle: own, own: true };
  const rules = spec ?? GAME_NAMES[answered % GAME_NAMES.length] ?? "";
  const seed = config.seed && `${BigInt.asUintN(64, BigInt(config.seed) + BigInt(answered))}`;
  const finding = bot.ask("findPuzzle", { ...subject(rules, seed), difficulty });
  const [puzzle] = await Promise.all([finding, loadArt(gameOf(rules))]);
  return puzzle && { puzzle };
}
