import type { Plugin } from "vite";
import { WWW } from "../folders.ts";
import { publicTexts, readLocales } from "../texts/locales.ts";

/** Writes `texts/CODE.json` for each language, for a site to start its own from. */
export const textFiles = (): Plugin => ({
  name: "text-files",
  generateBundle() {
    for (const locale of readLocales(WWW)) {
      const source = `${JSON.stringify(publicTexts(locale), null, 2)}\n`;
      this.emitFile({ type: "asset", fileName: `texts/${locale.language}.json`, source });
    }
  },
});
