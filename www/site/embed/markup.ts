// An embed as HTML: the code that a web editor pastes, and the tag in a kiosk's file.
import type { Child, Embed } from "./draft";

export interface Context {
  /** The site's folder. */
  site: string;
  /** What to call the game until it has loaded. */
  title: string;
  /** A diagram's, in pixels. */
  width?: number;
}

/** Taller than a phone on its side would leave the page no room to scroll by. */
const SIZE = "width:100%;height:640px;max-height:90vh";
/** A caption's letters and lines, in pixels. A frame can't grow to fit it, so it is estimated. */
const CAPTION = { title: { letter: 10, line: 24 }, label: { letter: 7, line: 16 }, margin: 24 };

/** Line breaks too, which publishing systems turn into paragraphs. */
const escaped = (text: string): string =>
  text.replace(/[&<>"\n\r]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const quoted = (text: string): string => `"${escaped(text)}"`;

const attributesOf = (attributes: Embed["attributes"]): string =>
  Object.entries(attributes)
    .map(([name, value]) => (value === true ? name : `${name}=${quoted(value)}`))
    .join(" ");

const childOf = ({ attributes, text }: Child): string =>
  text === undefined
    ? `  <img ${attributesOf(attributes)}>`
    : `  <p ${attributesOf(attributes)}>${escaped(text)}</p>`;

const withSaveName = ({ attributes, saveAs }: Embed): Embed["attributes"] =>
  saveAs ? { ...attributes, "save-as": saveAs } : attributes;

export const propertyOf = (colour: string): string => `--ancient-game-${colour}`;

const coloursOf = ({ colours }: Embed): string[] =>
  Object.entries(colours).map(([name, value]) => `${propertyOf(name)}:${value}`);

export function scriptSnippet(embed: Embed, { site, title, width }: Context): string {
  const size = width ? `max-width:${width}px` : SIZE;
  const picture = `${site}pictures/${embed.game.setup().game}.avif`;
  // A diagram is light, and must be there when its article is printed. Our picture is of another position.
  const attributes = width ? embed.attributes : { ...withSaveName(embed), loading: "lazy" };
  const fallback = width
    ? [`  ${escaped(title)}`]
    : [
        `  <img src=${quoted(picture)} alt=${quoted(title)} loading="lazy"`,
        `    style="width:100%;height:100%;object-fit:contain">`,
      ];
  return [
    `<script type="module" src=${quoted(`${site}ancient-game.js`)}></script>`,
    `<ancient-game ${attributesOf(attributes)}`,
    `  style=${quoted([`display:block;${size}`, ...coloursOf(embed)].join(";"))}>`,
    ...fallback,
    ...embed.children.map(childOf),
    "</ancient-game>",
  ].join("\n");
}

/** An address has room for one title and one label: those that the frame's language would show. */
export function framedWords({ attributes, children }: Embed): Record<string, string> {
  const entries = ["title", "label"].flatMap((slot) => {
    const given = children.filter((child) => child.attributes.slot === slot);
    const languages = given.map((child) => child.attributes.lang);
    const [lang] = [attributes.lang, undefined, languages[0]].filter((one) =>
      languages.some((other) => other === one),
    );
    const lines = given.filter((child) => child.attributes.lang === lang).map(({ text }) => text);
    return lines.length ? [[slot, lines.join(" ")]] : [];
  });
  return Object.fromEntries(entries);
}

/** The height of a diagram's frame. If the caption needs more, the board gives way. */
export function frameHeight(embed: Embed, width: number): number {
  const words = framedWords(embed);
  const heights = (["title", "label"] as const).map((slot) => {
    const { letter, line } = CAPTION[slot];
    return line * Math.ceil(((words[slot]?.length ?? 0) * letter) / (width - CAPTION.margin));
  });
  const caption = heights.reduce((sum, height) => sum + height);
  return width + (caption && caption + CAPTION.margin / 2);
}

export function frameSnippet(embed: Embed, context: Context, events: boolean): string {
  const { site, title, width } = context;
  const words = framedWords(embed);
  const settings = {
    ...withSaveName(embed),
    ...embed.colours,
    ...words,
    ...(events && { events }),
  };
  const query = new URLSearchParams(
    Object.entries(settings).map(([name, value]) => [name, value === true ? "1" : value]),
  );
  const address = `${site}?${query}`.replace(/%3A|%2C/g, decodeURIComponent);
  const size = width
    ? `width:100%;max-width:${width}px;height:${frameHeight(embed, width)}px`
    : SIZE;
  return [
    `<iframe src="${address.replaceAll("&", "&amp;")}"`,
    `  title=${quoted(words.title ?? title)} allow="clipboard-write; web-share" loading="lazy"`,
    `  style="${size};border:0"></iframe>`,
  ].join("\n");
}

const SITE_TAG = "<ancient-game data-site>";

/** The single file with the embed in place of its bare tag; `null` if `page` is not that file. */
export function kioskFile(page: string, embed: Embed): string | null {
  const at = page.lastIndexOf(SITE_TAG);
  if (at < 0) return null;
  const style = coloursOf(embed).join(";");
  const attributes = attributesOf({ ...embed.attributes, ...(style && { style }) });
  const tag = [`<ancient-game data-site ${attributes}>`, ...embed.children.map(childOf)];
  return page.slice(0, at) + tag.join("\n") + page.slice(at + SITE_TAG.length);
}
