// Stands in for bindings.ts in the npm package, whose wasm is in the script.
import * as bindings from "../core/advice-bindings";
import { inlineBytes } from "../core/files";
import wasmUrl from "../core/generated/advice.wasm?url";

bindings.initSync({ module: inlineBytes(wasmUrl) });

export { bindings };
