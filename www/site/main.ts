import "../app/element";
import { applyAddress } from "./address";
import { keepOffline } from "./offline";

const game = document.querySelector("ancient-game");
const framed = window.top !== window;

if (!import.meta.env.INLINE && !framed && location.hash.startsWith("#moved=")) {
  // The site's old address has sent the visitor's games along.
  game?.remove();
  location.replace(
    `./moving.html?to=${encodeURIComponent(location.href.replace(/#.*/, ""))}${location.hash}`,
  );
} else if (game) {
  applyAddress(game, new URLSearchParams(location.search), framed);
  document.documentElement.dataset.theme = game.getAttribute("theme") ?? "auto";
  if (import.meta.env.PROD && !import.meta.env.INLINE && !framed) keepOffline(game);
}
