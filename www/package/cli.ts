#!/usr/bin/env node
// The `sticks-and-beans` command: serves the site that came with the package.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

const USUAL_PORT = 8080;
const USAGE = `Usage: sticks-and-beans [--port PORT] [--host HOST]

Serves the site and prints its address.

  --port   the port, or PORT; 0 means any (default: ${USUAL_PORT}, or a free one if that is taken)
  --host   the address to listen on, or HOST; 0.0.0.0 lets other machines in (default: 127.0.0.1)`;

function fail(message: string): never {
  console.error(`error: ${message}`);
  process.exit(1);
}

function readSettings(): { port?: string; host?: string; help?: boolean } {
  const text = { type: "string" } as const;
  try {
    const options = { port: text, host: text, help: { type: "boolean", short: "h" } } as const;
    return parseArgs({ options }).values;
  } catch (error) {
    return fail(`${(error as Error).message}\n\n${USAGE}`);
  }
}

function serve(port: string | undefined, host: string): void {
  if (port && !(/^\d+$/.test(port) && Number(port) < 65_536)) {
    fail(`the port must be a number from 0 to 65535, not "${port}"`);
  }
  const site = sirv(join(dirname(fileURLToPath(import.meta.url)), "../dist"), {
    etag: true,
    setHeaders(response, path) {
      const hashed = path.startsWith("/assets/");
      response.setHeader("Cache-Control", hashed ? "max-age=31536000, immutable" : "no-cache");
      response.setHeader("Access-Control-Allow-Origin", "*");
    },
  });
  const server = createServer(site).listen(Number(port || USUAL_PORT), host);
  server.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EADDRINUSE" && !port) server.listen(0, host);
    else fail(`could not listen on ${host}, port ${port || USUAL_PORT}: ${error.message}`);
  });
  server.on("listening", () => {
    const { address, family, port } = server.address() as AddressInfo;
    const name = family === "IPv6" ? `[${address}]` : address.replace("0.0.0.0", "127.0.0.1");
    console.log(`Sticks & Beans is at http://${name}:${port}/`);
  });
}

const { port, host, help } = readSettings();
if (help) console.log(USAGE);
else serve(port ?? process.env.PORT, host || process.env.HOST || "127.0.0.1");
