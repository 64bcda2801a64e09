// Loaded only for a page that sets `languages` or `texts`.
import type { AvailableLanguages } from "../text/languages";
import type { Problem } from "../text/problem";
import { availableLanguages, type LanguageAttributes } from "../text/site/available";
import type { Shell } from "../ui/shell";

/** The page's faults are reported for as long as `source` is still `texts.pageLanguages`. */
export async function loadPageLanguages(
  { texts, problems }: Pick<Shell, "texts" | "problems">,
  attributes: LanguageAttributes,
  source: unknown,
): Promise<AvailableLanguages> {
  async function report(problem: Problem, shown: boolean): Promise<void> {
    // There are no words for it until the texts have come. A single text's are among the panels'.
    await (shown ? texts.loadPlay() : texts.loadPanels());
    if (source !== texts.pageLanguages.peek()) return;
    console.warn(problems.describe(problem));
    if (!shown) return problems.tellPage(problem, problems.describe(problem));
    problems.report(problem);
    const stop = texts.pageLanguages.subscribe((now) => {
      if (now === source) return;
      problems.keep((one) => one !== problem);
      stop();
    });
  }
  return availableLanguages(
    attributes,
    (problem, shown) => void report(problem, shown).catch(() => {}),
  );
}
