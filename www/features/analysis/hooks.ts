// What the analysis board keeps in step with its position: the master's numbers, and the route.
import { useLayoutEffect } from "preact/hooks";
import { loadSaves } from "../../core/saves";
import { subjectOf } from "../../play/bot";
import type { Match } from "../../play/match";
import { type Screen, sameScreen } from "../../state/route";
import { useShell } from "../../ui/shell";
import type { AnalysisTable } from "./table";

/** Browsers limit how often a page may change its address, so a run of steps changes it once. */
const SETTLING_MILLISECONDS = 120;

/** Notes in the route how its screen stands, so that a reload or a copied address finds it so. */
export function useKeptInRoute(now: () => Screen | Promise<Screen>, inputs: unknown[]): void {
  const { router } = useShell();
  const { panel } = router.route;
  useLayoutEffect(() => {
    let wanted = !panel;
    const timer = setTimeout(async () => {
      const screen = await now();
      if (wanted && sameScreen(router.route.screen, screen)) router.show(screen);
    }, SETTLING_MILLISECONDS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [panel, ...inputs]);
}

export function screenAt({ screen, steps, analysed }: AnalysisTable): Screen {
  return { ...screen, now: { at: steps.length, analysed: analysed.value } };
}

export function useAddress(table: AnalysisTable): void {
  const { config } = useShell();
  const [record, at] = [table.wholeRecord, table.steps.length];
  // The module that writes links must not hold up the master's.
  const isLinked = config.history && table.review.value !== null;
  useKeptInRoute(async () => {
    const saves = isLinked ? await loadSaves().catch(() => null) : null;
    const link = saves?.writeLink({ kind: "analysis", record, players: [...table.players], at });
    return { ...screenAt(table), ...(link && { fragment: `#${link}` }) };
  }, [at, table.analysed.value, isLinked]);
}

export function useNumbers(match: Match, table: AnalysisTable): void {
  const { bot, track } = useShell();
  const [analysed, review, at] = [table.analysed.value, table.review.value, table.steps.length];
  const { kind } = match.phase;

  async function reviewTwice(): Promise<void> {
    const subject = { ...subjectOf(table), record: table.wholeRecord };
    table.review.value = await bot.ask("reviewSoFar", subject);
    table.review.value = await bot.review(subject);
  }
  const start = (): void => track(reviewTwice(), start);
  useLayoutEffect(() => void (analysed && start()), [table, analysed]);

  useLayoutEffect(() => {
    if (review && kind !== "showing") match.chances.value = review.chances[at] ?? null;
  }, [review, at, kind]);

  async function weigh(): Promise<void> {
    const choice = await bot.ask("puzzle", { ...subjectOf(table), argument: table.played });
    if (!choice || table.steps.length !== at) return;
    table.weighed.value = { ...choice, at };
    match.controller.send({ type: "choose", from: choice.moves[0]?.from ?? null });
  }
  const isChoice = kind === "move" && review !== null;
  useLayoutEffect(() => void (isChoice && track(weigh())), [table.view, isChoice]);
}
