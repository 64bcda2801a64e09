// Loaded only for a page that sets `languages` or `texts`.
import type { Offer } from "../text/languages";
import type { Problem } from "../text/problem";
import { type LanguageAttributes, offerOf } from "../text/site/offer";
import type { Shell } from "../ui/shell";

/** The page's offer. Its faults are reported for as long as its `source` is the one in force. */
export async function pageOffer(
  { texts, problems }: Pick<Shell, "texts" | "problems">,
  attributes: LanguageAttributes,
  source: unknown,
): Promise<Offer> {
  async function report(problem: Problem, shown: boolean): Promise<void> {
    // There are no words for it until the texts have come. A single text's are among the panels'.
    await (shown ? texts.loadPlay([]) : texts.loadPanels());
    if (source !== texts.source.peek()) return;
    console.warn(problems.describe(problem));
    if (!shown) return problems.tellPage(problem, problems.describe(problem));
    problems.report(problem);
    const stop = texts.source.subscribe((now) => {
      if (now === source) return;
      problems.keep((one) => one !== problem);
      stop();
    });
  }
  return offerOf(attributes, (problem, shown) => void report(problem, shown).catch(() => {}));
}
