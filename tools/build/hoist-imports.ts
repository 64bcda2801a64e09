import { posix } from "node:path";
import type { Plugin } from "vite";
import { withImports } from "./bundle.ts";

const LAZY_IMPORT = /\bimport\("(\.[^"]+)"\)/g;

/**
 * A browser learns of a file's imports a round trip late. So an `import()` asks for them together
 * with the file, and a page's script, which nothing imports, names all that it needs.
 */
export const hoistImports = (): Plugin => ({
  name: "hoist-imports",
  renderChunk(code, { fileName, imports, isEntry }, _, { chunks }) {
    const neededBy = (file: string): string[] => withImports(chunks, file).slice(1);
    const [folder, loaded] = [posix.dirname(fileName), neededBy(fileName)];
    const pathTo = (file: string): string => `"./${posix.relative(folder, file)}"`;
    const hoisted = code.replace(LAZY_IMPORT, (call, path: string) => {
      const calls = neededBy(posix.join(folder, path))
        .filter((file) => file !== fileName && !loaded.includes(file))
        .map((file) => `import(${pathTo(file)})`);
      return calls.length ? `Promise.all([${call}, ${calls}]).then(([module]) => module)` : call;
    });
    const indirect = isEntry ? loaded.filter((file) => !imports.includes(file)) : [];
    // At the end, so that the files run in the order that they did.
    return hoisted + indirect.map((file) => `\nimport ${pathTo(file)};`).join("");
  },
});
