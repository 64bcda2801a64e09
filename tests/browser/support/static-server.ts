import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".png": "image/png",
  ".avif": "image/avif",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  body?: string | Buffer;
}

/** A static host on a free loopback port, which a test can change while it runs. */
export class StaticServer {
  /** With a final slash. */
  url = "";
  /** Sent with every reply. */
  headers: Record<string, string> = {};
  gzip = false;
  /** Answers before the folder does. */
  intercept: (path: string, asked: string) => Reply | undefined | Promise<Reply | undefined> = () =>
    undefined;
  readonly requests: string[] = [];
  folder: string | null;

  readonly #server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", this.url).pathname.replace(/\/$/, "/index.html");
    this.requests.push(path);
    const { status = 200, headers, body = "" } = await this.#reply(path, request.url ?? "");
    response.writeHead(status, {
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
      ...(this.gzip && { "Content-Encoding": "gzip" }),
      ...this.headers,
      ...headers,
    });
    response.end(this.gzip ? gzipSync(body) : body);
  });

  constructor(folder: string | null) {
    this.folder = folder;
  }

  get origin(): string {
    return this.url.slice(0, -1);
  }

  /** To a browser, `localhost` and `127.0.0.1` are different sites. */
  async start(name = "127.0.0.1"): Promise<this> {
    await new Promise<void>((resolve) => this.#server.listen(0, "127.0.0.1", resolve));
    this.url = `http://${name}:${(this.#server.address() as AddressInfo).port}/`;
    return this;
  }

  async stop(): Promise<void> {
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }

  async #reply(path: string, asked: string): Promise<Reply> {
    const special = await this.intercept(path, asked);
    if (special) return special;
    const body = this.folder && (await readFile(join(this.folder, path)).catch(() => null));
    return body ? { body } : { status: path === "/favicon.ico" ? 204 : 404 };
  }
}
