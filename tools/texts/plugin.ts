import type { Plugin } from "vite";
import { WWW } from "../folders.ts";
import { generate } from "./generate.ts";
import { isLocaleFile } from "./locales.ts";

/** Compiles the texts before anything imports them, and again whenever one is edited. */
export const compileTexts = (www = WWW): Plugin => ({
  name: "compile-texts",
  buildStart: () => generate(www),
  configureServer({ watcher, ws, config }) {
    watcher.add(www).on("all", (_, file) => {
      if (!isLocaleFile(www, file)) return;
      try {
        generate(www);
        // A mended file may compile to what it did before, and the error must still leave the page.
        ws.send({ type: "full-reload" });
      } catch (error) {
        const { message } = error as Error;
        config.logger.error(message);
        ws.send({ type: "error", err: { message, stack: "" } });
      }
    });
  },
});
