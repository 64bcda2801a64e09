// The core's types, generated from Rust.
export type {
  Arrival,
  Challenge,
  Link,
  Merged,
  Player,
  RecordFile,
  Room,
  RoomNews,
  SavedGame,
  ThrowCounts,
  Totals,
  Turn,
  Waits,
  Way,
} from "./generated/advice.js";
export type { Progress } from "./generated/saves.js";
export type * from "./public-types.js";
