// What a game's history is made of. Its words are in its texts, under the same keys.
import type { Pen, Size } from "../board/art";
import type { Catalogue } from "../text/catalogue";

type Keyed<T> = Readonly<Record<string, T>>;

/** Degrees east and north. */
export type Coordinates = readonly [longitude: number, latitude: number];

/** The land within a box of longitudes and latitudes, as tools/build/outlines.ts reduces it. */
export interface Outline extends Size {
  bounds: readonly [west: number, south: number, east: number, north: number];
  path: string;
}

export interface MapLabel {
  at: Coordinates;
  /** A site has a dot, with its name on this side. A region has only its name. */
  side?: "left" | "right" | "above" | "below";
}

/** Every illustration is drawn at this size, on a ground of its own. */
export const PLATE: Size = { width: 300, height: 200 };

export interface Source {
  /** As published, in the language `lang`. */
  title: string;
  lang: string;
  /** A museum's web page has none. */
  year?: string;
  /** The publisher's own page, without its `https://`. */
  address?: string;
}

/** A whole game from a source, to be shown as a replay. */
export interface PrintedGame {
  record: string;
  /** How many actions come before each note. */
  notes: Keyed<number>;
}

export interface HistoryTexts {
  /** `picture` says what is drawn, for those who can't see it. */
  sections: Keyed<{ heading: string; text: string; picture: string }>;
  labels: Keyed<string>;
  /** By preset. `by` is the author and the year. */
  reconstructions: Keyed<{ by: string; differs: string }>;
  printed?: { text: string; watch: string; notes: Keyed<string> };
  timeline: Keyed<{ when: string; what: string }>;
  sources: Keyed<{ author: string; about: string }>;
}

export interface GameHistory {
  texts: Catalogue<HistoryTexts>;
  /** By section. The section that has none shows the map. */
  plates: Keyed<(pen: Pen) => void>;
  map: { land: Outline; rivers: readonly (readonly Coordinates[])[]; labels: Keyed<MapLabel> };
  printed?: PrintedGame;
  sources: Keyed<Source>;
}
