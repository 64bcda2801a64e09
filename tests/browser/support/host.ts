import { type Reply, StaticServer } from "./static-server.ts";

/** The policy of docs/embedding.md. */
export const strictPolicy = (games: string): string =>
  `default-src 'none'; script-src ${games} 'wasm-unsafe-eval'; connect-src ${games}; ` +
  `font-src ${games}; img-src ${games}; worker-src blob:`;

export interface PageOptions {
  /** `true` for the documented strict policy, or a policy of your own. */
  policy?: true | string;
  lang?: string;
  head?: string;
  /** `false` leaves out the game's script tag. */
  script?: boolean;
}

/** Someone else's site, on another origin, whose pages embed the game. */
export class Host extends StaticServer {
  readonly #games: string;
  readonly #pages = new Map<string, Reply>();

  constructor(games: string) {
    super(null);
    this.#games = games;
    this.intercept = (path) => this.#pages.get(path);
  }

  /** Publishes a page with this body, and returns its address. */
  page(body: string, { policy, lang = "en", head = "", script = true }: PageOptions = {}): string {
    const name = `page-${this.#pages.size}.html`;
    const tag = script
      ? `<script type="module" src="${this.#games}/ancient-game.js"></script>`
      : "";
    const rules = policy === true ? strictPolicy(this.#games) : policy;
    this.#pages.set(`/${name}`, {
      headers: rules ? { "Content-Security-Policy": rules } : {},
      body:
        `<!doctype html><html lang="${lang}"><head><title>A museum</title>` +
        `<meta name="viewport" content="width=device-width">${head}${tag}</head>` +
        `<body>${body}</body></html>`,
    });
    return this.url + name;
  }
}
