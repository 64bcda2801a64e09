// The site's `core.js` fetches its wasm, so importing it waits for that.
import * as bindings from "../core/advice-bindings";
import { fetchBytes } from "../core/files";
import wasmUrl from "../core/generated/advice.wasm?url";

await bindings.init({ module_or_path: await fetchBytes(wasmUrl) });

export { bindings };
