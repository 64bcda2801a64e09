// Where links lead, and who can open them there.
import type { App } from "../app/app";
import { encode, type Link } from "./link";

/** The page that links open, if there is one. */
export function publicPage({ attributes, isSite, siteFolder }: App): string | null {
  const page = isSite ? location.href.split("?")[0] : (siteFolder ?? attributes.server);
  return (attributes.shareUrl ?? page)?.split("#")[0] ?? null;
}

export function addressOf(app: App, link: Link): string | null {
  const page = publicPage(app);
  if (!page) return null;
  // A page that its server serves knows that server, under whatever name it is reached.
  const servesPage = link.kind === "room" && link.server === new URL("./", page).href;
  return `${page}#${encode(servesPage ? { ...link, server: "" } : link)}`;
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
