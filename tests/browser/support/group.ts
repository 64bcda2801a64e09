// A group's host in a browser, and a crowd of members without one.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { WebSocket } from "ws";
import { initSync, Session } from "../../../www/core/generated/core.js";
import { visit } from "./site.ts";

/** Gives the new group's code. */
export async function hostGroup(page: Page, server: string, settings = {}): Promise<string> {
  await visit(page, { game: "hounds:pegs=1", ...settings }, server);
  await page.locator("[data-invite]").click();
  await page.locator("[data-group]").click();
  await expect(page.locator("[data-code]")).toHaveText(/^\w{6}$/);
  return page.locator("[data-code]").innerText();
}

/** Sends one message once the socket is open, and passes on all that comes back. */
function connect(server: string, path: string, hello: object, hear): WebSocket {
  const socket = new WebSocket(`${server.replace("http", "ws")}api/${path}/socket`);
  const send = (message: object) => socket.send(JSON.stringify(message));
  socket.onopen = () => send({ type: "hello", ...hello });
  socket.onmessage = ({ data }) => hear(JSON.parse(data), send);
  return socket;
}

/** Members who join, and with `play`, are called with each room's messages. Ends with the server. */
export async function crowd(server: string, code: string, count: number, play?): Promise<void> {
  const join = (joined: () => void) => {
    const token = randomUUID();
    let room = null;
    connect(server, "groups", { code }, ({ you }, send) => {
      if (you === null) send({ type: "join", token });
      if (you) joined();
      if (!you?.room || you.room === room || !play) return;
      room = you.room;
      connect(server, `rooms/${room}`, { token }, play());
    });
  };
  await Promise.all(Array.from({ length: count }, () => new Promise<void>(join)));
}

/** For `crowd`: each takes their turns after about `pause` milliseconds, up to `most` actions a game. */
export function steadyPlayer(pause: number, most: number) {
  initSync({ module: readFileSync("www/core/generated/core.wasm") });
  return () => {
    let [game, you, at] = [null, null, 0];
    return (message, send) => {
      if (message.type === "room") [game, you] = [new Session(message.record, "0"), message.you];
      else if (message.type === "action") game.act(message.word);
      else return;
      at = game.history().length;
      const { turn, moves } = game.view().state;
      const action = moves.length ? { type: "move", from: moves.at(-1) } : { type: "throw" };
      if (turn === you && at < most)
        setTimeout(send, pause * (0.5 + Math.random()), { ...action, game: 0, at });
    };
  };
}
