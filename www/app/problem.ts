import { LoadError } from "../core/load";
import type { Refusal } from "../core/types";
import type { Words } from "../locales";

export type ProblemCode = "attribute" | "record" | "load" | "link" | "room" | "save" | "internal";

/** Something to tell the visitor, in whatever language is in use when it is shown. */
export class Problem extends Error {
  readonly code: ProblemCode;
  readonly say: (words: Words) => string;

  constructor(code: ProblemCode, say: (words: Words) => string) {
    super(code);
    this.code = code;
    this.say = say;
  }

  /** The same problem, as the fault of an attribute. */
  about(attribute: string): Problem {
    return new Problem("attribute", (t) => t.problems.attribute(attribute, this.say(t)));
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
