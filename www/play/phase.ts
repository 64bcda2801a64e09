// What the screen is doing, as one value, and the one function that changes it.
import type { Level, Step, View } from "../core/types";
import { type Driver, NEXT, type News, type TableRequest } from "./table";

export type ControllerPhase =
  /** Playing beat `beat` of the first step. `asked` if this screen requested these steps. */
  | { kind: "showing"; steps: readonly Step[]; beat: number; hurried: boolean; asked: boolean }
  | { kind: "throw" }
  | { kind: "move"; chosen: number | null }
  /** A breath before an action that nobody has to press for. */
  | { kind: "pausing"; request: TableRequest }
  | { kind: "thinking"; level: Level }
  | { kind: "sent"; request: TableRequest }
  | { kind: "watching" }
  | { kind: "over" };

export type Input =
  | News
  /** The phase's wait is over. */
  | { type: "elapsed" }
  | { type: "hurry" }
  /** With real dice, `word` is what they showed. */
  | { type: "throw"; word?: string }
  | { type: "choose"; from: number | null }
  | { type: "move"; from: number }
  | { type: "botMove"; from: number };

export interface Situation {
  view: View;
  driver: Driver;
  /** A forced move plays itself. */
  autoMove: boolean;
  /** The seat to act has asked to go on throwing until it can move. */
  keepThrowing: boolean;
}

/**
 * The phase for a table at rest. A forced move only plays itself after a throw that this screen
 * `asked` for: a reload, an undo or a script's throw leaves it to be made.
 */
export function settle(situation: Situation, asked = false): ControllerPhase {
  const { view, driver, autoMove, keepThrowing } = situation;
  const { phase, moves } = view.state;
  if (phase === "over") return { kind: "over" };
  if (driver === "elsewhere") return { kind: "watching" };
  const isBot = driver !== "here";
  if (driver === "recording" || (phase !== "move" && (isBot || keepThrowing))) {
    return { kind: "pausing", request: NEXT };
  }
  if (phase !== "move") return { kind: "throw" };
  const forced = moves.length === 1 ? (moves[0] ?? null) : null;
  if (forced !== null && (isBot || (asked && autoMove))) {
    return { kind: "pausing", request: { type: "move", from: forced } };
  }
  return isBot ? { kind: "thinking", level: driver } : { kind: "move", chosen: forced };
}

function advance(phase: ControllerPhase, situation: Situation): ControllerPhase {
  if (phase.kind === "pausing") return { kind: "sent", request: phase.request };
  if (phase.kind !== "showing") return phase;
  const [step, ...later] = phase.steps;
  if (step && phase.beat + 1 < step.beats.length) return { ...phase, beat: phase.beat + 1 };
  return later.length ? { ...phase, steps: later, beat: 0 } : settle(situation, phase.asked);
}

/** Returns `phase` itself for an input that means nothing now, such as a second click. */
export function transition(
  phase: ControllerPhase,
  input: Input,
  situation: Situation,
): ControllerPhase {
  const { moves } = situation.view.state;
  switch (input.type) {
    case "steps":
      return phase.kind === "showing"
        ? { ...phase, steps: [...phase.steps, ...input.steps], asked: false }
        : {
            kind: "showing",
            steps: input.steps,
            beat: 0,
            hurried: false,
            asked: phase.kind === "sent",
          };
    case "reset":
      return settle(situation);
    case "refresh": {
      const rest = settle(situation);
      const choosing = phase.kind === "move" && rest.kind === "move";
      return phase.kind === "showing" || choosing ? phase : rest;
    }
    case "elapsed":
      return advance(phase, situation);
    case "hurry":
      return advance(phase.kind === "showing" ? { ...phase, hurried: true } : phase, situation);
    case "throw":
      return phase.kind === "throw"
        ? { kind: "sent", request: input.word ? { type: "enter", word: input.word } : NEXT }
        : phase;
    case "choose":
      return phase.kind === "move" &&
        (input.from === null ? moves.length > 1 : moves.includes(input.from))
        ? { kind: "move", chosen: input.from }
        : phase;
    case "move":
    case "botMove":
      return phase.kind === (input.type === "move" ? "move" : "thinking") &&
        moves.includes(input.from)
        ? { kind: "sent", request: { type: "move", from: input.from } }
        : phase;
  }
}
