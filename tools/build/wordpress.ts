// The WordPress plugin: www/wordpress/, with the site inside it.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import type { Plugin } from "vite";
import { DIST, ROOT, WWW } from "../folders.ts";
import { ELEMENT_FILE } from "./bundle.ts";
import { filesIn } from "./files.ts";
import { blockAttributes, pluginSettings } from "./wordpress-settings.ts";

export const WORDPRESS_FILE = "sticks-and-beans-wordpress.zip";
const FOLDER = "sticks-and-beans";
/**
 * The site's own page stays in, as shared links open it. These serve neither it nor the element,
 * and English is enough to start a file of texts from.
 */
const LEFT_OUT = /^(texts\/(?!en\.).*|preview\.png|sizes\.json)$|\.zip$/;
/** So that the same sources give the same file. */
const STAMP = new Date(2000, 0, 1);

/** The plugin's own files by name, with what the build fills in. */
function pluginFiles(): Record<string, string> {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const source = join(WWW, "wordpress");
  const read = (file: string): string =>
    readFileSync(join(source, file), "utf8").replace("%VERSION%", version);
  const block = { ...JSON.parse(read("block.json")), attributes: blockAttributes() };
  return {
    ...Object.fromEntries(filesIn(source).map((file) => [file, read(file)])),
    "block.json": JSON.stringify(block, null, 2),
    "settings.json": JSON.stringify(pluginSettings(), null, 2),
  };
}

/** It runs last, so the service worker is there to be packed, and has not listed the zip. */
export const wordpress = (): Plugin => ({
  name: "wordpress",
  apply: "build",
  writeBundle: {
    order: "post",
    sequential: true,
    handler({ dir = DIST }) {
      const files = pluginFiles();
      // The element's file names the hashes of all that it loads.
      const build = createHash("sha256")
        .update(readFileSync(join(dir, ELEMENT_FILE)))
        .update(JSON.stringify(files))
        .digest("hex")
        .slice(0, 12);
      const own = Object.entries(files).map(([file, text]) => [
        `${FOLDER}/${file}`,
        Buffer.from(text.replace("%BUILD%", build)),
      ]);
      const game = filesIn(dir)
        .filter((file) => !LEFT_OUT.test(file))
        .map((file) => [`${FOLDER}/game/${file}`, readFileSync(join(dir, file))]);
      const zip = zipSync(Object.fromEntries([...own, ...game]), { level: 9, mtime: STAMP });
      writeFileSync(join(dir, WORDPRESS_FILE), zip);
    },
  },
});
