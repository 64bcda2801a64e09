import "../app/element";
import { applyAddress } from "./address";
import { keepFirstScreen } from "./first-screen/hand-over";
import { keepOffline } from "./offline";

const game = document.querySelector("ancient-game");
const root = document.documentElement.dataset.root ?? "./";
const framed = window.top !== window;

if (!import.meta.env.INLINE && !framed && location.hash.startsWith("#moved=")) {
  // The site's old address has sent the visitor's games along.
  game?.remove();
  location.replace(
    `${root}moving.html?to=${encodeURIComponent(location.href.replace(/#.*/, ""))}${location.hash}`,
  );
} else if (game) {
  applyAddress(game, new URLSearchParams(location.search), framed);
  keepFirstScreen(game);
  document.documentElement.dataset.theme = game.getAttribute("theme") ?? "auto";
  if (import.meta.env.PROD && !import.meta.env.INLINE && !framed) keepOffline(game, root);
}
