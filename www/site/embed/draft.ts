// All that an editor has chosen, and the element that it stands for.

import { type AttributeName, TEXT_SLOTS } from "../../app/attribute-table";
import type { FinishName } from "../../board/art";
import { notesIn, openUnseeded, type Session } from "../../core/bindings";
import { writeRecordFile } from "../../core/saves-bindings";
import { setupOf } from "../../core/specs";
import { GAME_NAMES, gameEntry, QUICK_PRESET } from "../../games";
import type { Control, Mode } from "../../state/config";
import { newId } from "../../state/route";
import type { Settings } from "../../state/settings";
import { DEFAULT_LANGUAGE, LANGUAGES, supported } from "../../text/languages";
import { codeOf } from "../../text/site/code";

/** The modes that make an exhibit. The others are screens of the site, such as its menu. */
export const OFFERED_MODES = [
  "play",
  "lesson",
  "puzzle",
  "rules",
  "history",
  "dice",
  "today",
  "replay",
  "diagram",
  "kiosk",
] as const satisfies Mode[];

export const WORDS = TEXT_SLOTS;
export const PICTURES = ["logo", "history"] as const;
export const DIAGRAM_WIDTHS = { small: 240, medium: 360, large: 480 };

export interface Picture {
  /** A `data:` address. */
  src: string;
  alt: string;
}

export interface Draft {
  mode: (typeof OFFERED_MODES)[number];
  form: "script" | "frame";
  spec: string;
  visitorChooses: boolean;
  /** Whether a puzzle or a diagram is of `record`. A replay always is. */
  fromRecord: boolean;
  /** As typed, with its notes. */
  record: string;
  /** The records of the other games, which pressing a game's name must not erase. */
  kept: Record<string, string>;
  /** `null` until it is chosen. */
  at: number | null;
  pieces: string;
  highlight: string;
  numbers: boolean;
  width: keyof typeof DIAGRAM_WIDTHS;
  /** The second seat's word in `seats`, if it is not the usual one. */
  opponent: string;
  idle: string;
  hide: Control[];
  /** By language, or by "" for all others. */
  words: Record<string, Partial<Record<(typeof WORDS)[number], string>>>;
  pictures: Partial<Record<(typeof PICTURES)[number], Picture>>;
  lang: string;
  /** The languages not to offer. */
  leftOut: string[];
  /** The address of a file of texts; a `data:` one if it was chosen from the disk. */
  texts: string;
  /** The tag of the language that the file adds, as typed. */
  added: string;
  theme: Settings["theme"];
  finish: FinishName;
  muted: boolean;
  events: boolean;
  /** By the last part of their custom properties' names. */
  colours: Record<string, string>;
  /** What makes the name of its saved games unlike any other. */
  saveId: string;
}

const FIRST_GAME = GAME_NAMES[0] ?? "";

export const EMPTY: Draft = {
  mode: "play",
  form: "script",
  spec: `${FIRST_GAME}:${QUICK_PRESET}`,
  visitorChooses: false,
  fromRecord: false,
  record: gameEntry(FIRST_GAME).sample,
  kept: {},
  at: null,
  pieces: "",
  highlight: "",
  numbers: false,
  width: "medium",
  opponent: "",
  idle: "",
  hide: [],
  words: {},
  pictures: {},
  lang: "",
  leftOut: [],
  texts: "",
  added: "",
  theme: "auto",
  finish: "ivory",
  muted: true,
  events: false,
  colours: {},
  saveId: "",
};

/** A change to one of these makes it another exhibit, which must not share the last one's saves. */
const OWN_SAVES: readonly (keyof Draft)[] = [
  "mode",
  "spec",
  "visitorChooses",
  "record",
  "opponent",
  "hide",
  "words",
];

export function withChange(draft: Draft, change: Partial<Draft>): Draft {
  const isAnother = OWN_SAVES.some((field) => field in change && change[field] !== draft[field]);
  return { ...draft, ...change, saveId: isAnother ? newId() : draft.saveId };
}

export const usesRecord = ({ mode, fromRecord }: Draft): boolean =>
  mode === "replay" || (fromRecord && (mode === "diagram" || mode === "puzzle"));

export const mayChoose = ({ mode }: Draft): boolean => mode === "play" || mode === "kiosk";

export const placesByHand = (draft: Draft): boolean =>
  draft.mode === "diagram" && !draft.fromRecord;

/** Every language that could be offered. The first is for a visitor who asks for none of them. */
export function languagesOf({ texts, added }: Draft): string[] {
  const own = texts && codeOf(added.trim());
  return [...new Set([...(own && !supported(own) ? [own] : []), DEFAULT_LANGUAGE, ...LANGUAGES])];
}

export const offeredBy = (draft: Draft): string[] =>
  languagesOf(draft).filter((code) => !draft.leftOut.includes(code));

