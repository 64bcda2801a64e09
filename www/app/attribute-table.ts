// All that a page can set. The element, the site's address, the Embed page and the WordPress
// plugin are made from these lists.

export interface Attribute {
  /** A `switch` has no value, and an `address` is an http or https one. */
  type: "text" | "switch" | "address";
  /**
   * The site's address takes it only inside a frame, so that a stranger's link can neither reword
   * the site nor send its visitors, or their games, elsewhere.
   */
  frameOnly?: true;
}

export const ATTRIBUTES = {
  game: { type: "text" },
  seats: { type: "text" },
  record: { type: "text" },
  seed: { type: "text" },
  mode: { type: "text" },
  at: { type: "text" },
  pieces: { type: "text" },
  highlight: { type: "text" },
  numbers: { type: "switch" },
  hide: { type: "text" },
  lang: { type: "text" },
  languages: { type: "text" },
  texts: { type: "address", frameOnly: true },
  theme: { type: "text" },
  finish: { type: "text" },
  pace: { type: "text" },
  muted: { type: "switch" },
  idle: { type: "text" },
  loading: { type: "text" },
  "save-as": { type: "text", frameOnly: true },
  "share-url": { type: "address", frameOnly: true },
  server: { type: "address", frameOnly: true },
} satisfies Record<string, Attribute>;

export type AttributeName = keyof typeof ATTRIBUTES;

/** Each is a custom property, `--ancient-game-NAME`. */
export const COLOURS = ["background", "text", "accent", "accent-text"] as const;

/** The slots that hold the page's own words. */
export const TEXT_SLOTS = ["title", "label", "history"] as const;
