import { posix } from "node:path";
import type { Plugin } from "vite";

const LAZY_IMPORT = /\bimport\("(\.[^"]+)"\)/g;

/** A browser learns of a file's imports a round trip late, so `import()` asks for them with it. */
export const hoistImports = (): Plugin => ({
  name: "hoist-imports",
  renderChunk(code, { fileName }, _, { chunks }) {
    const withImports = (file: string): Set<string> => {
      const files = new Set([file]);
      for (const one of files) for (const next of chunks[one]?.imports ?? []) files.add(next);
      return files;
    };
    const [folder, loaded] = [posix.dirname(fileName), withImports(fileName)];
    return code.replace(LAZY_IMPORT, (call, path: string) => {
      const calls = [...withImports(posix.join(folder, path))]
        .slice(1)
        .filter((file) => !loaded.has(file))
        .map((file) => `import("./${posix.relative(folder, file)}")`);
      return calls.length ? `Promise.all([${call}, ${calls}]).then(([module]) => module)` : call;
    });
  },
});
