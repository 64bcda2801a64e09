// Reads the element's attributes. A wrong value is reported, and its default is used.

import { FINISHES } from "../board/art";
import { notesIn, openUnseeded, Session } from "../core/bindings";
import { GAME_NAMES, isGame } from "../games";
import { LEVELS, levelOf } from "../play/players";
import { CONTROLS, type Config, MODES, type Mode, OPENINGS } from "../state/config";
import { firstSpec } from "../state/openings";
import { PACES, type Settings, THEMES } from "../state/settings";
import { LANGUAGES } from "../text/languages";
import { Problem, problemOf } from "../text/problem";
import type { AttributeName } from "./attribute-table";

const DEFAULT_IDLE_SECONDS = 60;
const LONGEST_IDLE_SECONDS = 86_400;
const LANGUAGE_TAG = /^[a-z]{2,3}([-_]|$)/i;
const SEAT_WORDS: readonly string[] = ["human", ...LEVELS];

/** A record that a script set before the game had loaded. It counts as the attribute. */
interface ScriptedRecord {
  record: string;
  /** `game` and `record` at the time. Once the page changes those, they count again. */
  over: string;
}

export interface Attributes
  extends Pick<
    Config,
    | "game"
    | "spec"
    | "start"
    | "seats"
    | "seed"
    | "idle"
    | "server"
    | "hidden"
    | "notes"
    | "at"
    | "pieces"
    | "pointed"
  > {
  mode: Mode;
  /** The spec that the attribute `game` names. `start` is `record`, or else this. */
  namedSpec: string | null;
  scripted: ScriptedRecord | undefined;
  saveAs: string | null;
  shareUrl: string | null;
  settings: Partial<Settings>;
  problems: Problem[];
}

/** What the element is set to start. A game only resumes while this is what it was. */
export const originOf = ({ namedSpec, start, seed }: Attributes): string =>
  JSON.stringify([namedSpec, start, seed ?? null]);

export function needsRestart(before: Attributes, now: Attributes): boolean {
  const shownBy = (one: Attributes): string =>
    JSON.stringify([one.mode, originOf(one), one.at, one.notes, one.saveAs]);
  return shownBy(before) !== shownBy(now);
}

const startAttributes = (element: Element): string =>
  `${element.getAttribute("game")},${element.getAttribute("record")}`;

/** The element's `record` property, if it holds one that opens. */
export function scriptedRecord(element: Element & { record: string }): ScriptedRecord | undefined {
  try {
    if (element.record && openUnseeded(element.record))
      return { record: element.record, over: startAttributes(element) };
  } catch {
    // The refusal is reported once the element has started.
  }
  return undefined;
}

const wordsOf = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

export function readAttributes(element: Element, given?: ScriptedRecord): Attributes {
  const scripted = given?.over === startAttributes(element) ? given : undefined;
  const problems: Problem[] = [];

  function read<T>(name: AttributeName, parse: (text: string) => T): T | undefined {
    const text = ((name === "record" && scripted?.record) || element.getAttribute(name))?.trim();
    try {
      return text ? parse(text) : undefined;
    } catch (error) {
      const { say } = problemOf(error);
      problems.push(
        new Problem("attribute", (texts) =>
          texts.play.problems.attribute({ name, why: say(texts) }),
        ),
      );
      return undefined;
    }
  }

  function oneOf<T extends string>(words: readonly T[]): (text: string) => T {
    return (text) => {
      const word = words.find((known) => known === text.toLowerCase());
      if (!word)
        throw new Problem("attribute", ({ play }) =>
          play.problems.oneOf({ text, known: words.join(", ") }),
        );
      return word;
    };
  }

  function address(text: string): string {
    const url = URL.canParse(text, element.baseURI) ? new URL(text, element.baseURI) : null;
    if (url?.protocol.startsWith("ws")) url.protocol = url.protocol.replace("ws", "http");
    if (url && /^https?:$/.test(url.protocol)) return url.href;
    throw new Problem("attribute", ({ play }) => play.problems.address({ text }));
  }

  function seconds(text: string): number {
    if (Number(text) >= 1 && Number(text) <= LONGEST_IDLE_SECONDS) return Number(text);
    throw new Problem("attribute", ({ play }) =>
      play.problems.oneOf({ text, known: `1–${LONGEST_IDLE_SECONDS}` }),
    );
  }

  function actions(text: string): number {
    const most = record?.game.history().length ?? Number.POSITIVE_INFINITY;
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    throw new Problem("attribute", ({ play }) =>
      play.problems.oneOf({ text, known: `0–${record ? most : "…"}` }),
    );
  }

  const mode = read("mode", oneOf([...MODES, ...OPENINGS])) ?? "play";
  const game = read("game", (text) => {
    const name = text.toLowerCase();
    // A lesson leads to the best first game, unless the page names other rules.
    return openUnseeded(mode === "lesson" && isGame(name) ? firstSpec(name) : text);
  });
  const record = read("record", (text) => ({ game: openUnseeded(text), notes: notesIn(text) }));
  const start =
    record?.game ?? game ?? (mode === "diagram" ? openUnseeded(GAME_NAMES[0] ?? "") : null);
  const figure = mode === "diagram" || mode === "replay" ? start : null;
  const seats = read("seats", (text) => {
    const words = wordsOf(text);
    const count = start?.setup().seats ?? words.length;
    if (words.length > count)
      throw new Problem("attribute", ({ play }) => play.problems.seats({ text, count }));
    return words.map(oneOf(SEAT_WORDS)).map(levelOf);
  });
  const settings = {
    // A language that we lack is no mistake: it may be in `texts`, or else it falls back.
    lang: read("lang", (text) => (LANGUAGE_TAG.test(text) ? text : oneOf(LANGUAGES)(text))),
    theme: read("theme", oneOf(THEMES)),
    pace: read("pace", oneOf(PACES)),
    finish: read("finish", oneOf(FINISHES)),
    numbers: element.hasAttribute("numbers") || undefined,
    sound: element.hasAttribute("muted") ? false : undefined,
  };
  return {
    start: start?.record ?? null,
    game: start?.setup().game ?? null,
    spec: start?.setup().spec ?? null,
    namedSpec: game?.setup().spec ?? null,
    scripted,
    saveAs: read("save-as", (text) => text) ?? null,
    notes: (figure && record?.notes) || [],
    at: figure ? read("at", actions) : undefined,
    pieces: mode === "diagram" ? read("pieces", (text) => figure?.arrange(text)) : undefined,
    pointed: read("highlight", (text) =>
      figure?.places(text).flatMap((places, seat) => places.map((place) => ({ seat, place }))),
    ),
    seats: seats ?? [],
    seed: read("seed", checkedSeed),
    mode,
    // One wrong word must not bring the other controls back.
    hidden: wordsOf(element.getAttribute("hide") ?? "").flatMap(
      (word) => read("hide", () => oneOf(CONTROLS)(word)) ?? [],
    ),
    idle: read("idle", seconds) ?? DEFAULT_IDLE_SECONDS,
    shareUrl: read("share-url", address) ?? null,
    server: read("server", (text) => address(text).replace(/\/?([?#].*)?$/, "/")) ?? null,
    settings: Object.fromEntries(Object.entries(settings).filter(([, set]) => set !== undefined)),
    problems,
  };
}

const checkedSeed = (text: string): string => new Session(GAME_NAMES[0] ?? "", text).seed;
