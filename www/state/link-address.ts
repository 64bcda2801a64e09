// Where links lead, and who can open them there. It is for lazy code, after `loadSaves`.
import { writeLink } from "../core/saves-bindings";
import type { Link } from "../core/types";
import type { Config } from "./config";

export function addressOf({ publicPage: page }: Config, link: Link): string | null {
  if (!page) return null;
  // A page that its server serves knows that server, under whatever name it is reached.
  const servesPage = "server" in link && link.server === new URL("./", page).href;
  return `${page}#${writeLink(servesPage ? { ...link, server: "" } : link)}`;
}

const COMPUTER = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;
const PRIVATE_NUMBERS =
  /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2}$|\[f([cd]..|e[89ab].):)/;
const PRIVATE_NAMES = /^[^.[]+$|\.(local|lan|home|internal|home\.arpa)$/;

/** How far an address carries; `null` if it is open to anyone. */
export function reachOf(address: string): "file" | "computer" | "network" | null {
  const { protocol, hostname } = new URL(address);
  if (!protocol.startsWith("http")) return "file";
  if (COMPUTER.test(hostname)) return "computer";
  return PRIVATE_NUMBERS.test(hostname) || PRIVATE_NAMES.test(hostname) ? "network" : null;
}