/** Turns to another game. What was made for the last one is kept for a return to it. */
export function withGame(draft: Draft, game: string): Partial<Draft> {
  const before = setupOf(draft.spec).game;
  if (game === before) return {};
  const quick = draft.mode !== "diagram";
  return {
    spec: quick ? `${game}:${QUICK_PRESET}` : game,
    record: draft.kept[game] ?? gameEntry(game).sample,
    pieces: draft.kept[`${game} pieces`] ?? "",
    highlight: draft.kept[`${game} highlight`] ?? "",
    at: null,
    kept: {
      ...draft.kept,
      [before]: draft.record,
      [`${before} pieces`]: draft.pieces,
      [`${before} highlight`]: draft.highlight,
    },
  };
}

/** A diagram wants the whole set of pieces, and a page's game a short one, until rules are chosen. */
export function withMode(draft: Draft, mode: Draft["mode"]): Partial<Draft> {
  const game = setupOf(draft.spec).game;
  const usual = (one: string): string => (one === "diagram" ? game : `${game}:${QUICK_PRESET}`);
  const untouched = draft.spec === usual(draft.mode) && !draft.pieces;
  return { mode, spec: untouched ? usual(mode) : draft.spec };
}

/** A pasted record says which game it is of. */
export function withRecord(draft: Draft, record: string): Partial<Draft> {
  try {
    return { ...withGame(draft, setupOf(record).game), record, at: null };
  } catch {
    return { record };
  }
}

/** One of the element's children: a paragraph of text, or else a picture. */
export interface Child {
  attributes: Record<string, string>;
  text?: string;
}

/** The element, as data. Attributes with no value are `true`. */
export interface Embed {
  attributes: Record<string, string | true>;
  colours: Record<string, string>;
  children: Child[];
  /** Its `save-as`, if it saves anything. That is not among the attributes, which the preview has. */
  saveAs: string | null;
  /** Its game, at the position that it opens with. */
  game: Session;
}

function childrenOf({ mode, words, pictures }: Draft): Child[] {
  const wanted = (slot: string): boolean => slot !== "history" || mode !== "diagram";
  const languages = Object.keys(words).filter((lang) => words[lang]?.history?.trim());
  const picturesOf = (slot: (typeof PICTURES)[number], langs: string[]): Child[] => {
    const picture = wanted(slot) && pictures[slot];
    return picture
      ? langs.map((lang) => ({ attributes: { slot, ...(lang && { lang }), ...picture } }))
      : [];
  };
  const texts = Object.entries(words).flatMap(([lang, given]) =>
    WORDS.filter(wanted).flatMap((slot) =>
      (given[slot] ?? "")
        .split("\n")
        .filter((line) => line.trim())
        .map((line) => ({ attributes: { slot, ...(lang && { lang }) }, text: line.trim() })),
    ),
  );
  // Only one language's children show, so each gets the history's picture.
  return [
    ...picturesOf("logo", [""]),
    ...picturesOf("history", languages.length ? languages : [""]),
    ...texts,
  ];
}

/** A replay opens at its start, so as to give nothing away. Anything else shows the record's `end`. */
export const atOf = ({ at, mode }: Draft, end: number): number =>
  Math.min(at ?? (mode === "replay" ? 0 : end), end);

/** Throws the core's refusal of a record or of places. */
export function embedOf(draft: Draft): Embed {
  const { mode, spec, opponent, theme, colours } = draft;
  const recorded = usesRecord(draft);
  const game = openUnseeded(recorded ? draft.record : spec);
  const [still, figure] = [mode === "diagram", mode === "diagram" || mode === "replay"];
  const record = writeRecordFile(
    game.record,
    recorded && mode === "replay" ? notesIn(draft.record) : [],
    null,
  );
  const at = recorded && atOf(draft, game.length) < game.length ? atOf(draft, game.length) : null;
  if (at !== null) game.undo(at);
  if (placesByHand(draft)) game.arrange(draft.pieces);
  if (still) game.places(draft.highlight);
  const offered = offeredBy(draft);
  const all: Partial<Record<AttributeName, string | boolean>> = {
    mode: mode !== "play" && mode,
    game: !recorded && mode !== "today" && !(mayChoose(draft) && draft.visitorChooses) && spec,
    record: recorded && (figure ? record : game.record),
    at: figure && at !== null && `${at}`,
    pieces: placesByHand(draft) && (draft.pieces.trim() || "/"),
    highlight: still && draft.highlight.trim(),
    numbers: still && draft.numbers,
    seats: mayChoose(draft) && opponent && `human,${opponent}`,
    idle: mode === "kiosk" && draft.idle,
    hide: !still && draft.hide.join(" "),
    finish: draft.finish !== "ivory" && draft.finish,
    lang: offered.includes(draft.lang) && draft.lang,
    languages: offered.toSorted().join() !== LANGUAGES.join() && offered.join(" "),
    texts: draft.texts,
    theme: theme !== "auto" && theme,
    muted: !still && draft.muted,
  };
  const given = Object.entries(all).filter((entry): entry is [string, string | true] => !!entry[1]);
  const saveAs = still || mode === "kiosk" ? null : `${game.setup().game}-${draft.saveId}`;
  const children = childrenOf(draft);
  return { attributes: Object.fromEntries(given), colours, children, saveAs, game };
}
