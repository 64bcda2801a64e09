import type { Texts } from "../../state/texts";
import type { embedTexts as catalogue } from "../../text/generated";
import type { Draft } from "./draft";

/** What every part of the form is given. */
export interface Editor {
  draft: Draft;
  change(change: Partial<Draft>): void;
  texts: Texts;
  words: Awaited<ReturnType<typeof catalogue.load>>;
}
