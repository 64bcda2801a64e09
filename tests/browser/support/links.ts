import { readFileSync } from "node:fs";
import { initSync } from "../../../www/core/generated/saves.js";

export { readLink, writeLink } from "../../../www/core/generated/saves.js";

initSync({ module: readFileSync("www/core/generated/saves.wasm") });
