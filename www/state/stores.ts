import type { Config } from "./config";
import type { Library } from "./library";
import type { Storage } from "./storage";

/** Where one page keeps things. */
export interface Stores {
  host: Config;
  storage: Storage;
  library: Library;
}
