// The code that a web editor pastes.

export interface Choices {
  /** The element's attributes. An empty value leaves one out. */
  attributes: Record<string, string>;
  muted: boolean;
  /** By the last part of their custom properties' names. */
  colours: Record<string, string>;
}

export interface Context {
  /** The site's folder. */
  site: string;
  /** The game whose picture stands in until the element has loaded, and what to call it. */
  game: string;
  title: string;
}

/** Taller than a phone on its side would leave the page no room to scroll by. */
const SIZE = "width:100%;height:640px;max-height:90vh";

const quoted = (text: string): string =>
  `"${text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`)}"`;

const given = (values: Record<string, string>): [string, string][] =>
  Object.entries(values).filter(([, value]) => value);

export const propertyOf = (colour: string): string => `--ancient-game-${colour}`;

export function scriptSnippet({ attributes, muted, colours }: Choices, context: Context): string {
  const { site, game, title } = context;
  const settings = given(attributes).map(([name, value]) => `${name}=${quoted(value)}`);
  const style = given(colours).map(([name, value]) => `${propertyOf(name)}:${value}`);
  return [
    `<script type="module" src=${quoted(`${site}ancient-game.js`)}></script>`,
    `<ancient-game ${[...settings, ...(muted ? ["muted"] : [])].join(" ")}`.trim(),
    `  style=${quoted([`display:block;${SIZE}`, ...style].join(";"))}>`,
    `  <img src=${quoted(`${site}pictures/${game}.avif`)} alt=${quoted(title)} loading="lazy"`,
    `    style="width:100%;height:100%;object-fit:contain">`,
    "</ancient-game>",
  ].join("\n");
}

export function frameSnippet({ attributes, muted, colours }: Choices, context: Context): string {
  const query = new URLSearchParams(given({ ...attributes, ...colours, muted: muted ? "1" : "" }));
  const address = `${context.site}?${query}`.replace(/%3A|%2C/g, decodeURIComponent);
  return [
    `<iframe src="${address.replaceAll("&", "&amp;")}"`,
    `  title=${quoted(context.title)} allow="clipboard-write; web-share" loading="lazy"`,
    `  style="${SIZE};border:0"></iframe>`,
  ].join("\n");
}
