// Where the next puzzle comes from: the core's search, or the visitor's own games.

import { openUnseeded, Session } from "../../core/bindings";
import { loadSaves } from "../../core/saves";
import { isPuzzleDue, puzzlesOf } from "../../core/saves-bindings";
import type { Progress, Puzzle, SavedGame } from "../../core/types";
import { GAME_NAMES, gameOf, isGame, loadArt } from "../../games";
import type { BotQuery } from "../../play/bot";
import { hasProgress, progressOf } from "../../state/progress";
import type { Shell } from "../../ui/shell";

/** One puzzle in so many is the visitor's own mistake, if they have one that cost enough. */
const OWN_EVERY = 3;
const EASIEST = 1;
const LEAST_LOSS = 0.03;
const LATEST_GAMES = 20;

type Sources = Pick<Shell, "bot" | "config" | "library">;

interface Mistake {
  record: string;
  loss: number;
}

export interface Found {
  puzzle: Puzzle;
  own?: boolean;
}

function subject(record: string, seed?: string): BotQuery {
  const game = new Session(record, seed);
  return { record, seed: game.seed, weights: game.setup().weights };
}

/** The choice at the end of a record, if one is due there. */
export const puzzleAt = ({ bot }: Sources, record: string): Promise<Puzzle | null> =>
  bot.ask("puzzle", subject(record, "0"));

async function mistakesIn({ bot }: Sources, { record, you }: SavedGame): Promise<Mistake[]> {
  // A first look is enough to find so large a loss.
  const { moments } = await bot.ask("reviewSoFar", subject(record, "0"));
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
  const games = library.games
    .filter(({ winner, you }) => winner !== null && you !== null)
    .filter(({ game }) => (spec ? game === gameOf(spec) : isGame(game)))
    .slice(0, LATEST_GAMES);
  // A game that won't open must not keep the puzzles away.
  const mistakes = await Promise.all(
    games.map((game) => mistakesIn(sources, game).catch(() => [])),
  );
  const [worst] = mistakes
    .flat()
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
  const finding = bot.ask("findPuzzle", { ...subject(rules, seed), argument: difficulty });
  const [puzzle] = await Promise.all([finding, loadArt(gameOf(rules))]);
  return puzzle && { puzzle };
}
