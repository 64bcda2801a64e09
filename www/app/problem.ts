import { LoadError } from "../core/load";
import type { Refusal } from "../core/types";
import type { Pages, Words } from "../locales";

export type ProblemCode = "attribute" | "record" | "load" | "link" | "room" | "save" | "internal";

/** `pages` are there for whatever was loaded with them: links, records and rooms. */
type Say = (words: Words, pages: Pages | null) => string;

/** Something to tell the visitor, in whatever language is in use when it is shown. */
export class Problem extends Error {
  readonly code: ProblemCode;
  readonly say: Say;

  constructor(code: ProblemCode, say: Say) {
    super(code);
    this.code = code;
    this.say = say;
  }

  /** The same problem, as the fault of an attribute. */
  about(attribute: string): Problem {
    return new Problem("attribute", (t, p) => t.problems.attribute(attribute, this.say(t, p)));
  }
}

function refusalProblem({ at, word, cause }: Refusal): Problem {
  const known = "known" in cause ? cause.known : "";
  return new Problem("record", (t) => t.problems.refusal(word, at, t.causes[cause.code] + known));
}

export function problemOf(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof LoadError) {
    return new Problem("load", (t) => t.problems[error.code](error.what));
  }
  if (error instanceof Error && "refusal" in error) return refusalProblem(error.refusal as Refusal);
  return new Problem("internal", (t) => t.problems.internal(String(error)));
}
